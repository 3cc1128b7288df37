import { z } from 'zod';
import { filterSchema } from './graph.ts';

/** The longest text to find people by, and the most rows of one answer. */
export const MAX_NAME_QUERY_CHARS = 300;
export const MAX_ROWS_AT_ONCE = 1_000;

export const PEOPLE_ORDERS = ['name', 'site', 'contacts', 'contactsIn', 'contactsOut', 'firstSeenAt'] as const;
export type PeopleOrder = (typeof PEOPLE_ORDERS)[number];

/** Which people the table shows, and in what order. */
export const listingSchema = z.object({
  filter: filterSchema.default({}),
  /** The beginnings of a name's or nickname's words, in Greek or Greeklish; or part of an address. */
  text: z.string().max(MAX_NAME_QUERY_CHARS).default(''),
  order: z.enum(PEOPLE_ORDERS).default('contacts'),
  descending: z.boolean().default(true),
});

export type Listing = z.infer<typeof listingSchema>;
