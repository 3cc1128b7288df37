// Dates as sites write them. The files beside this one find the parts in any language; Luxon reads ISO 8601, checks
// the calendar and does the sums, always in a fixed zone, so that the machine's own plays no part.

import { DateTime, FixedOffsetZone } from 'luxon';
import type { DateOrder } from '../../model/pages/discussion.ts';
import { type CalendarDay, readNamedDay, readNumericDay } from './calendar-day.ts';
import { type Clock, readClock } from './clock.ts';
import { Cursor } from './cursor.ts';
import { MAX_CHARS, piecesOf } from './pieces.ts';
import { readTimeAgo, type TimeAgo } from './time-ago.ts';
import { DICTIONARY, MIN_LONE_WEEKDAY_CHARS } from './words.ts';

export interface DateContext {
  /** The primary subtag that the page declares. It may be missing or wrong. */
  language: string | null;
  capturedAt: number;
  order: DateOrder | null;
}

export interface WrittenDate {
  /**
   * ISO 8601: a day, or a day and a time, with an offset only where the site gives one. Null for one too vague to name
   * a day, such as "3 years ago" or "March 2020".
   */
  iso: string | null;
  /** The day that "3 years ago" comes to. It puts posts in order, and dates none. */
  rough?: string | null;
  /** Where it stands in the text. */
  start: number;
  end: number;
  /** What its own numbers prove, as 25/03/2020 does. */
  order: DateOrder | null;
}

type ParsedDate = Pick<WrittenDate, 'iso' | 'rough' | 'order'>;

/** With a locale of its own, Luxon never asks for the machine's. */
const UTC = { zone: FixedOffsetZone.utcInstance, locale: 'en' };
/** Seconds or milliseconds, from 2001 on. */
const UNIX_TIME = /^\s*(1\d{9})(?:\d{3}|\.\d{1,6})?\s*$/;
/** "3d" is three days ago, and "3D" is not. */
const NO_DURATION = /^\W{0,3}\d+ ?[DH]\W{0,3}$/;
const DAY_MS = 86_400_000;
const FIRST_SHORT_YEAR = 1970;
const LEAP_YEAR_GAP = 8;

const reading = (iso: string | null, order: DateOrder | null = null): ParsedDate => ({ iso, order });
const isoOf = (time: DateTime) => time.startOf('second').toISO({ suppressMilliseconds: true });

function isoOfDay({ year, month, day }: DateTime, clock: Clock | null): string | null {
  if (!clock) return DateTime.utc(year, month, day, UTC).toISODate();
  const { hour, minute, second, offsetMinutes } = clock;
  const zone = FixedOffsetZone.instance(offsetMinutes ?? 0);
  const time = DateTime.fromObject({ year, month, day, hour, minute, second }, { ...UTC, zone });
  return time.toISO({ suppressMilliseconds: true, includeOffset: offsetMinutes !== null });
}

/** Where the year or its century is left out: the latest such day, on a site whose clock may be a day ahead. */
function dayOf({ year, month, day }: CalendarDay, capturedAt: number): DateTime | null {
  const inYear = (one: number) => DateTime.utc(one, month, day ?? 1, UTC);
  const stated = year !== null && year >= 100 ? inYear(year) : null;
  if (stated) return stated.isValid ? stated : null;
  const latest = DateTime.fromMillis(capturedAt + DAY_MS / 2, UTC);
  const years =
    year === null
      ? Array.from({ length: LEAP_YEAR_GAP + 1 }, (_, back) => latest.year - back)
      : [2000 + year, 1900 + year];
  for (const one of years) {
    const time = inYear(one);
    if (time.isValid && time <= latest && one >= FIRST_SHORT_YEAR) return time;
  }
  return null;
}

function dateAgo(ago: TimeAgo, capturedAt: number): ParsedDate {
  const time = DateTime.fromMillis(capturedAt, UTC).minus(ago);
  if ((ago.second ?? ago.minute ?? ago.hour) !== undefined) return reading(isoOf(time));
  return ago.day === undefined ? { ...reading(null), rough: time.toISODate() } : reading(time.toISODate());
}

/** A day in any of its forms, with the weekday and the time that may stand around it. */
function readDay(cursor: Cursor, { capturedAt, order }: DateContext): ParsedDate | null {
  const from = cursor.at;
  const early = cursor.attempt(() => (cursor.pieces[from]?.kind === 'clock' ? readClock(cursor) : null));
  const next = <Value>(read: () => Value | null) => (cursor.at === from ? cursor.attempt(read) : cursor.after(read));
  const readCalendar = () => cursor.attempt(() => readNumericDay(cursor, order)) ?? readNamedDay(cursor);
  const afterEarly = cursor.at;
  // "mar" is a Tuesday before a whole date, and March otherwise.
  let weekday = next(() => cursor.word('weekday'));
  let calendar = next(readCalendar);
  if (weekday && !calendar) {
    const afterWeekday = cursor.at;
    cursor.at = afterEarly;
    calendar = next(readCalendar);
    if (calendar) weekday = null;
    else cursor.at = afterWeekday;
  }
  const named = calendar || weekday ? null : next(() => cursor.word('daysBack'));
  if (!calendar && !weekday && !named) return null;
  const readLate = () => cursor.after(() => readClock(cursor));
  const clock =
    calendar?.clock ??
    early ??
    readLate() ??
    cursor.attempt(() => cursor.after(() => cursor.word('weekday')) && readLate());

  if (calendar) {
    const day = calendar.isDoubtful && !clock && !weekday?.isSure ? null : dayOf(calendar, capturedAt);
    // "Do" is a Thursday in German, and on any other day the end of a name.
    const isOtherDay = weekday !== null && !weekday.meanings.some(({ value }) => value === day?.weekday);
    if (isOtherDay && !weekday?.isSure) return null;
    // Where a site never writes the year, the weekday shows that it is not this one.
    const isVague = calendar.day === null || (isOtherDay && calendar.year === null);
    return day && reading(isVague ? null : isoOfDay(day, clock), calendar.order);
  }
  const today = DateTime.fromMillis(capturedAt, UTC);
  if (named) {
    const isDate = named.isSure || clock || (cursor.language === null && cursor.isWholeText(from));
    return isDate ? reading(isoOfDay(today.minus({ days: named.value }), clock)) : null;
  }
  if (!weekday?.isSure || !(clock || (weekday.text.length >= MIN_LONE_WEEKDAY_CHARS && cursor.isWholeText(from))))
    return null;
  // A site would have called the day of the capture "today".
  return reading(isoOfDay(today.minus({ days: ((today.weekday - weekday.value + 6) % 7) + 1 }), clock));
}

function readDate(cursor: Cursor, context: DateContext): ParsedDate | null {
  const stamp = cursor.piece('stamp')?.key;
  if (stamp) {
    const time = DateTime.fromISO(stamp, { ...UTC, setZone: true }).startOf('second');
    const includeOffset = /T.*[Z+-]/.test(stamp);
    return time.isValid && time.year >= FIRST_SHORT_YEAR
      ? reading(time.toISO({ suppressMilliseconds: true, includeOffset }))
      : null;
  }
  const ago = cursor.attempt(() => readTimeAgo(cursor));
  return ago ? dateAgo(ago, context.capturedAt) : readDay(cursor, context);
}

/** As the figures of "maria12" do. Those of "on12.3.2021" begin a date. */
function endsName(text: string, start: number): boolean {
  return (
    /^\p{sc=Latin}{2}\d$/u.test(text.slice(Math.max(0, start - 2), start + 1)) && !/^\d+[./:-]/.test(text.slice(start))
  );
}

/** The first date in a short text, or in the value of an attribute such as `datetime`. */
export function findDate(text: string, context: DateContext): WrittenDate | null {
  const unixMs = Number(UNIX_TIME.exec(text)?.[1]) * 1000;
  if (unixMs <= context.capturedAt + DAY_MS)
    return { ...reading(isoOf(DateTime.fromMillis(unixMs, UTC))), start: 0, end: text.length };
  if (NO_DURATION.test(text)) return null;
  const pieces = piecesOf(text.slice(0, MAX_CHARS));
  const cursor = new Cursor(pieces, context.language);
  for (const [index, { kind, key, start }] of pieces.entries()) {
    if (kind === 'mark' || (kind === 'word' && (!DICTIONARY.has(key) || text[start - 1] === '_'))) continue;
    if (kind !== 'word' && endsName(text, start)) continue;
    cursor.at = index;
    const found = readDate(cursor, context);
    if (found) return { ...found, start, end: pieces[cursor.at - 1]?.end ?? text.length };
  }
  return null;
}
