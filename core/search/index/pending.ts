// The words of the newest pages, gathered until they fill a segment. Handing FTS4 the text costs several times as much:
// it splits and hashes every word again, and then merges its small segments over and over.

import { ByteWriter } from './byte-writer.ts';
import { type Doclist, END_OF_ROW, FIRST_POSITION, NEXT_COLUMN } from './doclists.ts';
import { Occurrences } from './occurrences.ts';
import { RunTable } from './run-table.ts';
import { fits } from './tokens.ts';

const SEGMENT_OCCURRENCES = 3_000_000;
/** A query first waits for these to be sorted. */
const SORTED_AT_ONCE = 500_000;
/** Stemming is costly, so what each run between spaces gave is remembered, for this many runs. */
const MAX_RUNS = 120_000;
/** Tokens are shelved by their first letters, so that a prefix is compared with few of them. */
const SHELF_CHARS = 2;

class GrowingDoclist extends ByteWriter implements Doclist {
  readonly token: string;
  #row = 0;
  #column = 0;
  #position = 0;

  constructor(token: string) {
    super();
    this.token = token;
  }

  add(row: number, column: number, position: number): void {
    if (row === this.#row) this.length--;
    else {
      this.varint(this.length > 0 ? row - this.#row : row);
      this.#row = row;
      this.#column = this.#position = 0;
    }
    if (column !== this.#column) {
      this.varint(NEXT_COLUMN);
      this.varint(column);
      this.#column = column;
      this.#position = 0;
    }
    this.varint(position - this.#position + FIRST_POSITION);
    this.#position = position;
    // Always closed, so that a query can read it. The row's next occurrence takes this byte back.
    this.varint(END_OF_ROW);
  }
}

export class Pending {
  readonly #tokensOf: (run: string) => string[];
  #runs = this.#newTable();
  readonly #unsorted = new Occurrences();
  /** By token number. */
  readonly #doclists: GrowingDoclist[] = [];
  readonly #shelves = new Map<string, Map<string, number>>();
  #sortedCount = 0;

  constructor(tokensOf: (run: string) => string[]) {
    this.#tokensOf = tokensOf;
  }

  get isFull(): boolean {
    return this.#sortedCount >= SEGMENT_OCCURRENCES || this.#runs.size >= MAX_RUNS;
  }

  /** Rows must rise, and so must the columns of a row. Returns the number of runs. */
  add(row: number, column: number, text: string): number {
    if (this.#unsorted.length >= SORTED_AT_ONCE) this.#sort();
    this.#unsorted.beginStretch(row, column);
    return this.#runs.read(text, this.#unsorted);
  }

  doclistsOf(pattern: string): Doclist[] {
    this.#sort();
    const start = pattern.replace(/\*$/, '').slice(0, SHELF_CHARS);
    const names = start.length < SHELF_CHARS ? [...this.#shelves.keys()] : [start];
    return names
      .filter((name) => name.startsWith(start))
      .flatMap((name) => [...(this.#shelves.get(name)?.values() ?? [])])
      .map((number) => this.#doclists[number] as GrowingDoclist)
      .filter(({ length, token }) => length > 0 && fits(token, pattern));
  }

  clear(): void {
    this.#sort();
    for (const doclist of this.#doclists) doclist.length = 0;
    this.#sortedCount = 0;
    if (this.#runs.size < MAX_RUNS) return;
    this.#runs = this.#newTable();
    this.#doclists.length = 0;
    this.#shelves.clear();
  }

  #sort(): void {
    this.#sortedCount += this.#unsorted.length;
    this.#unsorted.drainInto(this.#doclists);
  }

  #newTable(): RunTable {
    return new RunTable((run) => this.#tokensOf(run).map((token) => this.#numberOf(token)));
  }

  #numberOf(token: string): number {
    const name = token.slice(0, SHELF_CHARS);
    const shelf = this.#shelves.get(name) ?? new Map<string, number>();
    const number = shelf.get(token) ?? this.#doclists.push(new GrowingDoclist(token)) - 1;
    this.#shelves.set(name, shelf.set(token, number));
    return number;
  }
}
