import type { Person, PersonTie } from '../../model/graph/graph.ts';
import { monthAt } from '../../model/graph/months.ts';
import type { Timeline } from '../../model/graph/timeline.ts';
import { isTalkKind } from '../../model/pages/discussion.ts';
import type { Derivation } from '../derivation.ts';
import type { Filtered } from '../filtering.ts';
import { inSlices } from '../slices.ts';
import { monthOfDay, NO_DAY } from '../talk/post-rows.ts';

/** Posts and their writers by month, among what a filter keeps. Give it no period, to have every month. */
export async function timelineOf(
  { structure, everybody }: Derivation,
  { graph, keepsPost }: Filtered,
): Promise<Timeline> {
  const counts = new Map<number, { posts: number; people: number; lastNode: number }>();
  const undated = { listedTies: 0, talkTies: 0, posts: 0 };
  let node = 0;
  await inSlices(graph.people, ({ id }) => {
    // Both lists are ordered by id.
    while ((everybody[node] as Person).id !== id) node++;
    structure.countedPosts.forEach(node, (day, post) => {
      if (keepsPost && !keepsPost(post)) return;
      if (day === NO_DAY) return void undated.posts++;
      const month = counts.get(monthOfDay(day)) ?? { posts: 0, people: 0, lastNode: -1 };
      if (month.posts++ === 0) counts.set(monthOfDay(day), month);
      if (month.lastNode !== node) month.people++;
      month.lastNode = node;
    });
  });
  const isFromPosts = ({ kind, methods }: PersonTie) => isTalkKind(kind) && methods.length > 0;
  await inSlices(graph.ties, (tie) => {
    if (tie.firstPostDate === null) undated[isFromPosts(tie) ? 'talkTies' : 'listedTies']++;
  });
  const [first, last] = [Math.min(...counts.keys()), Math.max(...counts.keys())];
  const numbers = Array.from({ length: last - first + 1 }, (_, step) => first + step);
  return {
    months: numbers.map(monthAt),
    posts: numbers.map((month) => counts.get(month)?.posts ?? 0),
    people: numbers.map((month) => counts.get(month)?.people ?? 0),
    undated,
  };
}
