import type { PersonId, TieEnds } from '../../model/graph/graph.ts';
import type { Derivation } from '../derivation.ts';
import type { Filtered } from '../filtering.ts';
import { inSlices } from '../slices.ts';
import { monthOfDay, NO_DAY, type PostRows } from '../talk/post-rows.ts';

/** The number of dated posts in each month that has any, by the month's number and in order. */
export type Monthly = [month: number, posts: number][];

export interface History {
  ofPerson(id: PersonId): Monthly;
  ofTie(tie: TieEnds): Monthly;
}

/** When people wrote and ties were made, by the posts that a filter keeps. */
export async function historyOf({ structure }: Derivation, { keepsPost }: Filtered): Promise<History> {
  const monthly = (rows: PostRows, row: number): Monthly => {
    const counts = new Map<number, number>();
    rows.forEach(row, (day, post) => {
      if (day === NO_DAY || (keepsPost && !keepsPost(post))) return;
      counts.set(monthOfDay(day), (counts.get(monthOfDay(day)) ?? 0) + 1);
    });
    return [...counts].sort(([one], [other]) => one - other);
  };
  const { nodeOfKey, countedPosts, tieTables } = structure;
  const rowsByEnds = new Map<string, [PostRows, number]>();
  for (const { ties, from, to, posts } of Object.values(tieTables)) {
    await inSlices(ties.entries(), ([row, { kind }]) => {
      if (posts.sizeOf(row) > 0) rowsByEnds.set(`${from[row]} ${to[row]} ${kind}`, [posts, row]);
    });
  }
  return {
    ofPerson: (id) => monthly(countedPosts, nodeOfKey(id)),
    ofTie({ from, to, kind }) {
      const found = rowsByEnds.get(`${nodeOfKey(from)} ${nodeOfKey(to)} ${kind}`);
      return found ? monthly(...found) : [];
    },
  };
}
