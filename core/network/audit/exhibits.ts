// What is shown beside each question of an audit.

import type { Person, TieEnds } from '../../model/graph/graph.ts';
import { isTalkKind } from '../../model/pages/discussion.ts';
import type { Place } from '../../model/pages/evidence.ts';
import type { DrawnFact } from '../../store/decisions/audits.ts';
import { keysAndLinksOn } from '../../store/queries/page-accounts.ts';
import { endOf, tieCard } from '../directory/cards.ts';
import { briefOf } from '../directory/rows.ts';
import { sourcedAccounts } from '../evidence/accounts.ts';
import { type Records, type Sighting, sightingAt } from '../evidence/sightings.ts';
import type { PostSighting } from '../talk/spots.ts';

/** A stored page, with what to mark on it. */
export interface Exhibit {
  sighting: Sighting;
  /** Runs of elements, each by its first and last. The first run is brought into view. */
  marks: [first: Place, last: Place][];
  /** Links to these addresses are marked too. */
  links: string[];
  /** What to mark in a document that is not HTML. */
  seek: string[];
}

function marksAt(...places: (Place | null)[]): Exhibit['marks'] {
  return places.flatMap((place): Exhibit['marks'] => (place === null ? [] : [[place, place]]));
}

function ofSighting(sighting: Sighting, seek: string[]): Exhibit {
  return { sighting, marks: marksAt(sighting.place), links: [], seek };
}

function ofPost(
  { database }: Records,
  { version, place, lastPlace, addresseePlace }: PostSighting,
  seek: string[],
): Exhibit {
  const post: Exhibit['marks'] = place === null ? [] : [[place, lastPlace]];
  return {
    sighting: sightingAt(database, { version, place }),
    marks: [...marksAt(addresseePlace), ...post],
    links: [],
    seek,
  };
}

function personExhibits(records: Records, person: Person): Exhibit[] {
  const { seek } = endOf(person);
  const [post] = person.hasOwnPage || person.posts === 0 ? [] : records.derivation.postsOf(person.id);
  if (post) return [ofPost(records, post, seek)];
  const sighting = sourcedAccounts(records, person.id, 1)[0]?.sighting;
  return sighting ? [ofSighting(sighting, seek)] : [];
}

/** A post in somebody's thread is judged beside their own first post in it, which may be on another page. */
function talkExhibits(records: Records, tie: TieEnds, seek: string[]): Exhibit[] {
  const [post] = records.derivation.postsBehind(tie);
  if (!post) return [];
  const theirs = tie.kind === 'answer' ? records.derivation.postsOf(tie.to) : [];
  const [opening] = theirs
    .filter(({ discussion, version }) => discussion === post.discussion && version.present)
    .sort((one, other) => (one.date ?? '').localeCompare(other.date ?? '') || (one.place ?? 0) - (other.place ?? 0));
  return [post, ...(opening ? [opening] : [])].map((spot) => ofPost(records, spot, seek));
}

/** Null for what is no longer in the network. */
export function factInQuestion(records: Records, { from, to, kind }: DrawnFact) {
  if (kind === null) {
    const person = records.derivation.personOf(from);
    if (!person) return null;
    return { of: 'people' as const, person: briefOf(person), exhibits: personExhibits(records, person) };
  }
  const card = tieCard(records, { from, to, kind });
  if (!card) return null;
  const seek = [...card.to.seek, ...card.from.seek];
  const exhibits = isTalkKind(kind)
    ? talkExhibits(records, { from, to, kind }, seek)
    : card.sightings.slice(0, 1).map((sighting) => ofSighting(sighting, seek));
  return { of: 'ties' as const, tie: card.tie, from: card.from, to: card.to, exhibits };
}

/** The people of the network whom a page shows: those read off it, and those whom it links to. */
export function pageInQuestion({ derivation, database }: Records, versionId: number) {
  const version = derivation.structure.versions[versionId];
  if (!version) return null;
  const known = keysAndLinksOn(database, versionId).flatMap(([key, place]) => {
    const person = derivation.personOf(key);
    return person && !person.gone ? [{ key, place, person }] : [];
  });
  const exhibit: Exhibit = {
    sighting: sightingAt(database, { version }),
    marks: marksAt(...new Set(known.map(({ place }) => place))),
    // A button's `#` leads to the page itself, which may be a profile.
    links: known.map(({ key }) => key).filter((key) => key !== version.url),
    seek: [],
  };
  return { people: [...new Set(known.map(({ person }) => person))].map(briefOf), exhibit };
}
