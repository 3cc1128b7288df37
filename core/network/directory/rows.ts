import { type Person, valuesOf } from '../../model/graph/graph.ts';

/** Enough to name somebody, and to tell them from a namesake. */
export function briefOf({ id, label, sites, contacts, gone }: Person) {
  return { id, label, site: sites[0] ?? null, contacts, gone };
}

export function rowOf(person: Person) {
  const { sites, methods, tags, contactsIn, contactsOut, posts, firstSeenAt } = person;
  return {
    ...briefOf(person),
    nickname: valuesOf(person, 'nickname').find((nickname) => nickname !== person.label) ?? null,
    sites,
    methods,
    tags,
    contactsIn,
    contactsOut,
    posts,
    firstSeenAt,
    /** Some list of theirs was not read in full, so the counts may be too low. */
    isPartial: person.coverage.some(({ state }) => state !== 'complete'),
  };
}
