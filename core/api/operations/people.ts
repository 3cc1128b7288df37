import { z } from 'zod';
import { postWordsAt } from '../../intake/post-words.ts';
import { type Filter, filterSchema, tieEndsSchema } from '../../model/graph/graph.ts';
import {
  listingSchema,
  MAX_NAME_QUERY_CHARS,
  MAX_POSTS_AT_ONCE,
  MAX_ROWS_AT_ONCE,
  postFilterSchema,
  postListingSchema,
} from '../../model/graph/listing.ts';
import type { Derivation } from '../../network/derivation.ts';
import { activityOf } from '../../network/directory/activity.ts';
import { contactsOf, personCard, tieCard } from '../../network/directory/cards.ts';
import { changesOf } from '../../network/directory/changes.ts';
import { findPeople } from '../../network/directory/directory.ts';
import { postsOnCard } from '../../network/directory/posts.ts';
import { suggestionAt, suggestionRows } from '../../network/directory/queue.ts';
import { briefOf, rowOf } from '../../network/directory/rows.ts';
import { tieRows } from '../../network/directory/tie-rows.ts';
import { totalsOf } from '../../network/totals.ts';
import { projectOperation } from '../operation.ts';
import { readersOn } from '../readers.ts';
import type { Workspace } from '../workspace.ts';

const FOUND_AT_ONCE = 6;
/** More than a card has room for. */
const EXCERPT_CHARS = 400;

const person = z.string().min(1);
const limit = z.int().min(0).max(MAX_ROWS_AT_ONCE);

/** Its context is the `Records` that evidence is read from. */
const peopleOperation = projectOperation.use(async ({ context: { workspace }, next }) =>
  next({ context: { derivation: await workspace.network.recent(), database: workspace.project.database } }),
);

function keptBy({ workspace, derivation }: { workspace: Workspace; derivation: Derivation }, filter: Filter) {
  return workspace.network.filtering.of(derivation, filter);
}

export const people = {
  totals: peopleOperation.handler(({ context }) => totalsOf(context.derivation.graph, context.database)),

  rows: peopleOperation
    .input(z.object({ listing: listingSchema, offset: z.int().min(0), limit }))
    .handler(async ({ context: { workspace, derivation }, input }) => {
      const listed = await workspace.network.directory.list(derivation, workspace.network.filtering, input.listing);
      const rows = listed.slice(input.offset, input.offset + input.limit).map(rowOf);
      return { offset: input.offset, rows, count: listed.length, countInAll: derivation.graph.people.length };
    }),

  /** For selecting a run of rows, most of which the table has not loaded. */
  ids: peopleOperation
    .input(z.object({ listing: listingSchema, start: z.int().min(0), end: z.int().min(0) }))
    .handler(async ({ context: { workspace, derivation }, input }) => {
      const listed = await workspace.network.directory.list(derivation, workspace.network.filtering, input.listing);
      return listed.slice(input.start, input.end).map(({ id }) => id);
    }),

  find: peopleOperation
    .input(z.object({ text: z.string().max(MAX_NAME_QUERY_CHARS) }))
    .handler(async ({ context, input }) => {
      const found = await findPeople(context.derivation, input.text);
      return { count: found.length, people: found.slice(0, FOUND_AT_ONCE).map(briefOf) };
    }),

  /** The rows of those who still exist, each once. */
  named: peopleOperation
    .input(z.object({ people: z.array(person).max(MAX_ROWS_AT_ONCE) }))
    .handler(({ context, input }) =>
      [...new Set(input.people.flatMap((key) => context.derivation.personOf(key) ?? []))].map(rowOf),
    ),

  tags: peopleOperation.handler(({ context }) =>
    [...new Set(context.derivation.everybody.flatMap(({ tags }) => tags))].sort(),
  ),

  card: peopleOperation.input(z.object({ person })).handler(({ context, input }) => personCard(context, input.person)),

  activity: peopleOperation
    .input(z.object({ person, filter: postFilterSchema }))
    .handler(async ({ context, input }) =>
      activityOf(context.derivation, input.person, await keptBy(context, input.filter)),
    ),

  contacts: peopleOperation
    .input(z.object({ person, direction: z.enum(['in', 'out']), limit, filter: postFilterSchema }))
    .handler(async ({ context, input }) =>
      contactsOf(context, input.person, input.direction, input.limit, await keptBy(context, input.filter)),
    ),

  tie: peopleOperation
    .input(tieEndsSchema.extend({ filter: postFilterSchema }))
    .handler(async ({ context, input }) => tieCard(context, input, await keptBy(context, input.filter))),

  tieRows: peopleOperation
    .input(z.object({ filter: filterSchema, text: z.string().max(MAX_NAME_QUERY_CHARS), limit }))
    .handler(({ context, input }) => tieRows(context.derivation, context.workspace.network.filtering, input)),

  posts: peopleOperation
    .input(postListingSchema)
    .handler(async ({ context, input }) => postsOnCard(context, input, await keptBy(context, input.filter))),

  /** The beginning of each post, from the archive; null where it cannot be read. */
  postWords: projectOperation
    .input(
      z.object({ spots: z.array(z.object({ versionId: z.int(), place: z.int().nullable() })).max(MAX_POSTS_AT_ONCE) }),
    )
    .handler(async ({ context: { engine, workspace }, input }) => {
      const texts = await postWordsAt(workspace.project, readersOn(engine.threads), input.spots);
      return texts.map((text) => text && (text.length > EXCERPT_CHARS ? `${text.slice(0, EXCERPT_CHARS)}…` : text));
    }),

  suggestionCount: peopleOperation.handler(
    async ({ context }) => (await context.derivation.structure.suggestions()).length,
  ),

  suggestion: peopleOperation
    .input(z.object({ turn: z.int().min(0) }))
    .handler(({ context, input }) => suggestionAt(context, input.turn)),

  suggestionRows: peopleOperation
    .input(z.object({ limit }))
    .handler(({ context, input }) => suggestionRows(context, input.limit)),

  changes: peopleOperation
    .input(z.object({ since: z.number().optional() }))
    .handler(({ context, input }) => changesOf(context, input.since)),
};
