// The words of the newest pages, gathered until they fill a segment. Handing FTS4 the text costs several times as much:
// it splits and hashes every word again, and then merges its small segments over and over.

import type { Doclist } from './doclists.ts';
import { GrowingDoclists } from './growing-doclists.ts';
import { RunTable } from './run-table.ts';
import { fits } from './tokens.ts';

const SEGMENT_OCCURRENCES = 3_000_000;
/** Stemming is costly, so what each run between spaces gave is remembered, for this many runs. */
const MAX_RUNS = 120_000;
/** Tokens are shelved by their first letters, so that a prefix is compared with few of them. */
const SHELF_CHARS = 2;

export class Pending {
  readonly #tokensOf: (run: string) => string[];
  #runs = this.#newTable();
  readonly #doclists = new GrowingDoclists();
  /** Each token with its number. */
  readonly #shelves = new Map<string, Map<string, number>>();
  #tokenCount = 0;
  #occurrences = 0;

  constructor(tokensOf: (run: string) => string[]) {
    this.#tokensOf = tokensOf;
  }

  get isFull(): boolean {
    return this.#occurrences >= SEGMENT_OCCURRENCES || this.#runs.size >= MAX_RUNS;
  }

  /** Rows must rise, and so must the columns of a row. Returns the number of runs. */
  add(row: number, column: number, text: string): number {
    const { runs, numbers } = this.#runs.read(text);
    this.#doclists.add(row, column, numbers, this.#tokenCount);
    this.#occurrences += numbers.length;
    return runs;
  }

  *doclistsOf(pattern: string): Generator<Doclist> {
    const start = pattern.replace(/\*$/, '').slice(0, SHELF_CHARS);
    const names = start.length < SHELF_CHARS ? [...this.#shelves.keys()] : [start];
    for (const name of names.filter((one) => one.startsWith(start))) {
      for (const [token, number] of this.#shelves.get(name) ?? []) {
        const bytes = fits(token, pattern) ? this.#doclists.bytesOf(number) : null;
        if (bytes?.length) yield { token, bytes };
      }
    }
  }

  clear(): void {
    this.#doclists.clear();
    this.#occurrences = 0;
    if (this.#runs.size < MAX_RUNS) return;
    this.#runs = this.#newTable();
    this.#tokenCount = 0;
    this.#shelves.clear();
  }

  #newTable(): RunTable {
    return new RunTable((run) => this.#tokensOf(run).map((token) => this.#numberOf(token)));
  }

  #numberOf(token: string): number {
    const name = token.slice(0, SHELF_CHARS);
    const shelf = this.#shelves.get(name) ?? new Map<string, number>();
    const number = shelf.get(token) ?? this.#tokenCount++;
    this.#shelves.set(name, shelf.set(token, number));
    return number;
  }
}
