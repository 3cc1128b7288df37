/** Turns the chosen readings into scored terms. */
import type { OtherReading, PlacedTerm, Term } from '../../model/pages/term.ts';
import { withFinalSigma } from '../lexicon/accents.ts';
import { NO_NODE } from '../lexicon/trie.ts';
import type { Choice } from './choose.ts';
import { isStopword } from './stopwords.ts';
import type { Word, WordOrigin } from './word.ts';

const LANGUAGES: Record<WordOrigin, Term['language']> = { greek: 'el', english: 'en', other: 'und', name: 'und' };
/** The length of a word that scores one half. */
const HALF_SCORE_LETTERS = 4;
/** What is left of the score of a word that may be a mere piece of a longer one. */
const NESTED_SHARE = 0.5;
/** A reading that costs this much more than the chosen one is not worth showing. */
const SHOWN_NATS = 8;

/** Each term scores from 0 to 1 by its length, and less if it only occurs nested inside a longer word. */
export function termsOf(choices: Choice[]): Term[] {
  const found = choices.flatMap((choice) =>
    choice.reading.words.map((word) => ({ choice, word, text: textOf(choice, word), nested: isNested(choice, word) })),
  );
  const free = new Set(found.filter(({ nested }) => !nested).map(({ text }) => text));
  return found.map(({ choice: { token }, word, text }) => {
    const score = (text.length / (text.length + HALF_SCORE_LETTERS)) * (free.has(text) ? 1 : NESTED_SHARE);
    return {
      source: token.text.slice(word.start, word.end),
      word: text,
      language: LANGUAGES[word.origin],
      part: token.part,
      stopword: isStopword(text),
      score: Math.round(score * 100) / 100,
    };
  });
}

export function placedTermsOf(choices: Choice[]): PlacedTerm[] {
  const places = choices.flatMap((choice) =>
    choice.reading.words.map((word) => ({
      start: choice.token.start + word.start,
      end: choice.token.start + word.end,
      others: otherReadings(choice, word),
    })),
  );
  return termsOf(choices).map((term, index) => ({ ...term, start: 0, end: 0, others: [], ...places[index] }));
}

/** An accent that the URL itself carries is never second-guessed. */
function textOf({ token }: Choice, word: Word): string {
  const source = token.text.slice(word.start, word.end);
  if (word.origin !== 'greek') return source;
  const lower = source.toLowerCase();
  return /[άέήίόύώΐΰἀ-ῼ]/.test(lower) && !/[a-z\d]/.test(lower) ? withFinalSigma(lower) : word.greek;
}

/** The words of a reading that share letters with `word`, found by bisection since a token may hold thousands. */
function overlapping(words: Word[], word: Word): Word[] {
  let [low, high] = [0, words.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((words[middle]?.end ?? 0) > word.start) high = middle;
    else low = middle + 1;
  }
  while ((words[high]?.start ?? Infinity) < word.end) high++;
  return words.slice(low, high);
}

function isNested({ readings, reading }: Choice, word: Word): boolean {
  if (reading.words.length === 1) return false;
  const holdsWord = ({ start, end, node, origin }: Word) =>
    (node !== NO_NODE || origin === 'english') &&
    start <= word.start &&
    end >= word.end &&
    end - start > word.end - word.start;
  return readings.some(({ words }) => overlapping(words, word).some(holdsWord));
}

function otherReadings(choice: Choice, word: Word): OtherReading[] {
  const others = new Map<string, OtherReading>();
  for (const { words, cost } of choice.readings) {
    const rivals = overlapping(words, word);
    const [first] = rivals;
    if (!first || first.origin === 'name' || cost > choice.reading.cost + SHOWN_NATS) continue;
    const text = rivals.map((rival) => textOf(choice, rival)).join(' ');
    if (!others.has(text)) others.set(text, { word: text, language: LANGUAGES[first.origin] });
  }
  others.delete(textOf(choice, word));
  return [...others.values()];
}
