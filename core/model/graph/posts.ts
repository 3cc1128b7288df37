// How posts are searched, listed and summed up in words.

import { z } from 'zod';
import { periodSchema } from './period.ts';

/** Everything that is given has to hold. A list keeps any of it. */
export const postSearchSchema = z.object({
  /** A query, as for pages, on a post's own words. */
  text: z.string().optional(),
  /** The last word may be unfinished. */
  typing: z.boolean().optional(),
  /** Each by the key or address of any of their accounts. */
  authors: z.array(z.string()).optional(),
  /** Where the post stands. */
  sites: z.array(z.string()).optional(),
  period: periodSchema.optional(),
});

export type PostSearch = z.infer<typeof postSearchSchema>;

export const POST_ORDERS = ['date', 'author', 'discussion', 'site'] as const;
export type PostOrder = (typeof POST_ORDERS)[number];

export const postSortingSchema = z.object({
  order: z.enum(POST_ORDERS).default('date'),
  descending: z.boolean().default(true),
});

export type PostSorting = z.infer<typeof postSortingSchema>;

export const POST_FORMATS = ['csv', 'xlsx'] as const;
export type PostFormat = (typeof POST_FORMATS)[number];

/** Key words are counted in at most this many posts on each side, evenly spread over time. */
export const MAX_COMPARED_POSTS = 10_000;

/** A word that some posts use more than the others do. */
export interface KeyWord {
  /** As those posts most often spell it. */
  word: string;
  /** The posts that have it in any form, among the chosen and among the others. */
  posts: number;
  otherPosts: number;
  /** The chosen discussions whose address has it. */
  addresses: number;
  /** The log-likelihood ratio, G². */
  keyness: number;
}
