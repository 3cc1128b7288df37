import { add, type Shape } from './shape.ts';

/** All that the map asks of a graph's ties, so that it need not fetch a million of them from memory. */
export interface NumberedTies {
  shape: Shape;
  /** Sorted. */
  kinds: string[];
}

/** Takes up to `most` ties, ordered by their ends, so that those of one pair stand together. */
export class TieColumns {
  readonly #from: Uint32Array;
  readonly #to: Uint32Array;
  readonly #weights: Uint32Array;
  readonly #kinds = new Set<string>();
  #pairs = 0;

  constructor(most: number) {
    this.#from = new Uint32Array(most);
    this.#to = new Uint32Array(most);
    this.#weights = new Uint32Array(most);
  }

  add(from: number, to: number, kind: string, weight: number): void {
    const last = this.#pairs - 1;
    if (last < 0 || from !== this.#from[last] || to !== this.#to[last]) {
      this.#from[this.#pairs] = from;
      this.#to[this.#pairs++] = to;
    }
    add(this.#weights, this.#pairs - 1, weight);
    this.#kinds.add(kind);
  }

  among(order: number): NumberedTies {
    const filled = (column: Uint32Array) => column.subarray(0, this.#pairs);
    const shape = { order, from: filled(this.#from), to: filled(this.#to), weights: filled(this.#weights) };
    return { shape, kinds: [...this.#kinds].sort() };
  }
}
