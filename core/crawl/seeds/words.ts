// Cuts a line into words, free of the punctuation that people and programs put around addresses.

import { isAddress } from './entry.ts';
import { MAX_SEED_LENGTH } from './limits.ts';

/** Zero-width and direction marks come along unseen when text is copied. */
const INVISIBLE = /\p{Cf}/gu;
/** `](` is the middle of a Markdown link. */
const BETWEEN_WORDS = /[\s\p{Cc}"“”„«»<>]+|\]\(/u;
const OPENING = /^(?:[-–—•·▪◦‣●*+'‘’`({,;|=]|\[(?![\da-f]*:)|\d{1,6}\)|\d{1,6}\.(?=https?:|www\.|@))+/i;
const CLOSING = ".,;:!?·'’`*|…";
const BRACKETS: Record<string, string> = { ')': '(', ']': '[', '}': '{' };
const SEPARATOR = /[,;|]/;

function countOf(character: string, text: string): number {
  return text.split(character).length - 1;
}

/** A closing bracket stays if the address opened it, as in /wiki/Paris_(mythology). */
function unwrap(word: string): string {
  const text = word.replace(OPENING, '');
  const unopened = new Map(
    Object.entries(BRACKETS).map(([closing, opening]) => [closing, countOf(closing, text) - countOf(opening, text)]),
  );
  let end = text.length;
  for (; end > 0; end--) {
    const last = text.charAt(end - 1);
    const surplus = unopened.get(last) ?? 0;
    if (surplus > 0) unopened.set(last, surplus - 1);
    else if (!CLOSING.includes(last)) break;
  }
  return text.slice(0, end);
}

/** A comma may belong to a path or a query. It separates when it stands before the path, or before another address. */
function splitAtSeparators(word: string): string[] {
  const [first = '', ...rest] = word.split(SEPARATOR);
  if (rest.length === 0) return [word];
  const isInPath = /[^/:][/?]/.test(first);
  if (!isInPath || rest.some((part) => isAddress(unwrap(part)))) return [first, ...rest];
  return [word];
}

export function wordsOf(line: string): string[] {
  return line
    .replace(INVISIBLE, '')
    .split(BETWEEN_WORDS)
    .flatMap(splitAtSeparators)
    .map((word) => (word.length > MAX_SEED_LENGTH ? word : unwrap(word.replace(/^[\p{L}\d]+:(?=https?:\/)/u, ''))))
    .filter(Boolean);
}
