import type { Measure } from './measure.ts';
import { add, contactsOf, degreeOf } from './shape.ts';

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

/** Who has most contacts? Each other person counts once. */
export const degree: Measure = {
  type: 'integer',
  score(shape) {
    const contacts = contactsOf(shape);
    return { values: new Float64Array(shape.order).map((_, person) => degreeOf(contacts, person)) };
  },
};

/** Who is listed most? */
export const inDegree = counting('to');

/** Who lists most people? */
export const outDegree = counting('from');
