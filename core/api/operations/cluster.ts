import { z } from 'zod';
import { parseQueueAddress } from '../../cluster/address.ts';
import { Problem } from '../../model/problem.ts';
import { isSample } from '../../store/sample-mark.ts';
import { operation, projectOperation } from '../operation.ts';

export const cluster = {
  /** Leaves the project's visits to that queue's workers, from now until it is closed. A running crawl goes on. */
  connect: projectOperation
    .input(z.object({ address: z.string().max(2_000), password: z.string().optional() }))
    .handler(async ({ context: { engine, workspace }, input }) => {
      if (isSample.read(workspace.project.database)) {
        throw new Problem(
          'sample-is-local',
          'The sample is served from this machine’s memory, so it needs no workers.',
        );
      }
      const address = parseQueueAddress(input.address, input.password);
      await workspace.cluster.connect(address);
      if (engine.host.kind === 'cli') return;
      await engine.preferences.update(() => ({ queue: address.shown }));
      engine.announcer.announce('changed:preferences');
    }),

  disconnect: projectOperation.handler(({ context }) => context.workspace.cluster.disconnect()),

  /** Null while this machine makes the visits. */
  status: projectOperation.handler(({ context }) => context.workspace.cluster.status),

  lastAddress: operation.handler(async ({ context }) => (await context.engine.preferences.read()).queue),
};
