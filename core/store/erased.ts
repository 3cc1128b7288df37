// What is left of erased people: keyed hashes, by which Parea knows them again and from which nobody can read them.

import { z } from 'zod';
import { looseAddress, pageOfAddress } from '../url/normalise.ts';
import type { Writer } from './committer.ts';
import type { Reader } from './database.ts';
import { keyedHasher } from './secret.ts';
import { Setting } from './settings.ts';

/** The plain text of one hash. */
export type Token = `${'at' | 'beneath' | 'mbox' | 'name' | 'id' | 'body'} ${string}`;

export function tokenAt(address: string): Token {
  return `at ${looseAddress(address)}`;
}

/** Stands for an address and all that lies beneath it, as `/maria` does for `/maria/photos` and `/maria?tab=2`. */
export function tokenBeneath(address: string): Token {
  return `beneath ${looseAddress(address)}`;
}

/** Every token that covers a normalised address. */
export function tokensCovering(address: string): Token[] {
  const page = pageOfAddress(address);
  const loose = looseAddress(page);
  const above = [...loose.matchAll(/[/?&]|$/g)].map(({ index }): Token => `beneath ${loose.slice(0, index)}`);
  return [...new Set([tokenAt(address), tokenAt(page)]), ...above];
}

export interface Erased {
  isEmpty: boolean;
  /** Whether a normalised address, or an account's key, is an erased person's. */
  has(address: string): boolean;
  hasToken(token: Token): boolean;
}

/** Stands in for the address of a page that was an erased person's. No name under `.invalid` ever resolves. */
export function blankAddress(pageId: number): string {
  return `https://erased.invalid/${pageId}`;
}

/** Ask again after an erasure. */
export function erasedAddresses(database: Reader): Erased {
  if (database.value('SELECT 1 FROM erased') === undefined) {
    return { isEmpty: true, has: () => false, hasToken: () => false };
  }
  const hash = keyedHasher(database, 'erased');
  const hasToken = (token: Token) => database.value('SELECT 1 FROM erased WHERE hash = ?', [hash(token)]) !== undefined;
  return { isEmpty: false, hasToken, has: (address) => tokensCovering(address).some(hasToken) };
}

export function rememberErased(writer: Writer, tokens: Iterable<Token>): void {
  const hash = keyedHasher(writer, 'erased');
  for (const token of tokens) writer.run('INSERT OR IGNORE INTO erased VALUES (?)', [hash(token)]);
}

/** Grows with every erasure. */
export function erasedCount(database: Reader): number {
  return database.value<number>('SELECT count(*) FROM erased') ?? 0;
}

/** The versions whose copies the database has let go, and the other files have not yet. */
export const unfinishedErasure = new Setting('unfinished-erasure', z.array(z.number()).nullable().default(null));

export function noteUnfinishedErasure(writer: Writer, versionIds: number[]): void {
  unfinishedErasure.write(writer, [...(unfinishedErasure.read(writer) ?? []), ...versionIds]);
}
