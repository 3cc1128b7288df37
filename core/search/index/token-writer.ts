// Every word of each page shown as a result passes through here, so this works on UTF-8 bytes, in a fixed amount of memory.

const SPACE = 0x20;
const SLOTS = 2 ** 19;
const MEMORY_BYTES = 2 ** 23;
/** A length has to fit one byte. */
const MAX_REMEMBERED_BYTES = 255;
const [FNV_BASIS, FNV_PRIME] = [0x811c9dc5 | 0, 0x01000193];

/** Replaces each run between spaces by its tokens. Stemming is costly, so it remembers what each run gave. */
export class TokenWriter {
  readonly #tokensOf: (run: string) => string;
  /** A hash table with linear probing, of places in `#memory`. Zero is a free slot. */
  readonly #slots = new Int32Array(SLOTS);
  /** For each run: its length, its tokens' length, its bytes, and theirs. */
  readonly #memory = Buffer.alloc(MEMORY_BYTES);
  #used = 1;
  #runs = 0;
  #output = Buffer.alloc(0);
  #written = 0;

  constructor(tokensOf: (run: string) => string) {
    this.#tokensOf = tokensOf;
  }

  /** The tokens with a space after each run's, and the number of runs. */
  write(text: string): { tokens: Buffer; runs: number } {
    const input = Buffer.from(text);
    let runs = 0;
    this.#written = 0;
    for (let start = 0, end = 0; start < input.length; start = ++end, runs++) {
      let hash = FNV_BASIS;
      for (; end < input.length && input[end] !== SPACE; end++) hash = Math.imul(hash ^ (input[end] ?? 0), FNV_PRIME);
      const slot = this.#slotOf(input, start, end, hash);
      const place = this.#slots[slot] ?? 0;
      if (place) this.#emit(this.#memory, place + 2 + end - start, this.#memory[place + 1] ?? 0);
      else this.#learn(input.subarray(start, end), slot);
    }
    return { tokens: Buffer.from(this.#output.subarray(0, this.#written)), runs };
  }

  /** The slot that holds the run, or the free one where it belongs. */
  #slotOf(input: Buffer, start: number, end: number, hash: number): number {
    const memory = this.#memory;
    for (let slot = (hash ^ (hash >>> 15)) & (SLOTS - 1); ; slot = (slot + 1) & (SLOTS - 1)) {
      const place = this.#slots[slot] ?? 0;
      if (place === 0) return slot;
      if (memory[place] !== end - start) continue;
      let at = start;
      while (at < end && input[at] === memory[place + 2 + at - start]) at++;
      if (at === end) return slot;
    }
  }

  #emit(source: Buffer, from: number, length: number): void {
    if (this.#written + length >= this.#output.length) {
      this.#output = Buffer.concat([this.#output], 2 * (this.#written + length + 1));
    }
    const [output, to] = [this.#output, this.#written];
    for (let at = 0; at < length; at++) output[to + at] = source[from + at] ?? 0;
    output[to + length] = SPACE;
    this.#written += length + 1;
  }

  #learn(run: Buffer, slot: number): void {
    const tokens = Buffer.from(this.#tokensOf(run.toString()));
    this.#emit(tokens, 0, tokens.length);
    if (Math.max(run.length, tokens.length) > MAX_REMEMBERED_BYTES) return;
    const place = this.#used;
    this.#used += 2 + run.length + tokens.length;
    if (this.#used > MEMORY_BYTES || ++this.#runs > SLOTS / 2) {
      this.#slots.fill(0);
      [this.#used, this.#runs] = [1, 0];
      return;
    }
    this.#slots[slot] = place;
    this.#memory.set([run.length, tokens.length], place);
    this.#memory.set(run, place + 2);
    this.#memory.set(tokens, place + 2 + run.length);
  }
}
