import { z } from 'zod';
import { filterSchema, tieEndsSchema } from './graph.ts';

/** The longest text to find people by, and the most rows of one answer. */
export const MAX_NAME_QUERY_CHARS = 300;
export const MAX_ROWS_AT_ONCE = 1_000;

const PEOPLE_ORDERS = ['name', 'site', 'contacts', 'contactsIn', 'contactsOut', 'posts', 'firstSeenAt'] as const;
export type PeopleOrder = (typeof PEOPLE_ORDERS)[number];

/** Which people the table shows, and in what order. */
export const listingSchema = z.object({
  filter: filterSchema.default({}),
  /** The beginnings of a name's or nickname's words, in Greek or Greeklish; or part of an address. */
  text: z.string().max(MAX_NAME_QUERY_CHARS).default(''),
  order: z.enum(PEOPLE_ORDERS).default('contacts'),
  descending: z.boolean().default(true),
});

export type PeopleListing = z.infer<typeof listingSchema>;

/** Each may cost a reading of its page. */
export const MAX_POSTS_AT_ONCE = 20;

/** The part of a filter that chooses among posts, which is all that a card follows. */
export const postFilterSchema = filterSchema
  .pick({ period: true, undated: true, discussions: true, about: true, includeGone: true })
  .default({});

/** Which posts a card shows. */
export const postListingSchema = z.object({
  of: z.union([
    z.object({ person: z.string().min(1) }),
    z.object({ tie: tieEndsSchema }),
    z.object({ between: z.tuple([z.string(), z.string()]) }),
  ]),
  filter: postFilterSchema,
  oldestFirst: z.boolean().default(false),
  offset: z.int().min(0).default(0),
  limit: z.int().min(1).max(MAX_POSTS_AT_ONCE),
});

export type PostListing = z.infer<typeof postListingSchema>;
export type PostsOf = PostListing['of'];
