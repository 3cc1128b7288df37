import { fold } from '../greek/fold.ts';
import type { Filter, Graph, Person, PersonId, PersonTie, ProjectGraph, Sighted } from '../model/graph/graph.ts';
import { compareText } from './collections.ts';

type Predicate<Item> = (item: Item) => boolean;

/** Null where the filter does not ask. */
function anyOf<Item>(wanted: readonly string[] | undefined, valuesOf: (item: Item) => readonly string[]) {
  const set = new Set(wanted);
  return set.size > 0 ? (item: Item) => valuesOf(item).some((value) => set.has(value)) : null;
}

function allOf<Item>(...tests: (Predicate<Item> | null)[]): Predicate<Item> | null {
  const asked = tests.filter((test) => test !== null);
  return asked.length > 0 ? (item) => asked.every((test) => test(item)) : null;
}

function inSpan({ seenFrom, seenUntil }: Filter): Predicate<Sighted> | null {
  if (seenFrom === undefined && seenUntil === undefined) return null;
  return ({ firstSeenAt, lastSeenAt }) =>
    lastSeenAt >= (seenFrom ?? lastSeenAt) && firstSeenAt <= (seenUntil ?? firstSeenAt);
}

export function withGone({ people, ties, gone }: ProjectGraph): Graph {
  return {
    people: [...people, ...gone.people].sort((one, other) => compareText(one.id, other.id)),
    ties: [...ties, ...gone.ties].sort(
      (one, other) =>
        compareText(one.from, other.from) || compareText(one.to, other.to) || compareText(one.kind, other.kind),
    ),
  };
}

/** The people who pass, with the ties between them. */
export function keepPeople(graph: Graph, test: Predicate<Person>): Graph {
  const people = graph.people.filter(test);
  if (people.length === graph.people.length) return graph;
  const ids = new Set(people.map(({ id }) => id));
  return { people, ties: graph.ties.filter(({ from, to }) => ids.has(from) && ids.has(to)) };
}

function contactsOf(ties: readonly PersonTie[], enough: number): Map<PersonId, Set<PersonId>> {
  const contacts = new Map<PersonId, Set<PersonId>>();
  const add = (id: PersonId, other: PersonId) => {
    const known = contacts.get(id);
    if (!known) contacts.set(id, new Set([other]));
    else if (known.size < enough) known.add(other);
  };
  for (const { from, to } of ties) {
    add(from, to);
    add(to, from);
  }
  return contacts;
}

function returnedAmong(ties: readonly PersonTie[]): PersonTie[] {
  const addressed = new Map<PersonId, Set<PersonId>>();
  for (const { from, to } of ties) addressed.set(from, (addressed.get(from) ?? new Set()).add(to));
  return ties.filter(({ from, to }) => addressed.get(to)?.has(from));
}

/** What a filter keeps by people's and ties' own fields; for an empty filter, the graph itself. */
export function keepByFields(whole: Graph, filter: Filter): Graph {
  const { kinds, methods, minConfidence, minWeight = 0, sites, tags, terms, minDegree, returned } = filter;
  const personTest = allOf<Person>(
    anyOf(sites, (person) => person.sites),
    anyOf(tags, (person) => person.tags),
    anyOf(terms?.map(fold), (person) => person.terms.map(fold)),
    inSpan(filter),
  );
  const needsTie = allOf<PersonTie>(
    anyOf(kinds, (tie) => [tie.kind]),
    minConfidence ? (tie) => tie.confidence >= minConfidence : null,
    minWeight > 0 ? (tie) => tie.weight >= minWeight : null,
  );
  const byMethod = anyOf<Person | PersonTie>(methods, (item) => item.methods);
  const tieTest = allOf<PersonTie>(needsTie, byMethod, inSpan(filter));

  let graph = whole;
  if (personTest) graph = keepPeople(graph, personTest);
  if (tieTest) graph = { people: graph.people, ties: graph.ties.filter(tieTest) };
  if (returned) graph = { people: graph.people, ties: returnedAmong(graph.ties) };
  if (!needsTie && !returned && !byMethod && !minDegree) return graph;
  const contacts = contactsOf(graph.ties, minDegree ?? 1);
  return keepPeople(graph, (person) => {
    const count = contacts.get(person.id)?.size ?? 0;
    return count >= (minDegree ?? 0) && (count > 0 || (!needsTie && !returned && (byMethod?.(person) ?? true)));
  });
}
