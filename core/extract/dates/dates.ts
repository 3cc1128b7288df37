import type { DateOrder } from '../../model/discussion.ts';

export interface DateSetting {
  /** The primary subtag that the page declares. It may be missing or wrong. */
  language: string | null;
  capturedAt: number;
  order: DateOrder | null;
}

export interface WrittenDate {
  /** ISO 8601: a day, or a day and a time. Null for one too vague to name a day, such as "3 years ago". */
  iso: string | null;
  /** Where it stands in the text. */
  start: number;
  end: number;
  /** What its own numbers prove, as 25/03/2020 does. */
  order: DateOrder | null;
}

const ISO_DAY = /\d{4}-\d\d-\d\d/;

/** A cheap test, true of every text in which `findDate` could find one. */
export function mayHoldDate(text: string): boolean {
  return ISO_DAY.test(text);
}

/** The first date in a short text, or in the value of an attribute such as `datetime`. */
export function findDate(text: string, _setting: DateSetting): WrittenDate | null {
  const match = ISO_DAY.exec(text);
  return match && { iso: match[0], start: match.index, end: match.index + match[0].length, order: null };
}
