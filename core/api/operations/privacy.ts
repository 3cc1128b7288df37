import { z } from 'zod';
import type { Source } from '../../model/findings.ts';
import { erase } from '../../privacy/erase.ts';
import { findSubject, previewErasure } from '../../privacy/find-subject.ts';
import { projectOperation } from '../operation.ts';

/** A person's id, or any of their addresses. */
const someone = z.object({ person: z.string().trim().min(1) });

export const privacy = {
  previewErasure: projectOperation.input(someone).handler(async ({ context: { workspace }, input }) => {
    const derivation = await workspace.network.current();
    return previewErasure(findSubject(workspace.project.database, derivation, input.person), derivation);
  }),

  /** Stops a running crawl. A listener who leaves during the stage `reading` leaves the project as it was. */
  erase: projectOperation.input(someone).handler(async ({ context: { engine, workspace }, input }) => {
    const { project, network } = workspace;
    const { subject } = findSubject(project.database, await network.current(), input.person);
    const { threads } = engine;
    const traces = { tokens: subject.tokens, names: subject.names };
    const mentions = (sources: Source[]) => threads.run('findMentions', { sources, traces });
    return erase(project, subject, { readers: { mentions, concurrency: threads.count }, unindex: async () => {} });
  }),
};
