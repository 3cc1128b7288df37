// The accounts of one site, by the names and ids that they go by.

import { type ProfileId, profileIdOf, userNameIn } from '../../extract/social/addresses/profile-id.ts';
import { foldName } from '../../greek/fold.ts';
import { addressOfKey, isNameKey } from '../../model/pages/claims.ts';
import type { AccountKey } from '../../model/pages/evidence.ts';
import { normaliseAddress, plainAddress } from '../../url/normalise.ts';
import { HEARSAY_RANK, hasOwnPage, type KnownAccount, trustedValues } from '../claims/accounts.ts';
import { distinct } from '../collections.ts';
import { methodsIn } from '../method-set.ts';
import { inSlices } from '../slices.ts';

export interface SiteAccounts {
  /** Those with an address or a page, in the order of their keys. */
  accounts: KnownAccount[];
  /** Guests, senders, and cards and bylines without a link. */
  nameOnly: KnownAccount[];
}

export type IdHolder = KnownAccount & { profileId: ProfileId };

export function hasId(account: KnownAccount): account is IdHolder {
  return account.profileId !== null;
}

/** The site's own pages show it. Each FOAF file has an author of its own, whose "Anna" need not be the next file's. */
export function isShownBySite({ site, methods, pastMethods }: KnownAccount): boolean {
  return (
    site !== '' && methodsIn(methods | pastMethods).some((method) => method !== 'foaf' && method !== 'activitypub')
  );
}

export async function accountsBySite(accounts: readonly KnownAccount[]): Promise<Map<string, SiteAccounts>> {
  const bySite = new Map<string, SiteAccounts>();
  await inSlices(accounts, (account) => {
    const siteAccounts = bySite.get(account.site) ?? { accounts: [], nameOnly: [] };
    bySite.set(account.site, siteAccounts);
    if (account.loose || hasOwnPage(account)) siteAccounts.accounts.push(account);
    else if (isNameKey(account.key) || isShownBySite(account)) siteAccounts.nameOnly.push(account);
  });
  return bySite;
}

/** What it calls itself, and what most pages call it. One stray link's words are not its name. */
export function namesOf({ values }: KnownAccount): readonly string[] {
  const all = trustedValues(values.filter(({ name }) => name === 'name' || name === 'nickname'));
  const usual = ['name', 'nickname'].map((name) => all.find((one) => one.name === name && one.rank >= HEARSAY_RANK));
  return distinct(all.filter((one) => one.rank < HEARSAY_RANK || usual.includes(one)).map(({ value }) => value));
}

/** The user name in its address. */
export function handleOf({ profileId }: KnownAccount): string {
  return profileId ? userNameIn(profileId) : '';
}

function theOnly(accounts: readonly KnownAccount[]): KnownAccount | undefined {
  return accounts.length === 1 ? accounts[0] : undefined;
}

/** The account that stands for a key which no page gives any longer, since pages are now read better. */
export function successorOf(key: AccountKey, siteAccounts: SiteAccounts | undefined): KnownAccount | undefined {
  if (!siteAccounts) return undefined;
  const { accounts, nameOnly } = siteAccounts;
  if (!addressOfKey(key)) {
    // After the name, a card's key may hold one of its identifiers.
    const said = key.slice(key.indexOf(' ') + (isNameKey(key) ? ' by '.length : 1));
    const name = foldName(said.replace(/ (?:mbox|homepage|weblog|openid|document) .*/s, ''));
    const isNamed = (account: KnownAccount) => namesOf(account).some((one) => foldName(one) === name);
    return nameOnly.find(isNamed) ?? theOnly(accounts.filter(isNamed));
  }
  const address = normaliseAddress(key) ?? key;
  const [plain, wanted] = [plainAddress(address), profileIdOf(address)];
  const hasSameId = ({ profileId }: KnownAccount) =>
    wanted?.isPersonal && profileId?.isPersonal && profileId.id === wanted.id && profileId.host === wanted.host;
  return (
    accounts.find((account) => account.loose && plainAddress(account.key) === plain) ??
    theOnly(accounts.filter(hasSameId))
  );
}
