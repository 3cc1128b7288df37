import type { Measure, Scores } from './measure.ts';
import { add, contactsOf, degreeOf, forEachLink, type Links, weightedContactsOf } from './shape.ts';

function counting(end: 'from' | 'to'): Measure {
  return {
    type: 'integer',
    score(shape) {
      const values = new Float64Array(shape.order);
      for (const person of shape[end]) add(values, person, 1);
      return { values };
    },
  };
}

export function degreesOf(contacts: Links): Scores {
  return { values: new Float64Array(contacts.order).map((_, person) => degreeOf(contacts, person)) };
}

/** Who has most contacts? Each other person counts once. */
export const degree: Measure = {
  type: 'integer',
  score: (shape) => degreesOf(contactsOf(shape)),
};

/** Who is listed most? */
export const inDegree = counting('to');

/** Who lists most people? */
export const outDegree = counting('from');

/** Whose ties are returned? The people with whom ties run both ways. */
export const returned: Measure = {
  type: 'integer',
  score({ order, from, to }) {
    const values = new Float64Array(order);
    forEachLink(weightedContactsOf({ order, from, to }), (person, _other, directions) =>
      add(values, person, directions - 1),
    );
    return { values };
  },
};
