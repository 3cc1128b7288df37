import FlatQueue from 'flatqueue';
import type { PageReason } from '../../model/harvest/page-reasons.ts';
import type { ReachedPage } from '../../store/harvest/trails.ts';

export interface Delays {
  delayMs: number;
  /** Between two pages of ActivityPub collections. */
  collectionDelayMs: number;
}

/** What politeness must remember of a host from one run to the next. Times are those of `steadyNow`. */
export interface Pace {
  lastEndedAt: number;
  lastCollectionAt: number;
  /** Set by Retry-After, a rate limit, or a back-off. */
  notBefore: number;
  crawlDelayMs: number;
}

/** One request on the way to an origin's robots.txt. After a redirect it may be to another host. */
export interface RobotsRequest {
  url: string;
  redirects: number;
  /** The page that needs the rules, and its host. */
  page: ReachedPage;
  waiting: HostQueue;
}

/** One host's back queue, and when it may next be asked. */
export class HostQueue {
  readonly siteId: number;
  readonly pace: Pace;
  /** Page ids by negated priority. Collections wait apart, so that their longer pause holds up no other page. */
  readonly pages = new FlatQueue<number>();
  readonly collections = new FlatQueue<number>();
  readonly robotsRequests: RobotsRequest[] = [];
  isBusy = false;
  awaitsRobots = false;
  hasAnswered = false;
  failuresInARow = 0;
  /** Why it is being left alone for now. */
  backoffReason: PageReason | null = null;
  /** Its pages fail with `backoffReason` for the rest of the run. */
  isGivenUp = false;
  readonly #delays: Delays;

  constructor(siteId: number, pace: Pace, delays: Delays) {
    this.siteId = siteId;
    this.pace = pace;
    this.#delays = delays;
  }

  get intervalMs(): number {
    return Math.max(this.#delays.delayMs, this.pace.crawlDelayMs);
  }

  /** The earliest time of any request. */
  get freeAt(): number {
    return this.isGivenUp ? 0 : Math.max(this.pace.notBefore, this.pace.lastEndedAt + this.intervalMs);
  }

  get collectionsFreeAt(): number {
    return this.isGivenUp ? 0 : Math.max(this.freeAt, this.pace.lastCollectionAt + this.#delays.collectionDelayMs);
  }

  /** When it next has something to do; null if nothing. */
  get readyAt(): number | null {
    if (this.isBusy) return null;
    if (this.robotsRequests.length > 0) return this.freeAt;
    if (this.awaitsRobots) return null;
    if (this.pages.length > 0) return this.freeAt;
    return this.collections.length > 0 ? this.collectionsFreeAt : null;
  }

  /** The queue whose head is the best page that may be asked for now. */
  bestQueue(now: number): FlatQueue<number> {
    const collection = now >= this.collectionsFreeAt ? this.collections.peekValue() : undefined;
    return collection !== undefined && collection <= (this.pages.peekValue() ?? Infinity)
      ? this.collections
      : this.pages;
  }
}
