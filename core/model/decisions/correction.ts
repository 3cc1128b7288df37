// What the analyst says about one table, kept as a rule for every page of that site with the same template.

import { z } from 'zod';
import { RELATIONS } from '../pages/claims.ts';

/** Finds a table again on another page of the template. It holds markup and Parea's own words, never the page's. */
export const tableLocatorSchema = z.object({
  /** The tags and classes from `<body>` down to a record. */
  path: z.string(),
  /** What the table's heading is about, such as `followers`; empty when Parea knows none of its words. */
  topic: z.string(),
  /** Its turn among the page's tables with that path and topic, from 0. */
  turn: z.int().min(0),
});

const statementSchema = z.discriminatedUnion('says', [
  z.object({ says: z.literal('not-people') }),
  z.object({ says: z.literal('people') }),
  /** `column` is the `locator` of one of the table's explained columns. */
  z.object({ says: z.literal('name-column'), column: z.string() }),
  z.object({ says: z.literal('relation'), relation: z.enum(RELATIONS) }),
]);

export const similaritySchema = z.number().min(0).max(1);

export const correctionSchema = z.object({
  site: z.string().min(1),
  /** `Findings.template` of the page that was corrected. */
  template: z.string().min(1),
  /** The threshold at which the analyst saw the table. The template's pages are read with it from then on. */
  similarity: similaritySchema,
  table: tableLocatorSchema,
  statement: statementSchema,
});

export type TableLocator = z.infer<typeof tableLocatorSchema>;
export type Statement = z.infer<typeof statementSchema>;
export type Correction = z.infer<typeof correctionSchema>;
