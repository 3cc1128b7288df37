import { estimateDurationMs } from '../../model/harvest-settings.ts';
import type { Host } from '../run/host.ts';

const WINDOW_MS = 30_000;

/** The recent rate of a crawl. */
export class Speedometer {
  readonly #readings: { at: number; pages: number }[] = [];

  note(at: number, pages: number): void {
    this.#readings.push({ at, pages });
    while (at - (this.#readings[0]?.at ?? at) > WINDOW_MS) this.#readings.shift();
  }

  get pagesPerMinute(): number {
    const [first, last] = [this.#readings[0], this.#readings.at(-1)];
    if (!first || !last || first.at === last.at) return 0;
    return Math.max(0, Math.round(((last.pages - first.pages) * 60_000) / (last.at - first.at)));
  }
}

/** Hosts are asked side by side, so the longest queue decides, unless the page limit comes first. */
export function remainingMs(hosts: Iterable<Host>, pagesLeft: number): number {
  let [longestMs, queued] = [0, 0];
  for (const { pages, collections, intervalMs } of hosts) {
    queued += pages.length + collections.length;
    longestMs = Math.max(longestMs, estimateDurationMs(pages.length + collections.length, 1, intervalMs));
  }
  return Math.round(longestMs * Math.min(1, Math.max(0, pagesLeft) / Math.max(1, queued)));
}
