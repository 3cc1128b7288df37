// Answers that are neither believed nor dismissed yet. They are kept as hashes, so a paused check holds nobody's words.

import type { CheckReason } from '../../model/harvest/check.ts';
import type { Reader } from '../../store/database.ts';
import { believedJson, type DoubtRow, doubtRows } from '../../store/harvest/refresh/doubts.ts';
import type { Signs } from './signs.ts';

/** A page that came in answer. `signs` is null if there is nothing to compare it with. */
export interface Likeness {
  signs: Signs | null;
  gist: number;
  /** Tells the page, as it last was, from other pages. */
  was: number;
}

export type DoubtedAnswer =
  | ({ kind: 'page'; obstacle: CheckReason | null } & Likeness)
  /** `end` is null if the redirects led to no page. */
  | { kind: 'redirect'; end: Likeness | null }
  | { kind: 'gone' | 'refused'; status: number | null };

export interface Doubt extends Omit<DoubtRow, 'answer'> {
  answer: DoubtedAnswer;
}

export function readDoubts(database: Reader): Doubt[] {
  return doubtRows(database).map((row) => ({ ...row, answer: JSON.parse(row.answer) }));
}

export function believedAnswer(database: Reader, pageId: number): DoubtedAnswer | undefined {
  const answer = believedJson(database, pageId);
  return answer ? JSON.parse(answer) : undefined;
}
