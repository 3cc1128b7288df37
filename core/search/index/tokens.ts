// FTS4 folds no Greek, so it is given tokens in place of words. A token has two parts with a dot between them. A Greek
// one is the folded word and the place of its accent, `μελι·2`. Any other is a stem and an ending, `walk·ing`.

import { fold } from '../../greek/fold.ts';
import type { Form } from '../../greek/inflection.ts';
import { marksOf, stressPlace } from '../../greek/lexicon/accents.ts';
import { wordsOfName } from '../../greek/name-spotter.ts';
import { stem } from '../../greek/stem.ts';

/** Not ASCII, so FTS4 takes it for a letter; not a letter, so no word holds it. */
const DOT = '·';
/** Past this, a run of letters is a hash or the like, and its start tells it from others. */
const MAX_WORD_CHARS = 48;
const REMEMBERED_RUNS = 100_000;

export function foldWord(word: string): string {
  return fold(word).slice(0, MAX_WORD_CHARS).toWellFormed();
}

export function isGreek(word: string): boolean {
  return /^[α-ω]/.test(word);
}

/** Polytonic accents count as the one of today. */
function stressOf(word: string): number {
  const monotonic = word.normalize('NFD').replace(/[\u0300\u0342]/g, '\u0301');
  return stressPlace(marksOf(monotonic.replace(/(?!\u0301)\P{L}/gu, '').slice(0, MAX_WORD_CHARS)));
}

export function tokenOf(word: string): string {
  const folded = foldWord(word);
  if (isGreek(folded)) return folded + DOT + (stressOf(word) || '');
  const root = stem(folded);
  return root + DOT + folded.slice(root.length);
}

/** The folded word, with its stress if it is Greek. */
export function formOf(token: string): Form {
  const [first = '', second = ''] = token.split(DOT);
  return isGreek(token) ? { folded: first, stress: Number(second) } : { folded: first + second, stress: 0 };
}

/** Up to and including the dot. */
export function startOf(token: string): string {
  return token.slice(0, token.indexOf(DOT) + 1);
}

/** A pattern is a token, or the start of one followed by `*`. */
export function fits(token: string, pattern: string): boolean {
  return pattern.endsWith('*') ? token.startsWith(pattern.slice(0, -1)) : token === pattern;
}

/** Turns text into tokens with spaces between them. It remembers each run between spaces, since most come again. */
export class Tokenizer {
  readonly #runs = new Map<string, string>();
  readonly #onToken: (token: string) => void;

  /** `onToken` hears of each token at least once. */
  constructor(onToken: (token: string) => void = () => {}) {
    this.#onToken = onToken;
  }

  ofRun(run: string): string {
    const known = this.#runs.get(run);
    if (known !== undefined) return known;
    if (run.length > MAX_WORD_CHARS) return this.#tokenize(run);
    if (this.#runs.size === REMEMBERED_RUNS) this.#runs.clear();
    // In V8 a piece of a string keeps the whole of it alive, and a copy does not.
    const copy = structuredClone(run);
    const tokens = this.#tokenize(copy);
    this.#runs.set(copy, tokens);
    return tokens;
  }

  ofRuns(runs: readonly string[]): string {
    return runs.map((run) => this.ofRun(run)).join(' ');
  }

  #tokenize(run: string): string {
    const tokens = wordsOfName(run).map(tokenOf);
    for (const token of tokens) this.#onToken(token);
    return tokens.join(' ');
  }
}
