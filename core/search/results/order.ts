import FlatQueue from 'flatqueue';
import type { CataloguedPage } from '../catalogue.ts';
import type { Matches } from '../query/match.ts';

/** A page that stands for itself and for its copies. */
export interface Fold {
  entry: CataloguedPage;
  copies: CataloguedPage[];
}

/** Above any score, so that what the analyst imported comes first. */
const IMPORTED_LEAD = 1e6;

/** The best `count` results, copies folded under the best of their kind, and how many results there are. */
export function bestOf({ entries, scores }: Matches, count: number): { folds: Fold[]; total: number } {
  const standing = ({ ordinal, imported }: CataloguedPage) => (scores[ordinal] ?? 0) + (imported ? IMPORTED_LEAD : 0);
  const byStanding = (one: CataloguedPage, other: CataloguedPage) =>
    standing(other) - standing(one) || one.ordinal - other.ordinal;
  const families = new Map<number, CataloguedPage[]>();
  const leaders = entries.filter((entry) => {
    if (entry.hasCopies && !families.get(entry.original)?.push(entry)) families.set(entry.original, [entry]);
    return !entry.hasCopies;
  });
  for (const family of families.values()) leaders.push(...family.sort(byStanding).slice(0, 1));

  // The queue finds only the lowest standing that gets in. Sorting settles ties, the same way for any count.
  const top = new FlatQueue<CataloguedPage>();
  for (const entry of leaders) {
    if (top.length === count && standing(entry) <= (top.peekValue() ?? 0)) continue;
    top.push(entry, standing(entry));
    if (top.length > count) top.pop();
  }
  const lowest = top.peekValue() ?? 0;
  const best = leaders.filter((entry) => standing(entry) >= lowest).sort(byStanding);
  const folds = best.slice(0, count).map((entry) => ({ entry, copies: families.get(entry.original)?.slice(1) ?? [] }));
  return { folds, total: leaders.length };
}
