import type { PersonTie } from '../../model/graph/graph.ts';
import { monthsBetween } from '../../model/graph/months.ts';
import type { AccountKey } from '../../model/pages/evidence.ts';
import { groupBy } from '../collections.ts';
import type { Derivation } from '../derivation.ts';
import type { Filtered } from '../filtering.ts';
import { postsBehind } from '../talk/spots.ts';
import { isFromPosts, keptAmong, keptTiesOf } from './kept-talk.ts';

const PARTNERS_ON_CARD = 5;

/** Those with whom somebody exchanges most posts. A post counts once, however many ties it makes. */
function partnersOf(derivation: Derivation, id: string, kept: Filtered) {
  const talk = keptTiesOf(derivation, id, kept).filter((tie) => isFromPosts(tie) && !tie.gone);
  const postsOf = (ties: PersonTie[]) =>
    keptAmong(postsBehind(derivation.structure, ...ties), kept).filter(({ version }) => version.present).length;
  const heaviest = [...groupBy(talk, ({ from, to }) => (from === id ? to : from))]
    .map(([other, ties]) => ({ other, ties, weight: ties.reduce((sum, { weight }) => sum + weight, 0) }))
    .sort((one, other) => other.weight - one.weight);
  const partners = [];
  for (const { other, ties, weight } of heaviest) {
    // Posts are never more than the weights, so the rest need not be counted.
    if (weight <= (partners[PARTNERS_ON_CARD - 1]?.posts ?? 0)) break;
    const sent = postsOf(ties.filter(({ from }) => from === id));
    const received = postsOf(ties.filter(({ to }) => to === id));
    const { from, to, kind } = ties.reduce((best, tie) => (tie.weight > best.weight ? tie : best));
    const label = derivation.personOf(other)?.label ?? '';
    partners.push({ id: other, label, sent, received, posts: sent + received, tie: { from, to, kind } });
    partners.sort((one, other) => other.posts - one.posts);
  }
  return partners.slice(0, PARTNERS_ON_CARD);
}

/** Somebody's posts by month over all time, and whom they talk with most in the posts that are kept. */
export function activityOf(derivation: Derivation, key: AccountKey, kept: Filtered) {
  const dates = derivation.postsOf(key).flatMap(({ version, date }) => (version.present ? [date] : []));
  const byMonth = groupBy(dates, (date) => date?.slice(0, 7));
  const dated = [...byMonth.keys()].filter((month) => month !== undefined).sort();
  const [first, last] = [dated[0], dated.at(-1)];
  const months = first && last ? monthsBetween(first, last) : [];
  return {
    months,
    posts: months.map((month) => byMonth.get(month)?.length ?? 0),
    undated: byMonth.get(undefined)?.length ?? 0,
    partners: partnersOf(derivation, derivation.personOf(key)?.id ?? key, kept),
  };
}
