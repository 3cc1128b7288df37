// Days of the calendar, in numbers or with the month's name.

import type { DateOrder } from '../../model/pages/discussion.ts';
import { type Clock, readClock } from './clock.ts';
import type { Cursor } from './cursor.ts';

const FIRST_YEAR = 1900;
const LAST_YEAR = 2099;
const VERSION_WORD = /^(v|ver|version|release|build|kernel|firmware|εκδοση)$/;

export interface CalendarDay {
  /** Of two digits or of four; null where it is left out. */
  year: number | null;
  month: number;
  /** Null in "March 2020". */
  day: number | null;
  /** Where the time stands inside the date. */
  clock?: Clock;
  order?: DateOrder | null;
  /** It could be something else, unless a time or a weekday stands beside it. */
  isDoubtful: boolean;
}

export function readNumericDay(cursor: Cursor, order: DateOrder | null): CalendarDay | null {
  const before = cursor.pieces[cursor.at - 1]?.key ?? '';
  const written = cursor.piece('numeric')?.key;
  if (!written || VERSION_WORD.test(before)) return null;
  const figures = written.split(/\D+/);
  const [first = 0, second = 0, third = 0] = figures.map(Number);
  const lengths = figures.map(({ length }) => length).join('');
  const isYear = (year: number) => year >= FIRST_YEAR && year <= LAST_YEAR;
  if (/^4[12][12]$/.test(lengths))
    return isYear(first) ? { year: first, month: second, day: third, isDoubtful: false } : null;
  // East Asian sites leave this year out of "2021-10-26 11:43".
  if (lengths === '22')
    return /^(?:zh|ja|ko)/.test(cursor.language ?? '')
      ? { year: null, month: first, day: second, isDoubtful: true }
      : null;
  if (!/^[12][12][24]$/.test(lengths) || (lengths.endsWith('4') && !isYear(third))) return null;
  const proved = first > 12 ? 'day-first' : second > 12 ? 'month-first' : null;
  const isDotted = written.includes('.');
  // Nearly nobody who writes the month first writes dots.
  const usual = isDotted || (cursor.language ?? 'en') !== 'en' ? 'day-first' : 'month-first';
  const [day, month] = (proved ?? order ?? usual) === 'day-first' ? [first, second] : [second, first];
  // Versions and scores are not padded with zeros.
  const isDoubtful =
    third < 100 && !written.includes('/') && (lengths !== '222' || (isDotted && proved === 'month-first'));
  return { year: third, month, day, order: proved, isDoubtful };
}

function readFullYear(cursor: Cursor): number | null {
  const year = cursor.number(FIRST_YEAR, LAST_YEAR, 4);
  if (year !== null) cursor.word('suffix');
  return year;
}

function readYear(cursor: Cursor): number | null {
  return cursor.after(() => readFullYear(cursor) ?? (cursor.mark("'’‘") ? cursor.number(0, 99, 2) : null));
}

/** The 20 of "5 Mar 20", but not of "5 Mar, 20 replies" or "5 Mar 10 pm". */
function readShortYear(cursor: Cursor): number | null {
  return cursor.attempt(() => {
    cursor.mark('.');
    cursor.mark('-/,');
    const year = cursor.number(0, 99, 2);
    const end = cursor.at;
    const isLast = cursor.pieces[end]?.kind !== 'word' || cursor.after(() => readClock(cursor)) !== null;
    cursor.at = end;
    return isLast ? year : null;
  });
}

function readDayNumber(cursor: Cursor): number | null {
  const day = cursor.number(1, 31);
  if (day !== null) cursor.word('suffix');
  return day;
}

/** 2020年3月5日, 2020. március 5., 2020-Mar-05 */
function readYearFirst(cursor: Cursor): CalendarDay | null {
  const year = readFullYear(cursor);
  const month = year === null ? null : cursor.after(() => cursor.word('month'));
  const day = month && cursor.after(() => readDayNumber(cursor));
  return month && day ? { year, month: month.value, day, isDoubtful: false } : null;
}

/** As C's ctime ends: Mar 5 10:20:30 EET 2020 */
function readClockAndYear(cursor: Cursor): { clock: Clock; year: number } | null {
  return cursor.after(() => {
    const clock = readClock(cursor);
    if (clock) cursor.piece('word', ({ key }) => /^[a-z]{2,4}t$|^ms[dk]$/.test(key));
    const year = clock && readFullYear(cursor);
    return clock && year ? { clock, year } : null;
  });
}

function readDayFirst(cursor: Cursor): CalendarDay | null {
  const day = readDayNumber(cursor);
  const month = day === null ? null : cursor.after(() => cursor.word('month'));
  if (!month) return null;
  const from = cursor.at;
  const full = readYear(cursor);
  // "5 out of 2000"
  if (!month.isSure && cursor.pieces[from]?.key === 'of') return null;
  const inside = full === null && readClockAndYear(cursor);
  if (inside) return { ...inside, month: month.value, day, isDoubtful: false };
  const year = full ?? readShortYear(cursor);
  return { year, month: month.value, day, isDoubtful: full === null && !month.isSure };
}

function readMonthFirst(cursor: Cursor): CalendarDay | null {
  const month = cursor.word('month');
  if (!month) return null;
  cursor.mark('.');
  cursor.mark('-/');
  const day = readDayNumber(cursor);
  const full = readYear(cursor);
  if (day === null) return full === null ? null : { year: full, month: month.value, day, isDoubtful: !month.isSure };
  const inside = full === null && readClockAndYear(cursor);
  if (inside) return { ...inside, month: month.value, day, isDoubtful: false };
  return { year: full ?? readShortYear(cursor), month: month.value, day, isDoubtful: full === null && !month.isSure };
}

export function readNamedDay(cursor: Cursor): CalendarDay | null {
  return (
    cursor.attempt(() => readYearFirst(cursor)) ??
    cursor.attempt(() => readDayFirst(cursor)) ??
    cursor.attempt(() => readMonthFirst(cursor))
  );
}
