// The words of the newest pages, gathered until they fill a segment. Handing FTS4 the text costs several times as much:
// it splits and hashes every word again, and then merges its small segments over and over.

import { ByteWriter } from './byte-writer.ts';
import { type Doclist, END_OF_ROW, FIRST_POSITION, NEXT_COLUMN } from './doclists.ts';
import { RunTable } from './run-table.ts';
import { fits } from './tokens.ts';

const SEGMENT_OCCURRENCES = 3_000_000;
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
  readonly #shelves = new Map<string, Map<string, GrowingDoclist>>();
  #occurrences = 0;

  constructor(tokensOf: (run: string) => string[]) {
    this.#tokensOf = tokensOf;
  }

  get isFull(): boolean {
    return this.#occurrences >= SEGMENT_OCCURRENCES || this.#runs.size >= MAX_RUNS;
  }

  /** Rows must rise, and so must the columns of a row. Returns the number of runs. */
  add(row: number, column: number, text: string): number {
    const { items, runs } = this.#runs.read(text);
    for (let position = 0; position < items.length; position++) items[position]?.add(row, column, position);
    this.#occurrences += items.length;
    return runs;
  }

  doclistsOf(pattern: string): Doclist[] {
    const start = pattern.replace(/\*$/, '').slice(0, SHELF_CHARS);
    const names = start.length < SHELF_CHARS ? [...this.#shelves.keys()] : [start];
    return names
      .filter((name) => name.startsWith(start))
      .flatMap((name) => [...(this.#shelves.get(name)?.values() ?? [])])
      .filter(({ length, token }) => length > 0 && fits(token, pattern));
  }

  clear(): void {
    for (const shelf of this.#shelves.values()) for (const doclist of shelf.values()) doclist.length = 0;
    this.#occurrences = 0;
    if (this.#runs.size < MAX_RUNS) return;
    this.#runs = this.#newTable();
    this.#shelves.clear();
  }

  #newTable(): RunTable<GrowingDoclist> {
    return new RunTable((run) => this.#tokensOf(run).map((token) => this.#doclistOf(token)));
  }

  #doclistOf(token: string): GrowingDoclist {
    const name = token.slice(0, SHELF_CHARS);
    const shelf = this.#shelves.get(name) ?? new Map<string, GrowingDoclist>();
    const doclist = shelf.get(token) ?? new GrowingDoclist(token);
    this.#shelves.set(name, shelf.set(token, doclist));
    return doclist;
  }
}
