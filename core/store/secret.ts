import { createHmac } from 'node:crypto';
import type { Reader } from './database.ts';

type Purpose = 'pseudonym' | 'erased' | 'deleted';

export function secretFor(database: Reader, purpose: Purpose): string {
  return `${purpose} ${database.value<string>('SELECT key FROM secret')}`;
}

export function hasherWith(secret: string): (text: string) => string {
  return (text) => createHmac('sha256', secret).update(text).digest('hex');
}

/** Hashes under the project's own key, so that nobody without the project can test a guess against a result. */
export function keyedHasher(database: Reader, purpose: Purpose): (text: string) => string {
  return hasherWith(secretFor(database, purpose));
}
