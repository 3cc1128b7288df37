import { createHash } from 'node:crypto';
import { fold } from '../../greek/fold.ts';

/** Print views and excerpts agree on how a post begins, and differ in smilies, spacing and where they end. */
const MAX_LETTERS = 60;

/** Equal for one post's words at whatever address they are shown. Null for a post without words. */
export function fingerprintOf(text: string): number | null {
  const letters = fold(text.slice(0, 5 * MAX_LETTERS)).replace(/[^\p{L}\p{N}]+/gu, '');
  return letters ? createHash('sha1').update(letters.slice(0, MAX_LETTERS)).digest().readUIntBE(0, 6) : null;
}
