import pLimit from 'p-limit';
import type { Reader } from '../../store/database.ts';
import { lastVersionIdOf } from '../../store/pages/versions.ts';
import { changeCount, newAccountsBySite, newOptedOut } from '../../store/queries/claim-counts.ts';
import { TiedPairs } from './tied-pairs.ts';

/** Counting afresh takes at most a twentieth of a crawl's time. */
const REST_PER_COUNT = 20;

/** Counts the accounts and ties that pages show now. Each look costs only as much as the versions that came since the last. */
export class LiveTotals {
  accounts = 0;
  readonly optedOut = new Set<number>();
  /** Has every site that names anybody, with the accounts that were first found there. */
  readonly accountsBySite = new Map<number, number>();
  readonly #inTurn = pLimit(1);
  #pairs = new TiedPairs();
  #lastVersionId = 0;
  #changes = 0;
  #restsUntil = 0;

  /** The first count takes seconds in a large project, so it is made only when asked for, and in slices. */
  ties(database: Reader, mayLag = false): Promise<number> {
    return this.#inTurn(async () => {
      const pairs = this.update(database, mayLag).#pairs;
      const [isFirst, startedAt] = [!pairs.hasBegun, performance.now()];
      const count = await pairs.count(database);
      if (isFirst) this.#restsUntil += REST_PER_COUNT * (performance.now() - startedAt);
      return count;
    });
  }

  /** While a crawl reads pages again, each look would count afresh, and so `mayLag`. */
  update(database: Reader, mayLag = false): this {
    const startedAt = performance.now();
    const changes = changeCount(database);
    if (changes !== this.#changes && mayLag && startedAt < this.#restsUntil) return this;
    if (changes !== this.#changes) this.#reset(changes);
    const lastVersionId = lastVersionIdOf(database);
    if (lastVersionId === this.#lastVersionId) return this;
    const after = this.#lastVersionId;
    const isFirst = this.#lastVersionId === 0;
    for (const [siteId, accounts] of newAccountsBySite(database, after)) {
      this.accountsBySite.set(siteId, (this.accountsBySite.get(siteId) ?? 0) + accounts);
      this.accounts += accounts;
    }
    for (const id of newOptedOut(database, after)) this.optedOut.add(id);
    this.#lastVersionId = lastVersionId;
    if (isFirst) this.#restsUntil = startedAt + REST_PER_COUNT * (performance.now() - startedAt);
    return this;
  }

  #reset(changes: number): void {
    this.#changes = changes;
    this.#lastVersionId = 0;
    this.accounts = 0;
    this.#pairs = new TiedPairs();
    this.optedOut.clear();
    this.accountsBySite.clear();
  }
}
