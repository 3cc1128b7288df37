import { isPhrase } from '../../extract/discussion/posts/words.ts';
import { remembering } from '../../extract/remembering.ts';
import { fold } from '../../greek/fold.ts';
import type { Erased } from './erased.ts';
import { tokenOfName } from './erased-accounts.ts';
import {
  ANYWHERE,
  MAX_PHRASE_WORDS,
  type PlacedWord,
  stemOf,
  tokenOfCalled,
  tokenOfDeclined,
  tokenOfFurniture,
  tokenOfPhrase,
  tokenOfStart,
  tokenOfWord,
  wordsIn,
} from './name-tokens.ts';

export type Span = [start: number, end: number];

interface Prose {
  text: string;
  words: PlacedWord[];
  isUsedAsWord(word: string): boolean;
}

const MAX_COMMON_NAME_WORDS = 4;
const CAPITAL = /^[\p{Lu}\p{Lo}]/u;
const WITHIN_NAME = /^(?:[ '’-]|\. ?)?$/;
const TITLE = /^(?:mrs?|ms|miss|dr|ο|η|του|τησ|τον|την)$/;
const GREETING =
  /^(?:thanks|thank you|thx|cheers|hi|hello|hey|dear|ευχαριστω|ευχαριστουμε|γεια σου|γεια|μπραβο|merci|salut|danke|gracias|hola|grazie|obrigad[oa]|спасибо|привет)$/;

/** Finds erased people's names in the text of one site, by their hashes. */
export class ErasedNames {
  readonly #has: Erased['hasToken'];
  readonly #sites: readonly string[];
  /** Other people's names, as stems. */
  readonly #spared: Set<string>;
  readonly #sparedStarts: Set<string>;
  readonly #isGreeting = remembering(isGreeting);
  readonly #stems = new Map<string, string>();

  /** A word of one of `sparedNames` is left wherever that whole name is written. */
  constructor(hasToken: Erased['hasToken'], sites: readonly string[], sparedNames: readonly string[] = []) {
    this.#has = hasToken;
    this.#sites = sites;
    const spared = sparedNames.map((name) => wordsIn(name).map(({ text }) => this.#stemOf(text)));
    this.#spared = new Set(spared.map((stems) => stems.join(' ')));
    this.#sparedStarts = new Set(spared.map(([first = '']) => first));
  }

  /** In an address or a script, an ordinary word is no name however it is written. */
  spansIn(text: string, isProse = true): Span[] {
    const words = wordsIn(text);
    let used: Set<string> | undefined;
    const isUsedAsWord = (word: string) => {
      used ??= new Set(words.map((one) => one.text));
      return used.has(word);
    };
    const prose = { text, words, isUsedAsWord };
    const spans: Span[] = [];
    for (let at = 0; at < words.length; at++) {
      const erased = this.#distinctAt(words, at) || (isProse ? this.#commonAt(prose, at) : 0);
      const spared = this.#sparedStarts.has(this.#stemOf(words[at]?.text ?? ''))
        ? this.#longestAt(words, at, (stems) => this.#spared.has(stems.join(' ')))
        : 0;
      if (erased > spared) spans.push([words[at]?.start ?? 0, words[at + erased - 1]?.end ?? 0]);
      at += Math.max(1, erased, spared) - 1;
    }
    return spans;
  }

  /** These three return a number of words. */
  #longestAt(words: PlacedWord[], at: number, isName: (stems: string[]) => boolean): number {
    const stems = words.slice(at, at + MAX_PHRASE_WORDS).map(({ text }) => this.#stemOf(text));
    while (stems.length > 0 && !isName(stems)) stems.pop();
    return stems.length;
  }

  #distinctAt(words: PlacedWord[], at: number): number {
    const word = words[at]?.text ?? '';
    if (!this.#has(tokenOfStart(this.#stemOf(word)))) return 0;
    const sites = [ANYWHERE, ...this.#sites];
    const inPhrase = this.#longestAt(words, at, (stems) => sites.some((site) => this.#has(tokenOfPhrase(site, stems))));
    return inPhrase || Number(sites.some((site) => this.#has(tokenOfWord(site, word))));
  }

  #commonAt({ text, words, isUsedAsWord }: Prose, at: number): number {
    const textAt = (index: number) => words[index]?.text ?? '';
    const gapBefore = (index: number) => text.slice(words[index - 1]?.end ?? 0, words[index]?.start);
    const isCalled =
      (gapBefore(at).endsWith('@') && (at === 0 || gapBefore(at) !== '@')) ||
      (/^,? $/.test(gapBefore(at)) && [textAt(at - 1), `${textAt(at - 2)} ${textAt(at - 1)}`].some(this.#isGreeting));
    const isLineStart = at === 0 || gapBefore(at).includes('\n');
    const isCapital = CAPITAL.test(textAt(at));
    const isCredited = /^(?:by|από)$/i.test(textAt(at - 1));
    if (!isCalled && !isCapital && !isLineStart && !isCredited) return 0;
    let length = 1;
    const goesOn = () => CAPITAL.test(textAt(at + length)) && WITHIN_NAME.test(gapBefore(at + length));
    while (length < MAX_COMMON_NAME_WORDS && goesOn()) length++;
    // A sentence begins with a capital whatever its first word, and two capitals in a row are some other name.
    const opensSentence = isLineStart || /[.!?]/.test(gapBefore(at));
    const followsName = gapBefore(at) === ' ' && CAPITAL.test(textAt(at - 1)) && !TITLE.test(fold(textAt(at - 1)));
    const standsAlone = isCapital && length === 1 && !opensSentence && !followsName;
    for (; length > 0; length--) {
      const name = text.slice(words[at]?.start, words[at + length - 1]?.end);
      const site = this.#sites.find(
        (one) => this.#has(tokenOfName(one, name)) || (length === 1 && this.#has(tokenOfDeclined(one, name))),
      );
      const after = gapBefore(at + length);
      const isAddressed = isCalled || (isLineStart && after === ' ' && isPhrase(textAt(at + length), 'says'));
      if (
        length === 1 &&
        (isAddressed || standsAlone) &&
        this.#sites.some((one) => this.#has(tokenOfCalled(one, name)))
      )
        return 1;
      if (site === undefined) continue;
      if (isAddressed || (isCredited && !isCapital)) return length;
      if (this.#has(tokenOfFurniture(site, name))) continue;
      if (isCredited || (isLineStart && (at + length === words.length || /^[,:]|\n/.test(after)))) return length;
      if (isCapital && !(opensSentence && isUsedAsWord(name.toLowerCase()))) return length;
    }
    return 0;
  }

  #stemOf(word: string): string {
    const stem = this.#stems.get(word) ?? stemOf(word);
    this.#stems.set(word, stem);
    return stem;
  }
}

function isGreeting(words: string): boolean {
  return words.length <= 12 && GREETING.test(fold(words));
}
