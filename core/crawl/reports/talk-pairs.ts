import { append } from '../../network/collections.ts';
import { inRuns } from '../../network/slices.ts';
import type { Reader } from '../../store/database.ts';
import { eachRow } from '../../store/each-row.ts';
import { BY_ADDRESS, HOLDERS, ON_ONE_PAGE, type Pairs } from '../../store/queries/talk-pairs.ts';

/** Counts the ordered pairs of accounts that talk, which is far cheaper than deriving their ties. */
export class TalkPairs {
  #count = 0;
  readonly #addressed = new Map<number, Set<number>>();
  readonly #holders = new Map<number, number>();
  /** The accounts that wrote to an address whose page has not come yet. */
  readonly #waiting = new Map<number, number[]>();

  /** Adds what the versions with `after` < id <= `last` show, and gives the count so far. */
  async read(database: Reader, [after, last]: [number, number]): Promise<number> {
    await inRuns(after, last, (range) => this.#readRun(database, range));
    return this.#count;
  }

  #readRun(database: Reader, parameters: [number, number]): void {
    const each = (pairs: Pairs, visit: (pair: [number, number]) => void) => {
      for (const [one, other, from] of pairs) {
        eachRow(database, { columns: [one, other], from, parameters }, visit);
      }
    };
    each(ON_ONE_PAGE, ([from, to]) => this.#add(from, to));
    each(HOLDERS, ([address, to]) => {
      if (!this.#holders.has(address)) this.#holders.set(address, to);
      for (const from of this.#waiting.get(address) ?? []) this.#add(from, to);
      this.#waiting.delete(address);
    });
    each(BY_ADDRESS, ([from, address]) => {
      const to = this.#holders.get(address);
      if (to === undefined) append(this.#waiting, address, from);
      else this.#add(from, to);
    });
  }

  #add(from: number, to: number): void {
    const addressed = this.#addressed.get(from) ?? new Set();
    if (from === to || addressed.has(to)) return;
    this.#addressed.set(from, addressed.add(to));
    this.#count++;
  }
}
