import { STEPS_PER_NAT } from './trie.ts';

/** The symbol before a word's first letter and after its last. */
export const WORD_EDGE = 26;
export const SYMBOLS = 27;
/** A context is the last three symbols, as a number in base 27. */
export const CONTEXTS = SYMBOLS ** 3;
export const START_CONTEXT = CONTEXTS - 1;

export function contextAfter(context: number, symbol: number): number {
  return (context * SYMBOLS + symbol) % CONTEXTS;
}

/** How much a string looks like a word of some language, by its letter 4-grams. */
export class LetterModel {
  constructor(private readonly steps: Uint8Array) {}

  cost(context: number, symbol: number): number {
    return (this.steps[context * SYMBOLS + symbol] ?? 0) / STEPS_PER_NAT;
  }
}
