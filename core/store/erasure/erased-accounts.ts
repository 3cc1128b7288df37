// How a later page may show an erased person without the addresses that they had.

import { profileIdOf } from '../../extract/social/addresses/profile-id.ts';
import { foldName } from '../../greek/fold.ts';
import { type Account, addressOfKey } from '../../model/pages/claims.ts';
import type { AccountKey } from '../../model/pages/evidence.ts';
import type { Findings } from '../../model/pages/findings.ts';
import { looseAddress, pageOfAddress } from '../../url/normalise.ts';
import { siteOf } from '../../url/site.ts';
import type { Erased, ErasureToken } from './erased.ts';
import { holdsPlaceholder } from './placeholder.ts';

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

/** Without the marks that part a word for a program and not for a reader, and without fancy forms of letters. */
export function asSeen(text: string): string {
  return text.replace(INVISIBLE, '').normalize('NFKC');
}

export function siteOfKey(key: AccountKey): string {
  const [origin] = /^https?:\/\/[^/ ]+/.exec(key) ?? [];
  return origin && URL.canParse(origin) ? siteOf(origin) : '';
}

/** Stands for a name without a link, on one site. */
export function tokenOfName(site: string, name: string): ErasureToken {
  return `name ${site} ${foldName(asSeen(name))}`;
}

/** Stands for every address on the key's host that holds its id, under this name. */
export function tokenOfId(key: AccountKey, name: string): ErasureToken | null {
  const profile = addressOfKey(key) && profileIdOf(key);
  return profile ? `id ${profile.host} ${profile.id} ${foldName(asSeen(name))}` : null;
}

/** Stands for a page that holds an erased person's name and is somebody else's. */
export function tokenOfNamesake(address: string): ErasureToken {
  return `namesake ${looseAddress(pageOfAddress(address))}`;
}

/** An account's names are its own, even where an erased person had the same. */
export function isOwnName(attribute: string): boolean {
  return attribute === 'name' || attribute === 'nickname';
}

export function ownNamesOf({ attributes }: Account): string[] {
  return attributes.flatMap(({ name, value }) => (isOwnName(name) ? value : []));
}

function isPlaceholder(account: Account, url: string): boolean {
  const address = addressOfKey(account.key);
  // The address of somebody else's page may have had a name cut out of it.
  const isAtPlaceholder = address !== null && pageOfAddress(address) !== url && holdsPlaceholder(address);
  return isAtPlaceholder || ownNamesOf(account).some(holdsPlaceholder);
}

/** As `core/network/identity` would join it to them: by a name without a link, or by the id in another address. */
function isTwinOfErased(account: Account, owner: AccountKey | null, erased: Erased): boolean {
  const { key, evidence } = account;
  const isNameOnly = !addressOfKey(key) && key !== owner && evidence.method !== 'foaf';
  return ownNamesOf(account)
    .map((name) => (isNameOnly ? tokenOfName(siteOfKey(key), name) : tokenOfId(key, name)))
    .some((token) => token && erased.hasToken(token));
}

/** The accounts on a page that are an erased person's, or hold their place. */
export function erasedAccounts(url: string, { accounts, owner }: Findings, erased: Erased): Account[] {
  return accounts.filter((account) => {
    const { key, urls, identifiers } = account;
    const address = addressOfKey(key);
    return (
      isPlaceholder(account, url) ||
      (address ? erased.has(address) : erased.hasToken(`key ${key}`)) ||
      urls.some(erased.has) ||
      identifiers.some(({ property, value }) => property === 'mbox' && erased.hasToken(`mbox ${value}`)) ||
      isTwinOfErased(account, owner, erased)
    );
  });
}

/** Whether a page is an erased person's own. A blog that only has a placeholder for its author is not. */
export function isPageOfErased(url: string, findings: Findings, erased: Erased): boolean {
  const isOwner = (account: Account) => account.key === findings.owner && !isPlaceholder(account, url);
  return erased.has(url) || erasedAccounts(url, findings, erased).some(isOwner);
}
