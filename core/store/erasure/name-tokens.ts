// The tokens by which a name is known again in text.

import { fold, soundKey } from '../../greek/fold.ts';
import type { ErasureToken } from './erased.ts';
import { asSeen, tokenOfName } from './erased-accounts.ts';

const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]`;
const LETTER = String.raw`(?:(?!${UNSPACED})[\p{L}\p{M}\p{N}])`;
/** In a script without spaces, each character counts as a word. An invisible mark ends none. */
const WORD = new RegExp(String.raw`${UNSPACED}|${LETTER}(?:\p{Default_Ignorable_Code_Point}{0,8}${LETTER})*`, 'gu');
const GREEK = /\p{sc=Greek}/u;
const STARTS = 1_021;
const MIN_DECLINED_CHARS = 4;
const MIN_JOINED_CHARS = 8;

/** Enough for a mailbox or a phone number. */
export const MAX_PHRASE_WORDS = 8;
/** In the place of a site. */
export const ANYWHERE = '*';

export interface PlacedWord {
  /** As it is seen. */
  text: string;
  start: number;
  end: number;
}

export function wordsIn(text: string): PlacedWord[] {
  return Array.from(text.matchAll(WORD), ({ 0: word, index }) => ({
    text: /[^ -~ά-ώΑ-Ω]/.test(word) ? asSeen(word) : word,
    start: index,
    end: index + word.length,
  }));
}

/** One for a name's spellings and Greek cases: Νίκος, Νίκου and Niko; Μαρία and Marias. */
export function stemOf(word: string): string {
  const key = soundKey(word);
  return key.length < MIN_DECLINED_CHARS ? key.replace(/(?<=..)s$/, '') : key.replace(/(?:os|[oues])$/, '');
}

/** Spares most words every other test. A thousandth of all words share it, so it tells nothing of the name. */
export function tokenOfStart(stem: string): ErasureToken {
  let sum = 0;
  for (let at = 0; at < stem.length; at++) sum = (sum * 31 + stem.charCodeAt(at)) % STARTS;
  return `start ${sum}`;
}

export function tokenOfPhrase(site: string, stems: readonly string[]): ErasureToken {
  return `phrase ${site} ${stems.join(' ')}`;
}

export function tokenOfWord(site: string, word: string): ErasureToken {
  return `word ${site} ${fold(word)}`;
}

export function tokenOfDeclined(site: string, word: string): ErasureToken {
  return `declined ${site} ${fold(word).replace(/(?:οσ|ου|[οεσ])$/, '')}`;
}

/** For a word of a name that counts only where somebody is addressed by it, or it stands alone with a capital. */
export function tokenOfCalled(site: string, word: string): ErasureToken {
  return `called ${site} ${stemOf(word)}`;
}

/** Marks a name that the site also has in its menus, or that is part of somebody else's. */
export function tokenOfFurniture(site: string, name: string): ErasureToken {
  return `furniture ${site} ${fold(name)}`;
}

/**
 * For a name that means nothing else. Several words are found in any case and spelling, run together, and with the last
 * one first. One word has to match letter for letter, unless it is Greek.
 */
export function tokensOfDistinctName(site: string, name: string): ErasureToken[] {
  const words = wordsIn(name).map(({ text }) => text);
  if (words.length === 0 || words.length > MAX_PHRASE_WORDS) return [];
  const [stems, joined] = [words.map(stemOf), words.join('')];
  const isPhrase = words.length > 1 || GREEK.test(joined);
  const orders = isPhrase ? [stems, [...stems.slice(-1), ...stems.slice(0, -1)]] : [];
  const isWord = words.length === 1 || joined.length >= MIN_JOINED_CHARS;
  return [
    ...orders.flatMap((order) => [tokenOfStart(order[0] ?? ''), tokenOfPhrase(site, order)]),
    ...(isWord ? [tokenOfStart(stemOf(joined)), tokenOfWord(site, joined)] : []),
  ];
}

/** For a name that is also an ordinary word, and so counts only where it is written as a name. */
export function tokensOfCommonName(site: string, name: string): ErasureToken[] {
  const isDeclined = GREEK.test(name) && wordsIn(name).length === 1;
  return [tokenOfName(site, name), ...(isDeclined ? [tokenOfDeclined(site, name)] : [])];
}
