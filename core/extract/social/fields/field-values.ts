// What a value of each kind looks like. "Location: #2" and "Created a list" have known labels, and are no fields.

import { findDate } from '../../dates/dates.ts';
import { mayHoldDate } from '../../dates/may-hold-date.ts';
import { wordsIn } from '../vocabulary/phrase-table.ts';
import { type FieldLabel, PHRASES } from '../vocabulary/words.ts';

/** Only where a date stands is asked for, so no day of capture is needed. */
const ANY_TIME = { language: null, capturedAt: Date.UTC(2100, 0), order: null };
const YEAR = /(?<!\d)(?:19|20)\d\d(?!\d)/;
/** "9 years 4 weeks", "12.03" and "8-noviembre", in any language. */
const COUNTED = /^\d/;
/** Room for a weekday, a time and an age. What is longer goes on with something else, such as the place of birth. */
const MAX_DATE_CHARS = 32;

export function dateIn(text: string): { start: number; end: number } | null {
  const year = YEAR.exec(text);
  const date = mayHoldDate(text) ? findDate(text, ANY_TIME) : null;
  return date ?? (year && { start: year.index, end: year.index + year[0].length });
}

const isDate = (value: string) => COUNTED.test(value) || dateIn(value.slice(0, 80)) !== null;
const hasLetter = (value: string) => /\p{L}/u.test(value);

const SHAPES: Partial<Record<FieldLabel, (value: string) => boolean>> = {
  joined: isDate,
  birthday: isDate,
  age: (value) => /^\D{0,10}\d{1,3}(?!\d)/.test(value),
  gender: (value) => /^[^\d:]{1,40}$/.test(value),
  phone: (value) => value.replace(/\D/g, '').length >= 5,
  location: hasLetter,
  name: hasLetter,
  nickname: (value) => hasLetter(value) && value.split(' ').length <= 4 && !value.includes(' / '),
  role: hasLetter,
  organisation: hasLetter,
};

export function fits(meaning: FieldLabel | null, value: string): boolean {
  if (!/[\p{L}\d]/u.test(value) || PHRASES.means(wordsIn(value), 'unset')) return false;
  return (meaning && SHAPES[meaning]?.(value)) ?? true;
}

/** A value without what runs on after it. */
export function trimmed(meaning: FieldLabel | null, value: string): string {
  if (meaning === 'email') return value.split(' ').find((word) => /.@.+\../.test(word)) ?? value;
  if (meaning === 'nickname') return value.replace(/ \[[^[\]]*\]$/, '');
  const isLongDate = (meaning === 'birthday' || meaning === 'joined') && value.length > MAX_DATE_CHARS;
  const end = isLongDate ? dateIn(value)?.end : undefined;
  return end && YEAR.test(value.slice(0, end)) && !/^,? ?\d/.test(value.slice(end)) ? value.slice(0, end) : value;
}
