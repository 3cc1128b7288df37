// What the analyst says about one table, kept as a rule for every page of that site with the same template.

import type { Relation } from './claims.ts';

/** Finds a table again on another page of the template. It holds markup and Parea's own words, never the page's. */
export interface TableLocator {
  /** The tags and classes from `<body>` down to a record. */
  path: string;
  /** What the table's heading is about, such as `followers`; empty when Parea knows none of its words. */
  topic: string;
  /** Its turn among the page's tables with that path and topic, from 0. */
  turn: number;
}

export type Statement =
  | { says: 'not-people' }
  | { says: 'people' }
  /** `column` is the `locator` of one of the table's explained columns. */
  | { says: 'name-column'; column: string }
  | { says: 'relation'; relation: Relation };

export interface Correction {
  site: string;
  /** `Findings.template` of the page that was corrected. */
  template: string;
  /** The threshold at which the analyst saw the table. The template's pages are read with it from then on. */
  similarity: number;
  table: TableLocator;
  statement: Statement;
}
