// How a later page may show an erased person without the addresses that they had.

import { profileIdOf } from '../extract/social/profile-id.ts';
import { foldName } from '../greek/fold.ts';
import { type AccountKey, addressOfKey } from '../model/claims.ts';
import { siteOf } from '../url/site.ts';
import type { Token } from './erased.ts';

const WORD = /[\p{L}\p{M}]+/gu;
const BETWEEN_WORDS = /^(?:[ '’-]|\. ?)$/;
const MAX_NAME_WORDS = 4;

/** Each run of a few words with capitals. One word alone would match by chance. */
export function fullNamesIn(text: string): string[] {
  const names = new Set<string>();
  let starts: number[] = [];
  let end = 0;
  for (const { 0: word, index } of text.matchAll(WORD)) {
    if (!/^\p{Lu}/u.test(word)) continue;
    if (!BETWEEN_WORDS.test(text.slice(end, index))) starts = [];
    end = index + word.length;
    for (const start of starts) names.add(text.slice(start, end));
    starts = [...starts, index].slice(1 - MAX_NAME_WORDS);
  }
  return [...names];
}

/** Stands for a name without a link, on the site of the key. */
export function tokenOfName(key: AccountKey, name: string): Token {
  const [origin] = /^https?:\/\/[^/ ]+/.exec(key) ?? [];
  return `name ${origin && URL.canParse(origin) ? siteOf(origin) : ''} ${foldName(name)}`;
}

/** Stands for every address on the key's host that holds its id, under this name. */
export function tokenOfId(key: AccountKey, name: string): Token | null {
  const profile = addressOfKey(key) && profileIdOf(key);
  return profile ? `id ${profile.host} ${profile.id} ${foldName(name)}` : null;
}
