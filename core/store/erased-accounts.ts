// How a later page may show an erased person without the addresses that they had.

import { profileIdOf } from '../extract/social/profile-id.ts';
import { foldName } from '../greek/fold.ts';
import { type AccountKey, addressOfKey } from '../model/claims.ts';
import { siteOf } from '../url/site.ts';
import type { Token } from './erased.ts';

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
