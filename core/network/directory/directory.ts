import { fold } from '../../greek/fold.ts';
import { type Graph, isFiltered, type Person } from '../../model/graph/graph.ts';
import type { PeopleListing, PeopleOrder } from '../../model/graph/listing.ts';
import { NONE } from '../collections.ts';
import type { Derivation } from '../derivation.ts';
import type { Filtering } from '../filtering.ts';
import { degree, inDegree, outDegree } from '../measures/degree.ts';
import { flatMapInSlices, sortInSlices } from '../slices.ts';
import { indexed } from '../view/indexed.ts';

const SORT_KEYS: Record<PeopleOrder, (person: Person) => string | number> = {
  name: ({ label }) => fold(label),
  site: ({ sites }) => sites[0] ?? '',
  contacts: ({ contacts }) => contacts,
  contactsIn: ({ contactsIn }) => contactsIn,
  contactsOut: ({ contactsOut }) => contactsOut,
  posts: ({ posts }) => posts,
  firstSeenAt: ({ firstSeenAt }) => firstSeenAt,
};

async function matching({ structure, everybody }: Derivation, text: string) {
  const matchOf = (await structure.nameIndex()).matcher(text);
  return flatMapInSlices(everybody.entries(), ([node, person]) => {
    const match = matchOf(person, node);
    return match ? [{ person, match }] : NONE;
  });
}

/** The present people who answer to a text: those spelt so before those who sound so, then the best connected. */
export async function findPeople(derivation: Derivation, text: string): Promise<Person[]> {
  const found = (await matching(derivation, text)).filter(({ person }) => !person.gone);
  const ranked = await sortInSlices(
    found,
    (one, other) => other.match - one.match || other.person.contacts - one.person.contacts,
  );
  return ranked.map(({ person }) => person);
}

/** With their contacts counted in this graph, as on the map and in its exports. */
async function recounted(graph: Graph): Promise<Person[]> {
  const { shape } = await indexed(graph);
  const [all, inward, outward] = [degree, inDegree, outDegree].map((measure) => measure.score(shape).values);
  return flatMapInSlices(graph.people.entries(), ([node, person]) => [
    { ...person, contacts: all?.[node] ?? 0, contactsIn: inward?.[node] ?? 0, contactsOut: outward?.[node] ?? 0 },
  ]);
}

async function listPeople(
  derivation: Derivation,
  filtering: Filtering,
  { filter, text, order, descending }: PeopleListing,
): Promise<Person[]> {
  const found = text.trim() ? new Set((await matching(derivation, text)).map(({ person }) => person.id)) : null;
  const { graph } = await filtering.of(derivation, filter);
  const people = isFiltered(filter) ? await recounted(graph) : graph.people;
  const keyed = await flatMapInSlices(people, (person) =>
    found && !found.has(person.id) ? NONE : [{ person, key: SORT_KEYS[order](person) }],
  );
  const sign = descending ? -1 : 1;
  const sorted = await sortInSlices(
    keyed,
    (one, other) => sign * (Number(one.key > other.key) - Number(one.key < other.key)),
  );
  return sorted.map(({ person }) => person);
}

/** Keeps the last listing, since a table that scrolls asks for it a few rows at a time. */
export class Directory {
  #last: { basis: string; people: Promise<Person[]> } | undefined;

  list(derivation: Derivation, filtering: Filtering, listing: PeopleListing): Promise<Person[]> {
    const basis = JSON.stringify([derivation.graph.revision, listing]);
    if (this.#last?.basis !== basis) this.#last = { basis, people: listPeople(derivation, filtering, listing) };
    return this.#last.people;
  }
}
