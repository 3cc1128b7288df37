const WINDOW_MS = 30_000;

/** Counts one worker's visits, in all and lately. */
export class Rate {
  total = 0;
  readonly #readings: { at: number; total: number }[] = [];

  /** Called at a steady pace, which is what lets the rate fall when the visits stop. */
  perMinute(at: number): number {
    const readings = this.#readings;
    // Time spent idle before a crawl began does not count against it.
    if (readings[0]?.total === this.total) readings.length = 0;
    readings.push({ at, total: this.total });
    while (at - (readings[0]?.at ?? at) > WINDOW_MS) readings.shift();
    const [first = { at, total: 0 }] = readings;
    return at === first.at ? 0 : Math.round(((this.total - first.total) * 60_000) / (at - first.at));
  }
}
