// Cuts a line into words, free of the punctuation that people and programs put around addresses.

import { isAddress } from './entry.ts';
import { MAX_SEED_LENGTH } from './limits.ts';

/** Zero-width and direction marks come along unseen when text is copied. */
const INVISIBLE = /\p{Cf}/gu;
/** `](` is the middle of a Markdown link. */
const BETWEEN_WORDS = /[\s\p{Cc}"“”„«»<>]+|\]\(/u;
const OPENING = /^(?:[-–—•·▪◦‣●*+'‘’`({,;|=]|\[(?![\da-f]*:)|\d{1,6}\)|\d{1,6}\.(?=https?:|www\.|@))+/i;
const GLUED_LABEL = /^[\p{L}\d]+:(?=https?:\/)/u;
const CLOSING = ".,;:!?·'’`*|…";
const BRACKETS: Record<string, string> = { ')': '(', ']': '[', '}': '{' };
const SEPARATOR = /[,;|]/;

/** A closing bracket stays if the address opened it, as in /wiki/Paris_(mythology). */
function unwrap(word: string): string {
  if (word.length > MAX_SEED_LENGTH) return word;
  const text = word.replace(GLUED_LABEL, '').replace(OPENING, '');
  let end = text.length;
  for (; end > 0; end--) {
    const last = text.charAt(end - 1);
    const opening = BRACKETS[last];
    if (opening ? text.lastIndexOf(opening, end) > text.lastIndexOf(last, end - 2) : !CLOSING.includes(last)) break;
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
    .normalize('NFC')
    .replace(INVISIBLE, '')
    .split(BETWEEN_WORDS)
    .flatMap(splitAtSeparators)
    .map(unwrap)
    .filter(Boolean);
}
