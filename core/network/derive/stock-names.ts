// A profile's name is a guess, and may be a rank or the title of an error page. Then other profiles have it too.

import { HEARSAY_RANK, type KnownAccount, MINED_RANK, PAST_RANK, type RankedValue } from '../claims/accounts.ts';
import { distinct } from '../collections.ts';
import { inSlices } from '../slices.ts';

const MIN_BEARERS = 3;
/** After all that present pages say. */
const STOCK_RANK = PAST_RANK - 0.5;

const isGuess = ({ name, rank }: RankedValue) => name === 'name' && rank >= MINED_RANK && rank < HEARSAY_RANK;

/** The guessed names that several accounts of a site bear, though no link or post calls those so. */
export class StockNames {
  readonly #bearers = new Map<string, number>();

  static async among(accounts: readonly KnownAccount[]): Promise<StockNames> {
    const names = new StockNames();
    await inSlices(accounts, ({ values, site }) => {
      for (const value of distinct(values.filter(isGuess).map(({ value }) => value))) {
        if (values.some((other) => other.value === value && other.rank >= HEARSAY_RANK)) continue;
        names.#bearers.set(`${site} ${value}`, (names.#bearers.get(`${site} ${value}`) ?? 0) + 1);
      }
    });
    return names;
  }

  /** The account's values, with such a name trusted last. */
  valuesOf({ values, site }: KnownAccount): readonly RankedValue[] {
    const isStock = (one: RankedValue) =>
      isGuess(one) && (this.#bearers.get(`${site} ${one.value}`) ?? 0) >= MIN_BEARERS;
    return values.some(isStock) ? values.map((one) => (isStock(one) ? { ...one, rank: STOCK_RANK } : one)) : values;
  }
}
