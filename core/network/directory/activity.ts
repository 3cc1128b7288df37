import type { PersonTie } from '../../model/graph/graph.ts';
import { monthsBetween } from '../../model/graph/months.ts';
import type { AccountKey } from '../../model/pages/claims.ts';
import { isTalkKind } from '../../model/pages/discussion.ts';
import { groupBy } from '../collections.ts';
import type { Derivation } from '../derivation.ts';
import { tiesOf } from '../evidence/ties.ts';
import { postsBehind } from '../talk/spots.ts';

const PARTNERS_ON_CARD = 5;

/** Those with whom somebody exchanges most posts. A post counts once, however many ties it makes. */
function partnersOf(derivation: Derivation, id: string) {
  const talk = tiesOf(derivation, id).filter(
    ({ kind, gone, methods }) => isTalkKind(kind) && !gone && methods.length > 0,
  );
  const postsOf = (ties: PersonTie[]) =>
    postsBehind(derivation.structure, ...ties).filter(({ sheet }) => sheet.present).length;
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

/** Somebody's posts by month, and whom they talk with most. */
export function activityOf(derivation: Derivation, key: AccountKey) {
  const dates = derivation.postsOf(key).flatMap(({ sheet, date }) => (sheet.present ? [date] : []));
  const byMonth = groupBy(dates, (date) => date?.slice(0, 7));
  const dated = [...byMonth.keys()].filter((month) => month !== undefined).sort();
  const [first, last] = [dated[0], dated.at(-1)];
  const months = first && last ? monthsBetween(first, last) : [];
  return {
    months,
    posts: months.map((month) => byMonth.get(month)?.length ?? 0),
    undated: byMonth.get(undefined)?.length ?? 0,
    partners: partnersOf(derivation, derivation.personOf(key)?.id ?? key),
  };
}
