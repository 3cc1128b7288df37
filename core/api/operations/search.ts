import { z } from 'zod';
import { MAX_RESULTS_AT_ONCE, querySchema } from '../../model/search.ts';
import { peopleOnPages } from '../../search/people-on-pages.ts';
import { projectOperation } from '../operation.ts';

const PEOPLE_LISTED = 30;

const windowSchema = z.object({
  offset: z.number().int().min(0).default(0),
  limit: z.number().int().min(1).max(MAX_RESULTS_AT_ONCE).default(10),
});

export const search = {
  /** Any text is a query, and a blank one finds every page. */
  find: projectOperation
    .input(querySchema.extend(windowSchema.shape))
    .handler(({ context: { workspace }, input: { offset, limit, ...query } }) =>
      workspace.search.find(query, { offset, limit }),
    ),

  /** Apart from `find`, so that results never wait for the graph. */
  peopleOnPage: projectOperation
    .input(z.object({ versionId: z.number().int() }))
    .handler(async ({ context: { workspace }, input }) => {
      const derivation = await workspace.network.recent();
      const people = await peopleOnPages(workspace.project.database, derivation, [input.versionId]);
      const listed = people.slice(0, PEOPLE_LISTED).map(({ id, label }) => ({ id, label }));
      return { listed, ids: people.map(({ id }) => id) };
    }),

  /** The ids of the people on all the pages that a query finds. */
  people: projectOperation.input(querySchema).handler(async ({ context: { workspace }, input }) => {
    const [derivation, versionIds] = await Promise.all([workspace.network.recent(), workspace.search.versions(input)]);
    return (await peopleOnPages(workspace.project.database, derivation, versionIds)).map(({ id }) => id);
  }),

  terms: projectOperation
    .input(querySchema)
    .handler(({ context: { workspace }, input }) => workspace.search.terms(input)),

  hubsAndAuthorities: projectOperation
    .input(querySchema)
    .handler(({ context: { workspace }, input }) => workspace.search.hubsAndAuthorities(input)),

  namedTogether: projectOperation.handler(async ({ context: { workspace } }) =>
    workspace.search.namedTogether(await workspace.network.recent()),
  ),
};
