import FlatQueue from 'flatqueue';
import type { Entry } from '../catalogue.ts';
import type { Matches } from '../query/match.ts';

/** A page that stands for itself and for its copies. */
export interface Fold {
  entry: Entry;
  copies: Entry[];
}

/** Above any score, so that what the analyst imported comes first. */
const IMPORTED_LEAD = 1e6;

/** The best `count` results, copies folded under the best of their kind, and how many results there are. */
export function bestOf({ entries, scores }: Matches, count: number): { folds: Fold[]; total: number } {
  const standing = ({ seat, imported }: Entry) => (scores[seat] ?? 0) + (imported ? IMPORTED_LEAD : 0);
  const leaders = new Map<number, Entry>();
  for (const entry of entries) {
    const leader = leaders.get(entry.original);
    if (!leader || standing(entry) > standing(leader)) leaders.set(entry.original, entry);
  }
  const queue = new FlatQueue<Entry>();
  for (const entry of leaders.values()) queue.push(entry, -standing(entry));
  const folds = new Map<number, Fold>();
  for (let entry = queue.pop(); entry && folds.size < count; entry = queue.pop()) {
    folds.set(entry.original, { entry, copies: [] });
  }
  for (const entry of entries) {
    const fold = folds.get(entry.original);
    if (fold && fold.entry !== entry) fold.copies.push(entry);
  }
  return { folds: [...folds.values()], total: leaders.size };
}
