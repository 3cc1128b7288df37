// What a crawl says about itself, as codes. The screens and the command line make the sentences.

import type { PlainProblem } from '../problem.ts';
import type { PageReason } from './page-reasons.ts';
import type { Shortfall } from './shortfall.ts';

export type SeedFault = 'not-an-address' | 'not-http' | 'email' | 'too-long' | 'space' | 'in-note';

/** One entry of a pasted list. A line with several addresses gives several. */
export type CheckedSeed = {
  /** From 1. */
  line: number;
  text: string;
} & (
  | {
      verdict: 'ok' | 'duplicate';
      /** For a handle, the address of its WebFinger lookup. */
      url: string;
      site: string;
      kind: 'address' | 'handle';
      /** A loopback or private address, which is fetched only with `allowPrivate`. */
      isPrivate: boolean;
    }
  | { verdict: 'bad'; fault: SeedFault }
);

export type Phase =
  /** Nothing has been started in this project. */
  | 'idle'
  | 'running'
  /** The network is lost. The crawl goes on by itself when it is back. */
  | 'offline'
  | 'paused'
  /** Stopped, closed or killed with pages left. */
  | 'stopped'
  | 'finished';

export interface Totals {
  /** Fetched and stored. */
  pages: number;
  /** Before the accounts of one person are joined. */
  accounts: number;
  /** Between accounts, each once. */
  ties: number;
}

export interface HarvestStatus extends Omit<Totals, 'ties'> {
  phase: Phase;
  /** Why it paused or finished, when that was neither the analyst nor an empty queue. */
  cause: 'page-limit' | 'told-to-wait' | 'database-full' | 'error' | null;
  /** What lies behind the cause `error`. */
  error: PlainProblem | null;
  seeds: number;
  queued: number;
  failed: number;
  skipped: number;
  /** Accounts whose details and lists were left out because they are not discoverable. */
  optedOut: number;
  pagesPerMinute: number;
  /** For what is queued now. Null unless running. */
  remainingMs: number | null;
  /** Pages are being found as fast as they are fetched, so `remainingMs` is the least that is left. */
  isQueueGrowing: boolean;
  /** The database is near its size limit, at which the crawl pauses. */
  nearlyFull: boolean;
  /** What the `walk` strategy has sampled in this run. */
  walk: { steps: number; meanContacts: number } | null;
}

export interface HistoryPoint extends Totals {
  at: number;
}

export type SiteState =
  | 'crawling'
  /** The site asked for a pause, or did not answer: see `reason` and `nextAttemptAt`. */
  | 'waiting'
  | 'finished'
  /** These three gave less than it shows, nobody, and not one page: see `shortfall`. */
  | 'partial'
  | 'no-people'
  | 'blocked'
  /** The latest check for changes could look at some of its pages, or at none: see `shortfall`. */
  | 'partly-checked'
  | 'unchecked'
  | 'removed';

export interface SiteReport {
  site: string;
  /** A seed's site, or one that was let in. */
  isHome: boolean;
  state: SiteState;
  /** What it is waiting for. */
  reason: PageReason | null;
  /** Null while it is being read, and when it gave all that it shows. */
  shortfall: Shortfall | null;
  nextAttemptAt: number | null;
  /** What its robots.txt asks for. */
  crawlDelayMs: number | null;
  pages: number;
  queued: number;
  failed: number;
  skipped: number;
  /** Those first found on this site. */
  accounts: number;
}

export interface OutsideSite {
  site: string;
  /** How many crawled sites link to it. */
  linkingSites: number;
  /** How many of its addresses they link to. */
  addresses: number;
  exampleUrl: string;
}

export interface ReasonCount {
  state: 'skipped' | 'failed';
  reason: PageReason;
  pages: number;
}

export interface UnfetchedPage {
  url: string;
  httpStatus: number | null;
}

/** The most rows in any one report. */
export const MAX_REPORT_ROWS = 500;
