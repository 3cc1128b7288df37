import { createHmac } from 'node:crypto';
import type { Reader } from './database.ts';

/** Hashes under the project's own key, so that nobody without the project can test a guess against a result. */
export function keyedHasher(database: Reader, purpose: 'pseudonym' | 'erased'): (text: string) => string {
  const key = `${purpose} ${database.value<string>('SELECT key FROM secret')}`;
  return (text) => createHmac('sha256', key).update(text).digest('hex');
}
