import { withLetters } from '../../core/words/address.ts';

/** For the eye only: no scheme, and Greek letters in place of their escapes. */
export function readableAddress(url: string): string {
  return withLetters(url.replace(/^https?:\/\//, '').replace(/^([^/]*)\/$/, '$1'));
}
