// How a period moves along the timeline.

import type { MonthSpan } from '../../core/model/graph/months.ts';

export type Grip = 'first' | 'last' | 'both';

/** In months. Playing begins with the shortest that crosses the timeline in this many steps. */
const PLAYED_LENGTHS = [1, 3, 6, 12, 24, 60];
const MOST_PLAYED_STEPS = 24;

export function lengthOf({ first, last }: MonthSpan): number {
  return last - first + 1;
}

function clamp(month: number, least: number, most: number): number {
  return Math.min(Math.max(month, least), most);
}

export function within({ first, last }: MonthSpan, whole: MonthSpan): MonthSpan {
  return { first: clamp(first, whole.first, whole.last), last: clamp(last, whole.first, whole.last) };
}

/** It stays within `whole`, and its ends do not cross. */
export function moved({ first, last }: MonthSpan, grip: Grip, months: number, whole: MonthSpan): MonthSpan {
  if (grip === 'first') return { first: clamp(first + months, whole.first, last), last };
  if (grip === 'last') return { first, last: clamp(last + months, first, whole.last) };
  const shift = clamp(months, whole.first - first, whole.last - last);
  return { first: first + shift, last: last + shift };
}

/** Where playing begins: at the chosen period, or from the start if that is at the end. */
export function firstPlayed(chosen: MonthSpan | null, whole: MonthSpan): MonthSpan {
  if (chosen && chosen.last < whole.last) return chosen;
  const usual = PLAYED_LENGTHS.find((months) => months * MOST_PLAYED_STEPS >= lengthOf(whole));
  const fallback = usual ?? Math.ceil(lengthOf(whole) / MOST_PLAYED_STEPS);
  const length = chosen && chosen.first > whole.first ? lengthOf(chosen) : fallback;
  return { first: whole.first, last: whole.first + length - 1 };
}

/** Null at the end. A step is never longer than the period, so no month is passed over. */
export function nextPlayed(span: MonthSpan, whole: MonthSpan): MonthSpan | null {
  const step = Math.min(lengthOf(span), Math.ceil(lengthOf(whole) / MOST_PLAYED_STEPS));
  return span.last < whole.last ? moved(span, 'both', step, whole) : null;
}

/** What to compare at first: the period and as many months beside it, or else the timeline's two halves. */
export function firstCompared(chosen: MonthSpan | null, whole: MonthSpan): { shown: MonthSpan; against: MonthSpan } {
  const isPart = chosen && lengthOf(chosen) < lengthOf(whole);
  const shown = isPart ? chosen : { first: whole.first + Math.floor(lengthOf(whole) / 2), last: whole.last };
  const shift = (shown.first > whole.first ? -1 : 1) * lengthOf(shown);
  return { shown, against: within({ first: shown.first + shift, last: shown.last + shift }, whole) };
}
