// Which indexed words a typed word stands for.

import { soundKey } from '../../greek/fold.ts';
import { casesOf } from '../../greek/name-spotter.ts';
import { occurs } from '../index/postings.ts';
import type { TextIndex } from '../index/text-index.ts';
import { anyFormOf, foldWord, isGreek, tokenOf, wordOf } from '../index/tokens.ts';

export interface Spellings {
  /** Patterns for every form of the word, in either script. */
  forms: string[];
  /** The tokens of the very form that was typed, which score higher. */
  exact: string[];
}

/** The endings of Greek nouns and adjectives, by sound. */
const ENDINGS = ['os', 'as', 'is', 'es', 'us', 'on', 'a', 'e', 'i', 'o', 'u'];
const MIN_ROOT_LETTERS = 3;
const MIN_COMPLETED_LETTERS = 2;
const MAX_COMPLETIONS = 12;

/** Greeklish has no stemmer, so a form that no page has is tried with the other endings. */
function otherCases(sound: string): string[] {
  const ending = ENDINGS.find((one) => sound.endsWith(one) && sound.length >= MIN_ROOT_LETTERS + one.length);
  return ending ? ENDINGS.map((other) => sound.slice(0, -ending.length) + other) : [];
}

/** The stemmer parts some cases of one word, such as Μαρία and Μαρίας, so they are looked up by sound as well. */
function casesInIndex({ vocabulary }: TextIndex, folded: string): string[] {
  return vocabulary.tokensSounding(folded.length > MIN_ROOT_LETTERS ? casesOf(folded) : [soundKey(folded)]);
}

function joined(stems: string[], tokens: string[]): string[] {
  return [...new Set([...stems, ...tokens.filter((token) => !stems.includes(anyFormOf(token)))])];
}

function finished(index: TextIndex, folded: string): Spellings {
  const token = tokenOf(folded);
  const own = anyFormOf(token);
  if (isGreek(folded)) {
    // Greek is spelt as it was typed: φίλο is not φύλλο.
    const root = folded.slice(0, Math.max(MIN_ROOT_LETTERS, folded.length - 2));
    const cases = casesInIndex(index, folded).filter((one) => !isGreek(one) || wordOf(one).startsWith(root));
    return { forms: joined([own], cases), exact: [token] };
  }
  const sound = soundKey(folded);
  const greek = index.vocabulary.tokensSounding([sound]).filter(isGreek);
  // Two Latin spellings are one word only if a Greek word sounds like both: `latter` is not `later`.
  if (greek.length > 0) {
    return { forms: joined([own, ...greek.map(anyFormOf)], casesInIndex(index, folded)), exact: [token, ...greek] };
  }
  const inflected = occurs(index, own) ? [] : index.vocabulary.tokensSounding(otherCases(sound));
  return { forms: joined([own, ...inflected.filter(isGreek).map(anyFormOf)], []), exact: [token] };
}

function completions({ vocabulary }: TextIndex, folded: string): string[] {
  if (isGreek(folded)) return [`${folded}*`];
  const greekAfter = (sound: string) => vocabulary.tokensBeginning(sound, MAX_COMPLETIONS).filter(isGreek);
  const greek = greekAfter(soundKey(folded));
  // The last letter may be half of a pair, as the `o` of `ou`.
  const tokens = greek.length > 0 || !/[aeocptkmn]$/.test(folded) ? greek : greekAfter(soundKey(folded.slice(0, -1)));
  return [`${folded}*`, ...new Set(tokens.map(anyFormOf))];
}

/** An unfinished word that no page has stands for the words that begin so. */
export function spellingsOf(index: TextIndex, word: string, unfinished: boolean): Spellings {
  const folded = foldWord(word);
  const spellings = finished(index, folded);
  if (!unfinished || folded.length < MIN_COMPLETED_LETTERS) return spellings;
  if (spellings.forms.some((form) => occurs(index, form))) return spellings;
  return { forms: completions(index, folded), exact: [] };
}

/** A word of a name in its cases and spellings, but not its whole stem: Μαρία is not Μάριος. */
export function nameForms({ vocabulary }: TextIndex, word: string): string[] {
  const folded = foldWord(word);
  return /[a-zα-ω]/.test(folded) ? vocabulary.tokensSounding(casesOf(folded)) : [tokenOf(folded)];
}
