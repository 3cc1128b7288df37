import { dateIn } from '../../extract/social/fields/field-values.ts';
import { endsInLabel } from './labels.ts';

const NUMBER = /\d+/g;
/** A date may open with its month, and takes no more than this after its first number. */
const [CHARS_BEFORE, CHARS_AFTER] = [12, 32];

/** Hides each date that the words before it call a birth's. */
export function withoutBirthdays(text: string): string {
  let [kept, from] = ['', 0];
  for (const { index } of text.matchAll(NUMBER)) {
    if (index < from || !endsInLabel(text.slice(from, index), 'birthday')) continue;
    const start = Math.max(from, index - CHARS_BEFORE);
    const date = dateIn(text.slice(start, index + CHARS_AFTER));
    if (!date) continue;
    kept += `${text.slice(from, start + date.start)}[birthday]`;
    from = start + date.end;
  }
  return kept + text.slice(from);
}
