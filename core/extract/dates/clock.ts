// The time of day beside a date.

import type { Cursor } from './cursor.ts';

export interface Clock {
  hour: number;
  minute: number;
  second: number;
  /** Null where the site does not say which time it keeps. */
  offsetMinutes: number | null;
}

function readOffset(cursor: Cursor): number | null {
  const sign = cursor.mark('+') ? 1 : cursor.mark('-−') ? -1 : 0;
  const digits = sign && (cursor.piece('clock') ?? cursor.piece('number'))?.key.replace(':', '');
  const match = /^(0\d|1[0-4])(00|30|45)$/.exec(digits || '');
  return match && sign * (Number(match[1]) * 60 + Number(match[2]));
}

function readZone(cursor: Cursor): number | null {
  const named = cursor.word('zone');
  return cursor.attempt(() => readOffset(cursor)) ?? (named && named.value * 60);
}

function readFigures(cursor: Cursor): number[] | null {
  const written = cursor.piece('clock') ?? cursor.piece('number', ({ key }) => /^\d\d?\.\d\d$/.test(key));
  if (written) return written.key.split(/\D/).map(Number);
  const hour = cursor.number(0, 23);
  if (hour === null) return null;
  if (cursor.word('hour') || cursor.piece('word', ({ key }) => key === 'h')) {
    const minute = cursor.number(0, 59);
    return minute === null ? null : [hour, minute];
  }
  const from = cursor.at;
  const half = cursor.word('half');
  cursor.at = from;
  return half?.isSure ? [hour] : null;
}

export function readClock(cursor: Cursor): Clock | null {
  const before = cursor.word('half');
  const [hour, minute = 0, second = 0] = readFigures(cursor) ?? [];
  if (hour === undefined || hour > 23 || minute > 59 || second > 59) return null;
  const half = before ?? cursor.word('half');
  cursor.word('suffix');
  return {
    hour: half && hour <= 12 ? (hour % 12) + half.value : hour,
    minute,
    second,
    offsetMinutes: readZone(cursor),
  };
}
