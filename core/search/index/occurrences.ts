/** Takes a token's occurrences in rising order. */
export interface OccurrenceSink {
  add(row: number, column: number, position: number): void;
}

/**
 * Token numbers in the order of the text. Handing each to its own list would wait for memory at nearly every word, so they
 * are sorted by token first, and each list is visited once.
 */
export class Occurrences {
  length = 0;
  #tokens = new Int32Array(2 ** 12);
  readonly #stretches: { row: number; column: number; start: number }[] = [];

  beginStretch(row: number, column: number): void {
    this.#stretches.push({ row, column, start: this.length });
  }

  push(token: number): void {
    if (this.length === this.#tokens.length) {
      const larger = new Int32Array(2 * this.length);
      larger.set(this.#tokens);
      this.#tokens = larger;
    }
    this.#tokens[this.length++] = token;
  }

  /** `sinks` has one for each token number. */
  drainInto(sinks: readonly OccurrenceSink[]): void {
    if (this.length === 0) return;
    const { places, ends } = this.#sorted(sinks.length);
    for (let token = 0, at = 0; token < sinks.length; token++) {
      for (const end = ends[token] as number; at < end; at += 2) {
        const stretch = this.#stretches[places[at] as number];
        if (stretch) sinks[token]?.add(stretch.row, stretch.column, places[at + 1] as number);
      }
    }
    this.length = this.#stretches.length = 0;
  }

  /** A counting sort. A place is a stretch's number and a position in it. */
  #sorted(tokenCount: number): { places: Int32Array; ends: Int32Array } {
    const tokens = this.#tokens;
    const next = new Int32Array(tokenCount + 1);
    for (let at = 0; at < this.length; at++) (next[(tokens[at] as number) + 1] as number) += 2;
    for (let token = 0; token < tokenCount; token++) (next[token + 1] as number) += next[token] as number;
    const places = new Int32Array(2 * this.length);
    for (const [stretch, { start }] of this.#stretches.entries()) {
      const end = this.#stretches[stretch + 1]?.start ?? this.length;
      for (let at = start; at < end; at++) {
        const token = tokens[at] as number;
        const place = next[token] as number;
        places[place] = stretch;
        places[place + 1] = at - start;
        next[token] = place + 2;
      }
    }
    return { places, ends: next };
  }
}
