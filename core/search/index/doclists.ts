// Reads FTS4's segments as "Data Structures" in SQLite's FTS3 manual describes them. Ranking needs every occurrence of a
// word, and MATCH with matchinfo costs a trip through SQL for each page: too slow for a word that most pages have.
// Nothing is ever deleted from the index, so no segment overrides another.

import type { Reader } from '../../store/database.ts';

export type TextTable = 'document_text' | 'anchor_text';

/** Where one token occurs in the rows of one segment. */
export interface Doclist {
  token: string;
  bytes: Uint8Array;
}

export const [END_OF_ROW, NEXT_COLUMN, FIRST_POSITION] = [0, 1, 2];

class Cursor {
  readonly #bytes: Uint8Array;
  #at = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  get isDone(): boolean {
    return this.#at >= this.#bytes.length;
  }

  varint(): number {
    for (let value = 0, shift = 0; ; shift += 7) {
      const byte = this.#bytes[this.#at++] ?? 0;
      value |= (byte & 0x7f) << shift;
      if (byte < 0x80) return value;
    }
  }

  /** Passes over the positions in one column, which is quicker than reading them, and says how many there were. */
  countPositions(): number {
    const bytes = this.#bytes;
    let [at, count] = [this.#at, 0];
    for (; (bytes[at] ?? END_OF_ROW) >= FIRST_POSITION; count++) while ((bytes[at++] ?? 0) >= 0x80);
    this.#at = at;
    return count;
  }

  /** A length, and that many bytes. */
  run(): Uint8Array {
    const length = this.varint();
    this.#at += length;
    return this.#bytes.subarray(this.#at - length, this.#at);
  }

  /** Each term of a node but the first begins with some bytes of the one before. Terms are strings of bytes, to sort so. */
  term(before: string | null): string {
    return (before?.slice(0, this.varint()) ?? '') + String.fromCharCode.apply(null, this.run() as unknown as number[]);
  }
}

/** The leaves of a segment, from the one where `wanted` would be. */
function* leavesFrom(database: Reader, table: TextTable, root: Uint8Array, lastLeaf: number, wanted: string) {
  const sql = `SELECT block FROM ${table}_segments WHERE blockid = ?`;
  const read = (id: number) => new Cursor(database.value<Uint8Array>(sql, [id]) ?? new Uint8Array());
  let [node, id] = [new Cursor(root), lastLeaf];
  while (node.varint() > 0) {
    id = node.varint();
    for (let term: string | null = null; !node.isDone; id++) {
      term = node.term(term);
      if (term > wanted) break;
    }
    node = read(id);
  }
  yield node;
  while (++id <= lastLeaf) {
    node = read(id);
    node.varint(); // Its height.
    yield node;
  }
}

/** The doclists of a token, or of all the tokens that begin with what stands before a `*`. */
export function* doclistsOf(database: Reader, table: TextTable, pattern: string): Generator<Doclist> {
  const isPrefix = pattern.endsWith('*');
  const wanted = Buffer.from(isPrefix ? pattern.slice(0, -1) : pattern).toString('latin1');
  const segments = database.rows<[Uint8Array, number]>(`SELECT root, leaves_end_block FROM ${table}_segdir`);
  for (const [root, lastLeaf] of segments) {
    segment: for (const leaf of leavesFrom(database, table, root, lastLeaf, wanted)) {
      for (let term: string | null = null; !leaf.isDone; ) {
        term = leaf.term(term);
        const bytes = leaf.run();
        if (term < wanted) continue;
        if (isPrefix ? !term.startsWith(wanted) : term !== wanted) break segment;
        yield { token: Buffer.from(term, 'latin1').toString(), bytes };
        if (!isPrefix) break segment;
      }
    }
  }
}

export function visitCounts({ bytes }: Doclist, visit: (row: number, column: number, count: number) => void): void {
  const cursor = new Cursor(bytes);
  for (let row = 0; !cursor.isDone; ) {
    row += cursor.varint();
    for (let column = 0; ; column = cursor.varint()) {
      const count = cursor.countPositions();
      if (count > 0) visit(row, column, count);
      if (cursor.varint() === END_OF_ROW) break;
    }
  }
}

export function visitOccurrences(
  { bytes }: Doclist,
  rows: ReadonlySet<number> | null,
  visit: (row: number, column: number, position: number) => void,
): void {
  const cursor = new Cursor(bytes);
  for (let row = 0; !cursor.isDone; ) {
    row += cursor.varint();
    if (rows && !rows.has(row)) {
      for (cursor.countPositions(); cursor.varint() === NEXT_COLUMN; cursor.countPositions()) cursor.varint();
      continue;
    }
    for (let column = 0, position = 0, code = cursor.varint(); code !== END_OF_ROW; code = cursor.varint()) {
      if (code === NEXT_COLUMN) {
        column = cursor.varint();
        position = 0;
      } else {
        position += code - FIRST_POSITION;
        visit(row, column, position);
      }
    }
  }
}
