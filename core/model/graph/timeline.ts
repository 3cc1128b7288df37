// What the timeline under the map asks for, and is given.

import { z } from 'zod';
import { filterSchema, type PersonId } from './graph.ts';
import { periodSchema } from './period.ts';

/** What no period can hold. A tie with some dated posts is not counted, but its other posts are. */
export interface Undated {
  /** From lists, or added by hand. */
  listedTies: number;
  talkTies: number;
  posts: number;
}

export interface Timeline {
  /** From the first dated post to the last, with no gap. */
  months: string[];
  posts: number[];
  /** Those who wrote in the month. */
  people: number[];
  undated: Undated;
}

export const COMPARED_COUNTS = ['posts', 'contacts'] as const;

/** The filter's own period is one of the two. */
export const comparisonRequestSchema = z.object({
  filter: filterSchema,
  against: periodSchema,
  by: z.enum(COMPARED_COUNTS).default('posts'),
});

export type ComparisonRequest = z.infer<typeof comparisonRequestSchema>;

export interface ComparedPerson {
  id: PersonId;
  label: string;
  earlier: number;
  later: number;
}

export const CHANGES = ['came', 'left', 'rose', 'fell'] as const;
export type Change = (typeof CHANGES)[number];

/** Of each change, this many are listed, the greatest first. All are counted. */
export const MAX_COMPARED_PEOPLE = 500;

export type Comparison = Record<Change, { count: number; people: ComparedPerson[] }> &
  Record<'earlier' | 'later', { period: z.infer<typeof periodSchema>; people: number; total: number }>;
