// `contacts` lists, for each seat, the seats to which it has a present tie: sorted, and each once.

import type { Person } from '../../model/graph/graph.ts';
import { indexInSorted, NONE } from '../collections.ts';
import type { Shape } from '../measures/shape.ts';

/** Call it for each seat in turn. */
export function countContacts(people: readonly Person[], seat: number, contacts: number[][]): void {
  const person = people[seat];
  for (const to of contacts[seat] ?? NONE) {
    const other = people[to];
    if (!person || !other) continue;
    person.contactsOut++;
    other.contactsIn++;
    if (to < seat && indexInSorted(contacts[to] ?? NONE, seat, Number) >= 0) continue;
    person.contacts++;
    other.contacts++;
  }
}

export function shapeOf(contacts: readonly number[][]): Shape {
  const pairs = contacts.reduce((sum, seats) => sum + seats.length, 0);
  const shape = { order: contacts.length, from: new Uint32Array(pairs), to: new Uint32Array(pairs) };
  let filled = 0;
  contacts.forEach((seats, seat) => {
    for (const to of seats) {
      shape.from[filled] = seat;
      shape.to[filled++] = to;
    }
  });
  return shape;
}
