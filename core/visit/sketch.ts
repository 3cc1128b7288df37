// Two fingerprints of a page's words: MinHash over four-word shingles (Broder), and a sum that ignores order and numbers.

import type { Sketch } from '../model/reading.ts';

const MINIMA = 64;
const SHINGLE_WORDS = 4;

/** MurmurHash3's finaliser. */
function mix(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

const MULTIPLIERS = Int32Array.from({ length: MINIMA }, (_, index) => mix(index + 1) | 1);

function isDigit(code: number): boolean {
  return code >= 0x30 && code <= 0x39;
}

/** Null for a text too short to hold a word. Words are hashed where they lie, which spares a string for each. */
export function sketchOf(text: string): Sketch | null {
  if (!text) return null;
  const minima = new Int32Array(MINIMA).fill(2 ** 31 - 1);
  let [word, shingle, gist, hasDigit] = [0, 0, 0, false];
  for (let at = 0; at <= text.length; at++) {
    const code = at < text.length ? text.charCodeAt(at) : 0;
    if (code > 0x20) {
      word = Math.imul(word ^ code, 0x01000193) + 1;
      hasDigit ||= isDigit(code);
      continue;
    }
    if (!hasDigit) gist = (gist + mix(word)) | 0;
    // A word has left the 32 bits after four shifts.
    shingle = (shingle << (32 / SHINGLE_WORDS)) ^ mix(word);
    const hash = mix(shingle);
    for (let index = 0; index < MINIMA; index++) {
      const value = Math.imul(hash, MULTIPLIERS[index] as number);
      if (value < (minima[index] as number)) minima[index] = value;
    }
    word = 0;
    hasDigit = false;
  }
  // Sixteen bits of each are enough to tell whether two are the same.
  return { minima: Array.from(minima, (minimum) => mix(minimum) & 0xffff), gist };
}
