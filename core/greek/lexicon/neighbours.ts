import { STEPS_PER_NAT } from './trie.ts';

/** About three slots for each pair, so that probes are short. */
export const PAIR_SLOTS = 2 ** 19;

/** The slot that holds two words' fingerprint, or the empty one where it belongs. Words are known by trie node. */
export function findPair(table: Uint32Array, first: number, second: number): { slot: number; fingerprint: number } {
  const mixed = Math.imul(first, 0x9e3779b1);
  const fingerprint = Math.imul(mixed ^ (mixed >>> 15) ^ second, 0x85ebca6b) >>> 0 || 1;
  let slot = Math.floor(fingerprint / (2 ** 32 / PAIR_SLOTS));
  while (table[slot] && table[slot] !== fingerprint) slot = (slot + 1) % PAIR_SLOTS;
  return { slot, fingerprint };
}

/** Greek shows case, number and gender in its endings, so an ending stands in for a part of speech. */
export function endingOf(word: string): string {
  return `-${word.slice(-2)}`;
}

/** Which Greek words go together: pairs that were seen, and how well each class of word follows each other. */
export class Neighbours {
  private readonly classes: Map<string, number>;

  /** A class is one very common word, or an ending. Class 0 is all the rest. */
  constructor(
    private readonly pairs: Uint32Array,
    classNames: string[],
    private readonly agreements: Int8Array,
  ) {
    this.classes = new Map(classNames.map((name, index) => [name, index]));
  }

  classOf(word: string): number {
    return this.classes.get(word) ?? this.classes.get(endingOf(word)) ?? 0;
  }

  /** Pointwise mutual information: positive where the second class follows the first more often than by chance. */
  agreement(firstClass: number, secondClass: number): number {
    return (this.agreements[firstClass * this.classes.size + secondClass] ?? 0) / STEPS_PER_NAT;
  }

  wereSeenTogether(firstNode: number, secondNode: number): boolean {
    return this.pairs[findPair(this.pairs, firstNode, secondNode).slot] !== 0;
  }
}
