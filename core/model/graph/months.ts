// Calendar months, written as `2024-03`, on the site's own clock.

import type { Period } from './period.ts';

/** Counts from January of the year 0. A year alone stands for its January. */
export function monthNumberOf(date: string): number {
  return 12 * Number(date.slice(0, 4)) + Number(date.slice(5, 7) || 1) - 1;
}

export function monthAt(number: number): string {
  return `${String(Math.floor(number / 12)).padStart(4, '0')}-${String((number % 12) + 1).padStart(2, '0')}`;
}

/** With both ends, and no gap. */
export function monthsBetween(first: string, last: string): string[] {
  const start = monthNumberOf(first);
  return Array.from({ length: monthNumberOf(last) - start + 1 }, (_, step) => monthAt(start + step));
}

/** Of a year, a month or a day. */
export function firstDayOf(date: string): string {
  return `${date}-01-01`.slice(0, 10);
}

/** Of a year, a month or a day. */
export function lastDayOf(date: string): string {
  if (date.length === 10) return date;
  const day = new Date(`${date}-12`.slice(0, 7));
  day.setUTCMonth(day.getUTCMonth() + 1, 0);
  return day.toISOString().slice(0, 10);
}

/** Months by their numbers, with both ends. */
export interface MonthSpan {
  first: number;
  last: number;
}

/** The months that a period touches. An open end reaches as far as `whole`. */
export function spanOf({ from, until }: Period, whole: MonthSpan): MonthSpan {
  return {
    first: from ? monthNumberOf(from) : whole.first,
    last: until ? monthNumberOf(lastDayOf(until)) : whole.last,
  };
}

export function periodOf({ first, last }: MonthSpan): Period {
  return { from: monthAt(first), until: monthAt(last) };
}
