// The questions that only posts can answer. They need the posts themselves, so they run where those are.

import type { Graph, Person } from '../../model/graph/graph.ts';
import { NEWCOMER_DAYS, type TalkMeasureName } from '../../model/graph/scene.ts';
import { isTalkKind } from '../../model/pages/discussion.ts';
import { groupBy, NONE } from '../collections.ts';
import type { GraphStructure } from '../derive/derive.ts';
import { inSlices, slicer } from '../slices.ts';
import { compareDates } from '../talk/dates.ts';
import type { PostTest } from '../talk/kept-posts.ts';
import { isPresent, type KnownDiscussion, type KnownPost } from '../talk/posts.ts';
import { talkTiesOf } from '../talk/ties.ts';
import type { Scores } from './measure.ts';
import { add, at } from './shape.ts';

const DAY_MS = 86_400_000;

/** What a filter keeps, and the whole that it was kept from. */
export interface KeptTalk {
  graph: Graph;
  keepsPost: PostTest | null;
  structure: GraphStructure;
}

function dayOf({ date }: KnownPost): number {
  return date === null ? Number.POSITIVE_INFINITY : Date.parse(date.slice(0, 10)) / DAY_MS;
}

async function scoresBy(people: readonly Person[], score: (person: Person) => number): Promise<Scores> {
  const values = new Float64Array(people.length);
  const giveWay = slicer();
  for (const [index, person] of people.entries()) {
    values[index] = score(person);
    const rest = giveWay();
    if (rest) await rest;
  }
  return { values };
}

/** Who starts discussions? One counts where its earliest post is kept. */
async function started({ graph, keepsPost, structure }: KeptTalk): Promise<Scores> {
  const earliest = new Map<KnownDiscussion, KnownPost>();
  await inSlices(structure.posts, (posts) => {
    for (const post of posts) {
      const known = earliest.get(post.discussion);
      if (isPresent(post) && (!known || compareDates(post.date, known.date) < 0)) earliest.set(post.discussion, post);
    }
  });
  const byNode = new Float64Array(structure.people.length);
  await inSlices(earliest, ([{ opener }, post]) => {
    const node = opener ? structure.nodeOf(opener) : -1;
    if (node >= 0 && (keepsPost?.(post) ?? true)) add(byNode, node, 1);
  });
  return scoresBy(graph.people, ({ id }) => at(byNode, structure.nodeOfKey(id)));
}

/** Who answers, and who is answered? Weighted degree, over the ties from posts. */
function weightsAt(end: 'from' | 'to') {
  return async ({ graph }: KeptTalk): Promise<Scores> => {
    const sums = new Map<string, number>();
    await inSlices(graph.ties, (tie) => {
      if (isTalkKind(tie.kind)) sums.set(tie[end], (sums.get(tie[end]) ?? 0) + tie.weight);
    });
    return scoresBy(graph.people, ({ id }) => sums.get(id) ?? 0);
  };
}

/** Who answers newcomers? Whoever answers must be past their own first days, as nobody is when the data begin. */
async function newcomers({ graph, keepsPost, structure }: KeptTalk): Promise<Scores> {
  const { posts, nodeOf, nodeOfKey } = structure;
  const firstDays = await scoresBy(structure.people, ({ id }) =>
    (posts[nodeOfKey(id)] ?? NONE).reduce((first, post) => Math.min(first, dayOf(post)), Number.POSITIVE_INFINITY),
  );
  const daysSinceFirst = (node: number, post: KnownPost) => dayOf(post) - at(firstDays.values, node);
  const tiesFrom = groupBy(graph.ties, ({ from }) => from);
  return scoresBy(graph.people, ({ id }) => {
    const own = nodeOfKey(id);
    const kept = new Set(tiesFrom.get(id)?.map(({ to, kind }) => `${nodeOfKey(to)} ${kind}`));
    const answered = (posts[own] ?? NONE)
      .filter((post) => isPresent(post) && (keepsPost?.(post) ?? true) && daysSinceFirst(own, post) > NEWCOMER_DAYS)
      .flatMap(talkTiesOf)
      .filter(({ to, kind, post }) => {
        const days = daysSinceFirst(nodeOf(to), post);
        return days >= 0 && days <= NEWCOMER_DAYS && kept.has(`${nodeOf(to)} ${kind}`);
      });
    return new Set(answered.map(({ to }) => nodeOf(to))).size;
  });
}

export const TALK_MEASURES: Record<TalkMeasureName, (talk: KeptTalk) => Promise<Scores>> = {
  discussions_started: started,
  answers_given: weightsAt('from'),
  answers_received: weightsAt('to'),
  newcomers_answered: newcomers,
};
