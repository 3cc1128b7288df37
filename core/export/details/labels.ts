import { wordsIn } from '../../extract/social/vocabulary/phrase-table.ts';
import { LABELS } from '../../extract/social/vocabulary/words.ts';

/** Between a label and its value there is room for "in Volos on the". */
const MAX_WORDS_BEFORE = 6;
const MAX_CHARS_BEFORE = 80;
const PICTURES = { phone: /[☎📞📱]/u, birthday: /🎂/u };

/** Whether the last words of a text say, in any language that Parea knows, what comes next. */
export function endsInLabel(text: string, label: 'phone' | 'birthday'): boolean {
  const ending = text.slice(-MAX_CHARS_BEFORE);
  return PICTURES[label].test(ending) || LABELS.mentions(wordsIn(ending).slice(-MAX_WORDS_BEFORE), label);
}
