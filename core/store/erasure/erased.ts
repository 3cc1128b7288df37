// What is left of erased people: keyed hashes, by which Parea knows them again and from which nobody can read them.

import { z } from 'zod';
import { remembering } from '../../extract/remembering.ts';
import { looseAddress, pageOfAddress } from '../../url/normalise.ts';
import type { Reader } from '../database.ts';
import type { Writer } from '../disk/committer.ts';
import { hasherWith, keyedHasher, secretFor } from '../secret.ts';
import { Setting } from '../settings.ts';

type AboutAddress = 'at' | 'beneath' | 'id' | 'namesake';
type AboutName = 'name' | 'declined' | 'called' | 'furniture' | 'word' | 'phrase' | 'start';

/** The plain text of one hash. Only erasures in formats 1 to 3 made a `body`: the digest of a page that named them. */
export type ErasureToken = `${AboutAddress | AboutName | 'key' | 'mbox' | 'post' | 'body'} ${string}`;

export function tokenAt(address: string): ErasureToken {
  return `at ${looseAddress(address)}`;
}

/** Stands for an address and all that lies beneath it, as `/maria` does for `/maria/photos` and `/maria?tab=2`. */
export function tokenBeneath(address: string): ErasureToken {
  return `beneath ${looseAddress(address)}`;
}

/** Every token that covers a normalised address. */
export function tokensCovering(address: string): ErasureToken[] {
  const page = pageOfAddress(address);
  const loose = looseAddress(page);
  const above = [...loose.matchAll(/[/?&]|$/g)].map(({ index }): ErasureToken => `beneath ${loose.slice(0, index)}`);
  return [...new Set([tokenAt(address), tokenAt(page)]), ...above];
}

export interface Erased {
  isEmpty: boolean;
  /** Whether a normalised address, or an account's key, is an erased person's. */
  has(address: string): boolean;
  hasToken(token: ErasureToken): boolean;
}

/** No name under `.invalid` ever resolves. */
export const BLANK_ORIGIN = 'https://erased.invalid/';

/** Stands in for the address of a page that was an erased person's. */
export function blankAddress(pageId: number): string {
  return `${BLANK_ORIGIN}${pageId}`;
}

export function erasedBy(hasToken: Erased['hasToken']): Erased {
  return { isEmpty: false, hasToken, has: (address) => tokensCovering(address).some(hasToken) };
}

/** Ask again after an erasure. */
export function erasedAddresses(database: Reader): Erased {
  if (database.value('SELECT 1 FROM erased') === undefined) {
    return { isEmpty: true, has: () => false, hasToken: () => false };
  }
  const hash = keyedHasher(database, 'erased');
  return erasedBy((token) => database.value('SELECT 1 FROM erased WHERE hash = ?', [hash(token)]) !== undefined);
}

/** What a thread needs to know erased people again. It never goes to another machine. */
export interface ErasedHashes {
  secret: string;
  /** With a comma between. */
  hashes: string;
  /** As `erasureCount` was. */
  erasures: number;
}

/** Null in a project that has had no erasure. */
export function erasedHashes(database: Reader): ErasedHashes | null {
  const erasures = erasureCount(database);
  if (erasures === 0) return null;
  const hashes = database.value<string>('SELECT group_concat(hash) FROM erased') ?? '';
  return { secret: secretFor(database, 'erased'), hashes, erasures };
}

/** For somebody who has not been erased yet. */
export function hashesOf(database: Reader, tokens: readonly ErasureToken[]): ErasedHashes {
  const secret = secretFor(database, 'erased');
  return { secret, hashes: tokens.map(hasherWith(secret)).join(), erasures: 0 };
}

export function erasedFrom({ secret, hashes }: ErasedHashes): Erased {
  const [hash, known] = [hasherWith(secret), new Set(hashes.split(','))];
  const erased = erasedBy(remembering((token) => known.has(hash(token))));
  return { ...erased, has: remembering(erased.has) };
}

/** `erasedFrom` for a thread, which keeps its answers from page to page: a site's menus ask the same on each. */
export function keepingErased(): typeof erasedFrom {
  let last: { hashes: string; erased: Erased } | undefined;
  return (given) => {
    if (last?.hashes !== given.hashes) last = { hashes: given.hashes, erased: erasedFrom(given) };
    return last.erased;
  };
}

export function rememberErased(writer: Writer, tokens: Iterable<ErasureToken>): void {
  const hash = keyedHasher(writer, 'erased');
  for (const token of tokens) writer.run('INSERT OR IGNORE INTO erased VALUES (?)', [hash(token)]);
}

const countedErasures = new Setting('erasures', z.number().default(0));

/** Grows with every erasure, and is 0 before the first. Formats 1 to 3 kept no count. */
export function erasureCount(database: Reader): number {
  return database.value('SELECT 1 FROM erased') === undefined ? 0 : 1 + countedErasures.read(database);
}

export function countErasure(writer: Writer): void {
  countedErasures.write(writer, countedErasures.read(writer) + 1);
}

/** The versions whose copies the database has let go or replaced, and the other files have not yet. */
export const unfinishedErasure = new Setting('unfinished-erasure', z.array(z.number()).nullable().default(null));

export function noteUnfinishedErasure(writer: Writer, versionIds: number[]): void {
  unfinishedErasure.write(writer, [...(unfinishedErasure.read(writer) ?? []), ...versionIds]);
}

const ids = z.array(z.number()).default([]);

/** What is left to do once the hashes are stored. It holds only ids. */
export const uncut = new Setting(
  'uncut',
  z
    .object({
      /** Those whose copies may still show an erased person. */
      versionIds: ids,
      ownPageIds: ids,
      /** Other people's pages whose addresses name them. */
      namingPageIds: ids,
      /** Unread pages, to which maybe only they have linked. */
      targetIds: ids,
    })
    .nullable()
    .default(null),
);

export type Uncut = NonNullable<ReturnType<typeof uncut.read>>;

/** How many of `uncut.versionIds` are done. */
export const cutSoFar = new Setting('cut-so-far', z.number().default(0));

export function noteUncut(writer: Writer, more: Partial<Uncut>): void {
  const due = uncut.read(writer);
  const joined = (list: keyof Uncut) => [...(due?.[list] ?? []), ...(more[list] ?? [])];
  uncut.write(writer, {
    versionIds: joined('versionIds'),
    ownPageIds: joined('ownPageIds'),
    namingPageIds: joined('namingPageIds'),
    targetIds: joined('targetIds'),
  });
}

export function isErasureUnfinished(database: Reader): boolean {
  return uncut.read(database) !== null || unfinishedErasure.read(database) !== null;
}
