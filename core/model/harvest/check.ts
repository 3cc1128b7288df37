// What a check for changes found, as codes. The screens and the command line make the sentences.

import type { PageReason } from './page-reasons.ts';

/** Of a page that the project held when the check began. */
export const CHECK_OUTCOMES = ['changed', 'unchanged', 'moved', 'gone', 'unchecked'] as const;
export type CheckOutcome = (typeof CHECK_OUTCOMES)[number];

/** What a site gave in a page's place, with no error. `notice` is any other page; `missing` is a 404 that is not believed. */
type StandIn = 'login' | 'challenge' | 'needs-javascript' | 'notice' | 'emptied' | 'elsewhere' | 'missing';

export type CheckReason = PageReason | StandIn;

export interface UncheckedSite {
  site: string;
  /** Its pages that could be checked. With none, the site as a whole was not. */
  checked: number;
  unchecked: number;
  /** The commonest first. */
  reasons: { reason: CheckReason; pages: number }[];
}

export interface CheckReport {
  startedAt: number;
  /** `waiting` have no verdict yet, and `added` were not in the project before. */
  pages: Record<CheckOutcome | 'waiting' | 'added', number>;
  /** Those with most such pages first. */
  uncheckedSites: UncheckedSite[];
}

export interface CheckedPage {
  url: string;
  title: string;
  reason: CheckReason | null;
  /** Of the version that the project goes by. */
  lastSeenAt: number;
}
