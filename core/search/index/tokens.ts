// FTS4 folds no Greek, so it is given tokens in place of words. A token is a stem, a dot and an ending: `φιλ·οι`.
// One index then serves both searches: `φιλ·*` finds every form of the word, and `φιλ·οι` only that form.

import { fold } from '../../greek/fold.ts';
import { wordsOfName } from '../../greek/name-spotter.ts';
import { stem } from '../../greek/stem.ts';

/** Not ASCII, so FTS4 takes it for a letter; not a letter, so no word holds it. */
const DOT = '·';
/** Past this, a run of letters is a hash or the like, and its start tells it from others. */
const MAX_WORD_CHARS = 48;
const REMEMBERED_RUNS = 200_000;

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

/** Turns text into tokens. Stemming is the costly part, so it remembers what each run between spaces gave. */
export class Tokeniser {
  readonly #tokensOfRuns = new Map<string, string>();
  readonly #onWord: ((folded: string, token: string) => void) | undefined;

  /** `onWord` hears of every word at least once. */
  constructor(onWord?: (folded: string, token: string) => void) {
    this.#onWord = onWord;
  }

  /** The tokens of each run, with spaces between them. */
  runsOf(text: string): string[] {
    return text.split(' ').map((run) => this.tokensOf(run));
  }

  tokensOf(run: string): string {
    return this.#tokensOfRuns.get(run) ?? this.#learn(run);
  }

  #learn(slice: string): string {
    // A copy, because a slice would keep its whole page in memory.
    const run = Buffer.from(slice).toString();
    const tokens = wordsOfName(run).map((word) => {
      const folded = foldWord(word);
      const token = tokenOf(folded);
      this.#onWord?.(folded, token);
      return token;
    });
    const joined = tokens.join(' ');
    if (this.#tokensOfRuns.size >= REMEMBERED_RUNS) this.#tokensOfRuns.clear();
    if (run.length <= MAX_WORD_CHARS) this.#tokensOfRuns.set(run, joined);
    return joined;
  }
}
