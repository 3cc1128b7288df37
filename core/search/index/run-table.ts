import { getRandomValues } from 'node:crypto';
import { codeUnitsOf } from '../../extract/code-units.ts';

const SPACE = 0x20;
/** A slot is two hashes, the run's only number or where its numbers start, and their count plus one. Zero is free. */
const SLOT_SIZE = 4;
const FIRST_SLOTS = 2 ** 12;
/** A hashed run is two hashes and where it ends. */
const RUN_SIZE = 3;

/** Returns how many runs there are. */
function hashRuns(codes: Uint16Array, seeds: Int32Array, hashed: Int32Array): number {
  const { length } = codes;
  const oneSeed = seeds[0] as number;
  const otherSeed = seeds[1] as number;
  let at = 0;
  for (let end = 0; end < length; end++) {
    let one = oneSeed;
    let other = otherSeed;
    for (; end < length; end++) {
      const code = codes[end] as number;
      if (code === SPACE) break;
      one = Math.imul(one ^ (one >>> 15) ^ code, 0x85ebca6b);
      other = Math.imul((other ^ (other >>> 13)) + code, 0xc2b2ae35);
    }
    hashed[at++] = one;
    hashed[at++] = other;
    hashed[at++] = end;
  }
  return at / RUN_SIZE;
}

/** The slot that holds the run, or the free one where it belongs. */
function slotOf(slots: Int32Array, one: number, other: number): number {
  const mask = slots.length - 1;
  for (let slot = ((one >>> 8) * SLOT_SIZE) & mask; ; slot = (slot + SLOT_SIZE) & mask) {
    if (slots[slot + 3] === 0 || (slots[slot] === one && slots[slot + 1] === other)) return slot;
  }
}

/**
 * Remembers the numbers that each run between spaces gave. Every word of a crawl passes through here, and cutting each out
 * to look it up in a Map costs more than all the rest of indexing. So a run is hashed where it lies, and known by 64 bits.
 */
export class RunTable {
  size = 0;
  readonly #numbersOf: (run: string) => number[];
  /** Secret, so that a page cannot be written to make two words collide. */
  readonly #seeds = getRandomValues(new Int32Array(2));
  readonly #numbers: number[] = [];
  #slots = new Int32Array(FIRST_SLOTS * SLOT_SIZE);
  #hashed = new Int32Array(0);
  #read = new Int32Array(0);

  constructor(numbersOf: (run: string) => number[]) {
    this.#numbersOf = numbersOf;
  }

  /** The numbers of the text's runs in order, which hold until the next call. A run gives at most one for each letter. */
  read(text: string): { runs: number; numbers: Int32Array } {
    if (this.#read.length < text.length) {
      this.#read = new Int32Array(text.length);
      this.#hashed = new Int32Array(text.length * RUN_SIZE);
    }
    // Hashing comes first, so that the processor can wait for several slots at once.
    const runs = hashRuns(codeUnitsOf(text), this.#seeds, this.#hashed);
    return { runs, numbers: this.#read.subarray(0, this.#lookUp(text, runs)) };
  }

  #lookUp(text: string, runs: number): number {
    const hashed = this.#hashed;
    const read = this.#read;
    let slots = this.#slots;
    let end = 0;
    for (let run = 0; run < runs * RUN_SIZE; run += RUN_SIZE) {
      let slot = slotOf(slots, hashed[run] as number, hashed[run + 1] as number);
      if (slots[slot + 3] === 0) {
        slot = this.#learn(text, run);
        slots = this.#slots;
      }
      const first = slots[slot + 2] as number;
      const count = (slots[slot + 3] as number) - 1;
      if (count === 1) read[end++] = first;
      else for (let at = first; at < first + count; at++) read[end++] = this.#numbers[at] as number;
    }
    return end;
  }

  #learn(text: string, run: number): number {
    if (2 * ++this.size * SLOT_SIZE > this.#slots.length) this.#grow();
    const [one = 0, other = 0, end] = this.#hashed.subarray(run, run + RUN_SIZE);
    const start = (this.#hashed[run - 1] ?? -1) + 1;
    // A copy, because a slice would keep its whole page in memory.
    const numbers = this.#numbersOf(Buffer.from(text.slice(start, end)).toString());
    const first = numbers.length === 1 ? (numbers[0] as number) : this.#numbers.length;
    if (numbers.length > 1) for (const number of numbers) this.#numbers.push(number);
    const slot = slotOf(this.#slots, one, other);
    this.#slots.set([one, other, first, numbers.length + 1], slot);
    return slot;
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Int32Array(2 * old.length);
    for (let slot = 0; slot < old.length; slot += SLOT_SIZE) {
      if (old[slot + 3] === 0) continue;
      this.#slots.set(
        old.subarray(slot, slot + SLOT_SIZE),
        slotOf(this.#slots, old[slot] as number, old[slot + 1] as number),
      );
    }
  }
}
