import { getRandomValues } from 'node:crypto';

const SPACE = 0x20;
/** A slot is two hashes, and where the run's items start and end. An end of zero marks a free slot. */
const SLOT_SIZE = 4;
const FIRST_SLOTS = 2 ** 12;

/**
 * Remembers what each run between spaces gave. Every word of a crawl passes through here, and cutting each out to look
 * it up in a Map costs more than all the rest of indexing. So a run is hashed where it lies, and known by 64 bits alone.
 */
export class RunTable<Item> {
  size = 0;
  readonly #itemsOf: (run: string) => Item[];
  /** Secret, so that a page cannot be written to make two words collide. */
  readonly #seeds = getRandomValues(new Int32Array(2));
  readonly #items: (Item | null)[] = [null];
  #slots = new Int32Array(FIRST_SLOTS * SLOT_SIZE);

  constructor(itemsOf: (run: string) => Item[]) {
    this.#itemsOf = itemsOf;
  }

  /** The items of the text's runs in order, and the number of runs. */
  read(text: string): { items: Item[]; runs: number } {
    const items: Item[] = [];
    let runs = 0;
    for (let start = 0, end = 0; start < text.length; start = ++end, runs++) {
      let one = this.#seeds[0] as number;
      let other = this.#seeds[1] as number;
      for (; end < text.length; end++) {
        const code = text.charCodeAt(end);
        if (code === SPACE) break;
        one = Math.imul(one ^ (one >>> 15) ^ code, 0x85ebca6b);
        other = Math.imul((other ^ (other >>> 13)) + code, 0xc2b2ae35);
      }
      let slot = this.#slotOf(one, other);
      if (this.#slots[slot + 3] === 0) slot = this.#learn(text.slice(start, end), one, other);
      const last = this.#slots[slot + 3] as number;
      for (let at = this.#slots[slot + 2] as number; at < last; at++) items.push(this.#items[at] as Item);
    }
    return { items, runs };
  }

  /** The slot that holds the run, or the free one where it belongs. */
  #slotOf(one: number, other: number): number {
    const slots = this.#slots;
    for (let slot = (one >>> 8) * SLOT_SIZE; ; slot += SLOT_SIZE) {
      slot &= slots.length - 1;
      if (slots[slot + 3] === 0 || (slots[slot] === one && slots[slot + 1] === other)) return slot;
    }
  }

  #learn(run: string, one: number, other: number): number {
    if (2 * ++this.size * SLOT_SIZE > this.#slots.length) this.#grow();
    const [slot, start] = [this.#slotOf(one, other), this.#items.length];
    // A copy, because a slice would keep its whole page in memory.
    for (const item of this.#itemsOf(Buffer.from(run).toString())) this.#items.push(item);
    this.#slots.set([one, other, start, this.#items.length], slot);
    return slot;
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Int32Array(4 * old.length);
    for (let slot = 0; slot < old.length; slot += SLOT_SIZE) {
      if (old[slot + 3] === 0) continue;
      this.#slots.set(old.subarray(slot, slot + SLOT_SIZE), this.#slotOf(old[slot] as number, old[slot + 1] as number));
    }
  }
}
