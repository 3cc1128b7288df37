import { z } from 'zod';
import type { PersonId } from './graph/graph.ts';

/** A query is read this far, and the rest is ignored. */
export const MAX_QUERY_WORDS = 32;
export const MAX_QUERY_CHARS = 2_000;
export const MAX_RESULTS_AT_ONCE = 100;

/** The properties that filter, as in `site:example.gr`. */
export const FIELDS = ['site', 'lang', 'type', 'has', 'term'] as const;
export type QueryField = (typeof FIELDS)[number];

export interface Condition {
  field: QueryField;
  value: string;
}

export const querySchema = z.object({
  text: z.string(),
  /** Hold together with the text. Values of one field all have to hold. */
  conditions: z
    .array(z.object({ field: z.enum(FIELDS), value: z.string() }))
    .max(MAX_QUERY_WORDS)
    .optional(),
  /** The last word may be unfinished. */
  typing: z.boolean().optional(),
});

export type Query = z.infer<typeof querySchema>;

/** A piece of text, and the stretches of it that match. `end` is the place after the last letter. */
export interface Marked {
  text: string;
  marks: [start: number, end: number][];
}

export interface FacetValue extends Condition {
  pages: number;
}

export interface SiteTerms {
  site: string;
  pages: number;
  terms: FacetValue[];
}

/** Two known people whom the same pages keep naming. It has no direction, and is never a claim of friendship. */
export interface WeakTie {
  from: PersonId;
  to: PersonId;
  /** The pages that name both, over the smaller of the two counts of pages that name each. */
  strength: number;
  pages: number;
  /** Some of those pages. */
  versionIds: number[];
}
