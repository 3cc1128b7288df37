import { firstDayOf } from '../model/graph/months.ts';
import type { Period } from '../model/graph/period.ts';
import type { Format } from './format.ts';

/** A year, a month or a day, as finely as it is given. */
export function formatMonth(date: string, format: Format): string {
  if (date.length !== 7) return date.length === 4 ? date : format.written(date);
  return new Date(firstDayOf(date)).toLocaleDateString(format.locale, {
    month: 'short',
    year: 'numeric',
    timeZone: 'UTC',
  });
}

/** "Mar 2024 – Jun 2024", or "Mar 2024 – …" with an open end. */
export function formatPeriod({ from, until }: Period, format: Format): string {
  const ends = [from, until].map((date) => (date ? formatMonth(date, format) : '…'));
  return from === until ? (ends[0] ?? '') : ends.join(' – ');
}
