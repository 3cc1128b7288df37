// `contacts` lists, for each node, the nodes to which it has a present tie: sorted, and each once.

import type { Person } from '../../model/graph/graph.ts';
import { indexInSorted, NONE } from '../collections.ts';

/** Call it for each node in turn. */
export function countContacts(people: readonly Person[], node: number, contacts: number[][]): void {
  const person = people[node];
  for (const to of contacts[node] ?? NONE) {
    const other = people[to];
    if (!person || !other) continue;
    person.contactsOut++;
    other.contactsIn++;
    if (to < node && indexInSorted(contacts[to] ?? NONE, node, Number) >= 0) continue;
    person.contacts++;
    other.contacts++;
  }
}
