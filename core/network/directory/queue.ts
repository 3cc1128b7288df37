import type { Person } from '../../model/graph/graph.ts';
import { type Records, sightingsOfLink } from '../evidence/sightings.ts';
import { tiesOf } from '../evidence/ties.ts';
import { endOf } from './cards.ts';
import { briefOf } from './rows.ts';

const SHOWN_SIDE_BY_SIDE = 12;

function sideOf(person: Person) {
  const [urls, attributes] = [person.urls.slice(0, SHOWN_SIDE_BY_SIDE), person.attributes.slice(0, SHOWN_SIDE_BY_SIDE)];
  return { ...endOf(person), urls, attributes, hasOwnPage: person.hasOwnPage };
}

/** One suggestion, by its turn in the queue; past the end, the last. */
export async function suggestionAt({ derivation, database }: Records, wanted: number) {
  const queue = await derivation.structure.suggestions();
  const turn = Math.max(0, Math.min(wanted, queue.length - 1));
  const { nodes = [], hints = [] } = queue[turn] ?? {};
  const [one, other] = nodes.map((node) => derivation.everybody[node]);
  if (!one || !other) return null;
  const contactsOf = ({ id }: Person) =>
    new Set(tiesOf(derivation, id).flatMap(({ from, to, gone }) => (gone ? [] : from === id ? to : from)));
  const [ofOne, ofOther] = [contactsOf(one), contactsOf(other)];
  return {
    turn,
    count: queue.length,
    one: sideOf(one),
    other: sideOf(other),
    /** `by` is the side whose page makes the claim. */
    reasons: hints.map((hint) => ({
      reason: hint.reason,
      by: derivation.structure.nodeOf(hint.one) === nodes[0] ? ('one' as const) : ('other' as const),
      sightings: sightingsOfLink(database, hint),
    })),
    sharedContacts: [...ofOne].filter((id) => ofOther.has(id)).length,
    areTied: ofOne.has(other.id),
  };
}

/** The head of the queue in brief, for deciding many at once. */
export async function suggestionRows({ derivation }: Records, limit: number) {
  const queue = await derivation.structure.suggestions();
  const rows = queue.slice(0, limit).flatMap(({ nodes, hints }, turn) => {
    const [one, other] = nodes.map((node) => derivation.everybody[node]);
    const reasons = [...new Set(hints.map(({ reason }) => reason))];
    return one && other ? [{ turn, one: briefOf(one), other: briefOf(other), reasons }] : [];
  });
  return { count: queue.length, rows };
}
