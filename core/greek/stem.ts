import { stemmer as stemEnglish } from '@orama/stemmers/english';
import { stemmer as stemGreek } from '@orama/stemmers/greek';
import { fold } from './fold.ts';

/** No real word is longer, and the stemmers' patterns take quadratic time. */
const MAX_STEMMED_LETTERS = 40;

/** The stem of a folded Greek or English word, itself folded. Any other word is its own stem. */
export function stem(foldedWord: string): string {
  if (foldedWord.length > MAX_STEMMED_LETTERS) return foldedWord;
  if (/^[a-z]+$/.test(foldedWord)) return stemEnglish(foldedWord);
  // The Greek stemmer reads capitals only.
  if (/^[α-ω]+$/.test(foldedWord)) return fold(stemGreek(foldedWord.toUpperCase())) || foldedWord;
  return foldedWord;
}
