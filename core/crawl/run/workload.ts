import { TYPICAL_RESPONSE_MS } from '../../model/harvest/settings.ts';
import type { HostQueue } from './host-queue.ts';

/** About this many of a host's latest visits make its average. */
const VISITS_AVERAGED = 20;

interface Load {
  pages: number;
  collections: number;
  visits: number;
  visitMs: number;
}

/** What waits for each host, and how long its visits take. */
export class Workload {
  readonly #loads = new Map<HostQueue, Load>();
  readonly #collectionDelayMs: number;

  constructor(collectionDelayMs: number) {
    this.#collectionDelayMs = collectionDelayMs;
  }

  count({ host, isCollection }: { host: HostQueue; isCollection: boolean }, change: 1 | -1): void {
    this.#loadOf(host)[isCollection ? 'collections' : 'pages'] += change;
  }

  noteVisit(host: HostQueue, tookMs: number): void {
    const load = this.#loadOf(host);
    load.visits = Math.min(VISITS_AVERAGED, load.visits + 1);
    load.visitMs += (tookMs - load.visitMs) / load.visits;
  }

  /** Hosts are asked side by side, so the slowest decides, unless the page limit comes first. */
  remainingMs(pagesLeft: number, now: number): number {
    let queued = 0;
    for (const { pages, collections } of this.#loads.values()) queued += pages + collections;
    const share = Math.min(1, Math.max(0, pagesLeft) / Math.max(1, queued));
    let longestMs = 0;
    for (const [host, { pages, collections, visitMs }] of this.#loads) {
      if (pages + collections === 0 || host.isGivenUp) continue;
      // Other pages go in the longer pauses between collections.
      const workMs = Math.max(
        (pages + collections) * (host.intervalMs + visitMs),
        collections * (this.#collectionDelayMs + visitMs),
      );
      longestMs = Math.max(longestMs, Math.max(0, host.pace.notBefore - now) + share * workMs);
    }
    return Math.round(longestMs);
  }

  #loadOf(host: HostQueue): Load {
    let load = this.#loads.get(host);
    if (!load) {
      load = { pages: 0, collections: 0, visits: 0, visitMs: TYPICAL_RESPONSE_MS };
      this.#loads.set(host, load);
    }
    return load;
  }
}
