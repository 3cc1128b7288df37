import type { Reader } from '../../store/database.ts';
import { lastVersionIdOf } from '../../store/pages/versions.ts';
import { newListedPairs } from '../../store/queries/claim-counts.ts';
import { TalkPairs } from './talk-pairs.ts';

/** Counts the ordered pairs of accounts that lists tie, and those that talk. Calls must not overlap. */
export class TiedPairs {
  readonly #talk = new TalkPairs();
  #listed = 0;
  #lastVersionId = 0;

  get hasBegun(): boolean {
    return this.#lastVersionId > 0;
  }

  async count(database: Reader): Promise<number> {
    const after = this.#lastVersionId;
    this.#lastVersionId = lastVersionIdOf(database);
    if (this.#lastVersionId > after) this.#listed += newListedPairs(database, after);
    return this.#listed + (await this.#talk.read(database, [after, this.#lastVersionId]));
  }
}
