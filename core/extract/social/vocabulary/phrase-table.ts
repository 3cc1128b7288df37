import { fold } from '../../../greek/fold.ts';

/** For each meaning, its phrases by language, with commas between them. */
type WordList<Meaning extends string> = Record<Meaning, Record<string, string>>;

export interface Match<Meaning> {
  meaning: Meaning;
  /** The words that it covers, from `start` up to `end`. */
  start: number;
  end: number;
}

/** Chinese, Japanese and Korean are read a character at a time, since spaces do not mark their words. */
const WORD = /[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]|[^\P{L}\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]+|\d+/gu;
const NOT_ASCII = /[^ -~]/;
const NOT_ASCII_OR_GREEK = /[^ -~α-ω]/;

/** Folded words and numbers. */
export function wordsIn(text: string): string[] {
  const folded = NOT_ASCII.test(text) ? fold(text) : text.toLowerCase();
  // The class of all letters is slow to match, and most text has no need of it.
  return folded.match(NOT_ASCII_OR_GREEK.test(folded) ? WORD : /[a-zα-ω]+|\d+/g) ?? [];
}

const SHAPES = 2 ** 14;

/** From a word's length and three of its letters, which is far quicker than a Map's hash of them all. */
function shapeOf(word: string): number {
  const { length } = word;
  const ends = word.charCodeAt(0) * 31 + word.charCodeAt(length - 1);
  return ((ends * 31 + word.charCodeAt(length >> 1)) * 31 + length) & (SHAPES - 1);
}

export class PhraseTable<Meaning extends string> {
  readonly #meanings = new Map<string, Meaning[]>();
  /** The length of the longest phrase that starts with a word. */
  readonly #reach = new Map<string, number>();
  /** Whether any phrase starts with a word of that shape. Most words of a page need no other look. */
  readonly #mayStart = new Uint8Array(SHAPES);

  constructor(list: WordList<Meaning>, isWanted = (_language: string) => true) {
    for (const meaning in list) {
      const phrases = Object.entries(list[meaning]).flatMap(([language, all]) =>
        isWanted(language) ? all.split(',') : [],
      );
      for (const phrase of phrases) this.#add(wordsIn(phrase), meaning);
    }
  }

  #add(words: string[], meaning: Meaning): void {
    const [first = ''] = words;
    const phrase = words.join(' ');
    this.#meanings.set(phrase, [...(this.#meanings.get(phrase) ?? []), meaning]);
    this.#mayStart[shapeOf(first)] = 1;
    this.#reach.set(first, Math.max(words.length, this.#reach.get(first) ?? 0));
  }

  /** Whether any phrase starts with the word. */
  mayStart(word: string): boolean {
    return this.#reach.has(word);
  }

  /** The first meaning of the words as a whole. */
  meaningOf(words: readonly string[]): Meaning | null {
    return this.#meanings.get(words.join(' '))?.[0] ?? null;
  }

  means(words: readonly string[], meaning: Meaning): boolean {
    return this.#meanings.get(words.join(' '))?.includes(meaning) ?? false;
  }

  /** The known phrases among the words, left to right, the longest at each place. */
  find(words: readonly string[], wanted?: Meaning): Match<Meaning>[] {
    const matches: Match<Meaning>[] = [];
    for (let start = 0; start < words.length; start++) {
      const word = words[start] ?? '';
      const reach = this.#mayStart[shapeOf(word)] ? (this.#reach.get(word) ?? 0) : 0;
      for (let end = Math.min(words.length, start + reach); end > start; end--) {
        const meanings = this.#meanings.get(words.slice(start, end).join(' '));
        const meaning = meanings?.find((one) => wanted === undefined || one === wanted);
        if (!meaning) continue;
        matches.push({ meaning, start, end });
        start = end - 1;
        break;
      }
    }
    return matches;
  }

  mentions(words: readonly string[], meaning: Meaning): boolean {
    return this.find(words, meaning).length > 0;
  }
}
