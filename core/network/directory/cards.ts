// What the cards show. Each list is cut to what a screen can use, and says how long it really is.

import type { Person, PersonTie, TieEnds } from '../../model/graph/graph.ts';
import { isTalkKind } from '../../model/pages/discussion.ts';
import type { AccountKey } from '../../model/pages/evidence.ts';
import { groupBy } from '../collections.ts';
import { sourcedAccounts } from '../evidence/accounts.ts';
import type { Records } from '../evidence/sightings.ts';
import { tieSightings, tiesOf } from '../evidence/ties.ts';
import { sourcedValues } from '../evidence/values.ts';
import type { Filtered } from '../filtering.ts';
import { keptTiesOf } from './kept-talk.ts';
import { briefOf } from './rows.ts';

const MAX_SIGHTINGS_ON_CARD = 20;
const MAX_ITEMS_ON_CARD = 200;

/** A tie's end, with the words by which the Inspector finds it in a document that is not HTML. */
export function endOf(person: Person) {
  return { ...briefOf(person), seek: [...person.urls, person.label] };
}

/** The posts behind a tie are asked for a few at a time. */
function listedSightings(records: Records, tie: PersonTie, maxSightings?: number) {
  return isTalkKind(tie.kind) ? [] : tieSightings(records, tie, maxSightings);
}

/** Null when there is no such person, as after a rejection. */
export function personCard(records: Records, key: AccountKey) {
  const person = records.derivation.personOf(key);
  if (!person) return null;
  const { attributes: _, accounts, ...rest } = person;
  const values = sourcedValues(records, key, MAX_SIGHTINGS_ON_CARD);
  return {
    ...rest,
    values: values.slice(0, MAX_ITEMS_ON_CARD),
    valueCount: values.length,
    accounts: sourcedAccounts(records, key, MAX_ITEMS_ON_CARD),
    accountCount: accounts.length,
  };
}

/** The people whom somebody has a tie to (`out`) or from (`in`): present ties first, then by posts, then the best connected. */
export function contactsOf(records: Records, key: AccountKey, direction: 'in' | 'out', limit: number, kept: Filtered) {
  const { derivation } = records;
  const id = derivation.personOf(key)?.id;
  const [near, far] = direction === 'out' ? (['from', 'to'] as const) : (['to', 'from'] as const);
  const own = keptTiesOf(derivation, key, kept);
  const ties = own.filter((tie) => tie[near] === id);
  const othersAt = (end: 'from' | 'to') =>
    new Set(own.flatMap((tie) => (tie.gone || tie[end] === id ? [] : tie[end]))).size;
  const contacts = [...groupBy(ties, (tie) => tie[far])]
    .flatMap(([otherId, shared]) => {
      const person = derivation.personOf(otherId);
      const posts = shared.reduce((sum, { kind, weight, gone }) => sum + (isTalkKind(kind) && !gone ? weight : 0), 0);
      return person ? [{ person, shared, posts }] : [];
    })
    .sort(
      (one, other) =>
        Number(one.shared[0].gone) - Number(other.shared[0].gone) ||
        other.posts - one.posts ||
        other.person.contacts - one.person.contacts,
    );
  const sourced = (tie: PersonTie) => ({ ...tie, sighting: listedSightings(records, tie, 1)[0] ?? null });
  return {
    count: contacts.length,
    contactsOut: othersAt('to'),
    contactsIn: othersAt('from'),
    contacts: contacts.slice(0, limit).map(({ person, shared }) => ({ ...endOf(person), ties: shared.map(sourced) })),
  };
}

/** Null when there is no such tie. `others` are the other ties between the two, either way. */
export function tieCard(records: Records, ends: TieEnds, kept?: Filtered) {
  const { derivation } = records;
  const [from, to] = [derivation.personOf(ends.from), derivation.personOf(ends.to)];
  if (!from || !to) return null;
  const isBetween = (tie: PersonTie) => tie.from === to.id || tie.to === to.id;
  const isAsked = (tie: PersonTie) => tie.from === from.id && tie.to === to.id && tie.kind === ends.kind;
  const whole = tiesOf(derivation, from.id).find(isAsked);
  if (!whole) return null;
  const between = keptTiesOf(derivation, from.id, kept).filter(isBetween);
  const tie = between.find(isAsked) ?? { ...whole, weight: 0, firstPostDate: null, lastPostDate: null };
  const sightings = listedSightings(records, tie);
  return {
    tie,
    weightInAll: whole.weight,
    from: endOf(from),
    to: endOf(to),
    sightings: sightings.slice(0, MAX_ITEMS_ON_CARD),
    sightingCount: sightings.length,
    others: between.filter((other) => other !== tie),
  };
}
