import type { Seen } from '../../weigh.ts';

/** A rule gives no probability, and anybody can type a header. */
export const CONFIDENCE = 0.95;
/** One link to a page such as `author.html` may be chance. */
export const MIN_SORT_ORDERS = 2;

export function countOf(signs: readonly Seen<string>[]): number {
  return signs.filter(({ value }) => value > 0).length;
}

export function holdsForMost<Item>(items: readonly Item[], test: (item: Item) => unknown): boolean {
  return 2 * items.filter(test).length > items.length;
}
