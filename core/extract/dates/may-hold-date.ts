import { foldDateWord, MAX_CHARS, WORD_PATTERN, withPlainDigits } from './pieces.ts';
import { DICTIONARY, MIN_LONE_WEEKDAY_CHARS, type Sense } from './words.ts';

const IN_FIGURES = /\d[./-] ?\d\d?[./-] ?\d|\d[:h]\d\d|^\s*1\d{9}|\d ?[hd]\b/i;
const WORD = new RegExp(WORD_PATTERN, 'gu');
const ASCII_WORD = /[a-z]+/g;
const NOT_ASCII = /[^\t-~]/;

/** The longest word of each phrase with one of these senses. */
function keyWordsOf(senses: Sense[], minChars = 1): ReadonlySet<string> {
  const phrases = [...DICTIONARY].filter(
    ([phrase, meanings]) => phrase.length >= minChars && meanings.some(({ sense }) => senses.includes(sense)),
  );
  const longest = (words: string[]) => words.reduce((best, word) => (word.length >= best.length ? word : best), '');
  return new Set(phrases.map(([phrase]) => longest(phrase.split(' ').filter((word) => /\p{L}/u.test(word)))));
}

const WITH_A_NUMBER = keyWordsOf(['ago', 'now', 'daysBack', 'weekday', 'month']);
const WITHOUT_A_NUMBER = new Set([
  ...keyWordsOf(['ago', 'now', 'daysBack']),
  ...keyWordsOf(['weekday'], MIN_LONE_WEEKDAY_CHARS),
]);

/** A cheap test, true of every text in which `findDate` could find one. */
export function mayHoldDate(whole: string): boolean {
  const written = whole.slice(0, MAX_CHARS);
  const isAscii = !NOT_ASCII.test(written);
  const text = isAscii ? written : withPlainDigits(written);
  const hasDigit = /\d/.test(text);
  if (hasDigit && IN_FIGURES.test(text)) return true;
  const words = isAscii ? text.toLowerCase().match(ASCII_WORD) : text.match(WORD)?.map(foldDateWord);
  return (words ?? []).some((word) => (hasDigit ? WITH_A_NUMBER : WITHOUT_A_NUMBER).has(word));
}
