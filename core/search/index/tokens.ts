// FTS4 folds no Greek, so it is given tokens in place of words. A token is a stem, a dot and an ending: `φιλ·οι`.
// One index then serves both searches: `φιλ·*` finds every form of the word, and `φιλ·οι` only that form.

import { fold } from '../../greek/fold.ts';
import { wordsOfName } from '../../greek/name-spotter.ts';
import { stem } from '../../greek/stem.ts';

/** Not ASCII, so FTS4 takes it for a letter; not a letter, so no word holds it. */
const DOT = '·';
/** Past this, a run of letters is a hash or the like, and its start tells it from others. */
const MAX_WORD_CHARS = 48;

export function foldWord(word: string): string {
  return fold(word).slice(0, MAX_WORD_CHARS).toWellFormed();
}

export function tokenOf(folded: string): string {
  const root = stem(folded);
  return root + DOT + folded.slice(root.length);
}

export function wordOf(token: string): string {
  return token.replace(DOT, '');
}

/** A pattern is a token, or the start of one followed by `*`. This one finds every form of the token's word. */
export function anyFormOf(token: string): string {
  return `${token.slice(0, token.indexOf(DOT) + 1)}*`;
}

export function fits(token: string, pattern: string): boolean {
  return pattern.endsWith('*') ? token.startsWith(pattern.slice(0, -1)) : token === pattern;
}

export function isGreek(word: string): boolean {
  return /^[α-ω]/.test(word);
}

/** The tokens of some text. `onWord` hears of each. */
export function tokensOf(text: string, onWord?: (folded: string, token: string) => void): string[] {
  return wordsOfName(text).map((word) => {
    const folded = foldWord(word);
    const token = tokenOf(folded);
    onWord?.(folded, token);
    return token;
  });
}
