// A fact's confidence is a fitted model's probability, in hundredths up to 0.99, or one of the two marks here.

/** Of what a page declares or the analyst says. */
export const STATED = 1;

/** Of what a fixed rule gave. It is no probability, and stands between two hundredths so that it is never taken for one. */
export const UNMEASURED = 0.955;

/** Null where there is none, and so no number to show. */
export function probabilityIn(confidence: number): number | null {
  return confidence === STATED || confidence === UNMEASURED ? null : confidence;
}
