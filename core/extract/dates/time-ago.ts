// "3 hours ago", "πριν από μία ώρα", "2 years, 3 months ago"

import type { Cursor, DateWord } from './cursor.ts';
import { UNITS } from './units.ts';

type Unit = (typeof UNITS)[number];
export type TimeAgo = Partial<Record<Unit, number>>;

const MAX_COUNT = 9999;
const MAX_PARTS = 3;

function readPart(cursor: Cursor): { count: number | null; unit: DateWord } | null {
  const counted = cursor.attempt(() => {
    const count = cursor.number(0, MAX_COUNT) ?? cursor.word('count')?.value;
    const unit = count === undefined ? null : cursor.word('unit');
    return unit && { count: count ?? null, unit };
  });
  if (counted) return counted;
  // "час назад"
  const unit = cursor.word('unit');
  return unit && unit.text.length > 2 ? { count: null, unit } : null;
}

export function readTimeAgo(cursor: Cursor): TimeAgo | null {
  if (cursor.word('now')) return { second: 0 };
  const from = cursor.at;
  const before = cursor.word('ago');
  const first = before ? cursor.after(() => readPart(cursor)) : readPart(cursor);
  if (!first) return null;
  const parts = [first];
  while (parts.length < MAX_PARTS) {
    const part = cursor.after(() => (cursor.pieces[cursor.at]?.kind === 'number' ? readPart(cursor) : null));
    if (!part) break;
    parts.push(part);
  }
  if (!before) cursor.mark('.');
  const ago = before ?? cursor.word('ago');
  // "3h" and "2d" say it with no further word, where they stand alone.
  const isTerse = first.count !== null && /^[hd]$/.test(first.unit.text) && cursor.isWholeText(from);
  const languages = ago?.meanings.map(({ language }) => language) ?? (isTerse ? ['en'] : []);
  const amounts: TimeAgo = {};
  for (const { count, unit } of parts) {
    const name = UNITS[unit.meanings.find(({ language }) => languages.includes(language))?.value ?? -1];
    if (!name) return null;
    // "Days ago" does not say how many.
    if (count === null && languages.includes('en')) return { year: 1 };
    amounts[name] = count ?? 1;
  }
  return amounts;
}
