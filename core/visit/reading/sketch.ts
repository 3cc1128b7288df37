// Two fingerprints of a page's words: MinHash over four-word shingles (Broder), and a sum that ignores order and numbers.

import type { Sketch } from '../../model/pages/reading.ts';

const BIN_BITS = 6;
const MINIMA = 2 ** BIN_BITS;
const EMPTY = 2 ** 31 - 1;
const SHINGLE_WORDS = 4;
const SPACE = 0x20;
const ZERO = 0x30;
const NINE = 0x39;

/** MurmurHash3's finaliser. */
function mix(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** An empty bin borrows from a full one, chosen alike on every page (Shrivastava's optimal densification). */
function minimumOf(minima: Int32Array, bin: number): number {
  let from = bin;
  for (let attempt = 1; minima[from] === EMPTY; attempt++) from = mix(attempt * MINIMA + bin) & (MINIMA - 1);
  return minima[from] as number;
}

/** Returns the gist. Words are hashed where they lie, which spares a string for each. */
function hashWords(text: string, minima: Int32Array): number {
  const { length } = text;
  let shingle = 0;
  let gist = 0;
  for (let at = 0; at <= length; at++) {
    let word = 0;
    let hasDigit = false;
    for (; at < length; at++) {
      const code = text.charCodeAt(at);
      if (code <= NINE) {
        if (code <= SPACE) break;
        if (code >= ZERO) hasDigit = true;
      }
      word = (Math.imul(word ^ code, 0x01000193) + 1) | 0;
    }
    const mixed = mix(word);
    if (!hasDigit) gist = (gist + mixed) | 0;
    // A word has left the 32 bits after four shifts.
    shingle = (shingle << (32 / SHINGLE_WORDS)) ^ mixed;
    // One hash that is dealt into bins does the work of a hash for each minimum (Li, Owen and Zhang).
    const hash = mix(shingle);
    const bin = hash & (MINIMA - 1);
    if (hash >> BIN_BITS < (minima[bin] as number)) minima[bin] = hash >> BIN_BITS;
  }
  return gist;
}

/** Null for a text too short to hold a word. */
export function sketchOf(text: string): Sketch | null {
  if (!text) return null;
  const minima = new Int32Array(MINIMA).fill(EMPTY);
  const gist = hashWords(text, minima);
  // Sixteen bits of each are enough to tell whether two are the same.
  return { minima: Array.from(minima, (_, bin) => mix(minimumOf(minima, bin) + bin) & 0xffff), gist };
}
