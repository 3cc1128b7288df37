import type { Graph, PersonTie } from '../model/graph/graph.ts';
import type { WeakTie } from '../model/search.ts';

/** A weak tie has no direction, so it goes in both ways, as a mutual tie does. Its strength stands as its confidence. */
export function withWeakTies(graph: Graph, weakTies: readonly WeakTie[]): Graph {
  const people = new Map(graph.people.map((person) => [person.id, person]));
  const added = weakTies.flatMap(({ from, to, strength }): PersonTie[] => {
    const [one, other] = [people.get(from), people.get(to)];
    if (!one || !other) return [];
    const tie = {
      kind: 'named-together',
      methods: [],
      confidence: strength,
      byHand: false,
      weight: 1,
      firstPostDate: null,
      lastPostDate: null,
      firstSeenAt: Math.max(one.firstSeenAt, other.firstSeenAt),
      lastSeenAt: Math.min(one.lastSeenAt, other.lastSeenAt),
      gone: false,
    };
    return [
      { ...tie, from, to },
      { ...tie, from: to, to: from },
    ];
  });
  return { people: graph.people, ties: [...graph.ties, ...added] };
}
