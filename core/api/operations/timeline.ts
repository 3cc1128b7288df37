import { filterSchema } from '../../model/graph/graph.ts';
import { comparisonRequestSchema } from '../../model/graph/timeline.ts';
import { compare } from '../../network/time/compare.ts';
import { timelineOf } from '../../network/time/timeline.ts';
import { projectOperation } from '../operation.ts';

export const timeline = {
  /** Every month, whatever the filter's period. */
  months: projectOperation.input(filterSchema).handler(async ({ context: { workspace }, input }) => {
    const derivation = await workspace.network.recent();
    const filter = { ...input, period: undefined, undated: undefined };
    return timelineOf(derivation, await workspace.network.filtering.of(derivation, filter));
  }),

  compare: projectOperation
    .input(comparisonRequestSchema)
    .handler(async ({ context: { workspace }, input }) =>
      compare(workspace.network.filtering, await workspace.network.recent(), input),
    ),
};
