const WINDOW_MS = 30_000;

interface Sample {
  at: number;
  pages: number;
  queued: number;
}

/** The recent rate of a crawl. */
export class Speedometer {
  readonly #readings: Sample[] = [];

  note(reading: Sample): void {
    this.#readings.push(reading);
    while (reading.at - (this.#readings[0]?.at ?? reading.at) > WINDOW_MS) this.#readings.shift();
  }

  get pagesPerMinute(): number {
    const [first, last] = [this.#readings[0], this.#readings.at(-1)];
    if (!first || !last || first.at === last.at) return 0;
    return Math.max(0, Math.round(((last.pages - first.pages) * 60_000) / (last.at - first.at)));
  }

  /** Whether pages are being found at least as fast as they are fetched. */
  get isQueueGrowing(): boolean {
    return (this.#readings.at(-1)?.queued ?? 0) >= (this.#readings[0]?.queued ?? 0);
  }
}
