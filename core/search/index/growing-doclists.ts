import { END_OF_ROW, FIRST_POSITION, NEXT_COLUMN } from './doclists.ts';

/** A token's fields: where its bytes start, end and must end, and its last occurrence. */
const START = 0;
const END = 1;
const LIMIT = 2;
const ROW = 3;
const COLUMN = 4;
const POSITION = 5;
const FIELDS = 6;
/** The most that one occurrence adds. */
const STEP_BYTES = 16;

/** Seven bits a byte, the lowest first. Returns where it ends. */
function putVarint(bytes: Uint8Array, start: number, value: number): number {
  let at = start;
  let rest = value;
  for (; rest >= 0x80; rest >>>= 7) bytes[at++] = rest | 0x80;
  bytes[at] = rest;
  return at + 1;
}

/** A doclist for each token number, all in two arrays. With an object each, nearly every word would wait for memory. */
export class GrowingDoclists {
  #fields = new Int32Array(0);
  #bytes = new Uint8Array(0);
  #used = 0;

  /** Rows must rise from 1, and so must the columns of a row. Every token is below `tokenCount`. */
  add(row: number, column: number, tokens: Int32Array, tokenCount: number): void {
    if (this.#fields.length < tokenCount * FIELDS) {
      const larger = new Int32Array(2 * tokenCount * FIELDS);
      larger.set(this.#fields);
      this.#fields = larger;
    }
    const fields = this.#fields;
    let bytes = this.#bytes;
    for (let position = 0, { length } = tokens; position < length; position++) {
      const at = (tokens[position] as number) * FIELDS;
      if ((fields[at + END] as number) + STEP_BYTES > (fields[at + LIMIT] as number)) bytes = this.#move(at);
      let end = fields[at + END] as number;
      let lastColumn = 0;
      let lastPosition = 0;
      if (fields[at + ROW] === row) {
        end--;
        lastColumn = fields[at + COLUMN] as number;
        if (lastColumn === column) lastPosition = fields[at + POSITION] as number;
      } else end = putVarint(bytes, end, row - (fields[at + ROW] as number));
      if (lastColumn !== column) end = putVarint(bytes, putVarint(bytes, end, NEXT_COLUMN), column);
      end = putVarint(bytes, end, position - lastPosition + FIRST_POSITION);
      // Always closed, so that a query can read it. The row's next occurrence takes this byte back.
      bytes[end] = END_OF_ROW;
      fields[at + END] = end + 1;
      fields[at + ROW] = row;
      fields[at + COLUMN] = column;
      fields[at + POSITION] = position;
    }
  }

  /** A view, which holds until the next change. */
  bytesOf(token: number): Uint8Array {
    return this.#bytes.subarray(this.#fields[token * FIELDS + START] ?? 0, this.#fields[token * FIELDS + END] ?? 0);
  }

  clear(): void {
    this.#fields.fill(0);
    this.#used = 0;
  }

  /** Gives a doclist twice the room, after all the others. */
  #move(at: number): Uint8Array<ArrayBuffer> {
    const fields = this.#fields;
    const start = fields[at + START] as number;
    const length = (fields[at + END] as number) - start;
    const limit = this.#used + 2 * length + STEP_BYTES;
    if (limit > this.#bytes.length) {
      const larger = new Uint8Array(2 * limit);
      larger.set(this.#bytes);
      this.#bytes = larger;
    }
    this.#bytes.copyWithin(this.#used, start, start + length);
    fields[at + START] = this.#used;
    fields[at + END] = this.#used + length;
    fields[at + LIMIT] = this.#used = limit;
    return this.#bytes;
  }
}
