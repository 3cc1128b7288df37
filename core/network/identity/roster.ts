// The accounts of one site, by the names and ids that they go by.

import { type ProfileId, profileIdOf, userNameIn } from '../../extract/social/addresses/profile-id.ts';
import { foldName } from '../../greek/fold.ts';
import { type AccountKey, addressOfKey, isNameKey } from '../../model/pages/claims.ts';
import { normaliseAddress, plainAddress } from '../../url/normalise.ts';
import { distinct } from '../collections.ts';
import { type Entry, HEARSAY_RANK, hasOwnPage, trustedValues } from '../ledger/entries.ts';
import { methodsIn } from '../method-set.ts';
import { inSlices } from '../slices.ts';

export interface Roster {
  /** Those with an address or a page, in the order of their keys. */
  accounts: Entry[];
  /** Guests, senders, and cards and bylines without a link. */
  nameOnly: Entry[];
}

export type IdHolder = Entry & { profileId: ProfileId };

export function hasId(entry: Entry): entry is IdHolder {
  return entry.profileId !== null;
}

/** The site's own pages show it. Each FOAF file has an author of its own, whose "Anna" need not be the next file's. */
export function isShownBySite({ site, methods, pastMethods }: Entry): boolean {
  return (
    site !== '' && methodsIn(methods | pastMethods).some((method) => method !== 'foaf' && method !== 'activitypub')
  );
}

export async function rostersOf(entries: readonly Entry[]): Promise<Map<string, Roster>> {
  const rosters = new Map<string, Roster>();
  await inSlices(entries, (entry) => {
    const roster = rosters.get(entry.site) ?? { accounts: [], nameOnly: [] };
    rosters.set(entry.site, roster);
    if (entry.loose || hasOwnPage(entry)) roster.accounts.push(entry);
    else if (isNameKey(entry.key) || isShownBySite(entry)) roster.nameOnly.push(entry);
  });
  return rosters;
}

/** What it calls itself, and what most pages call it. One stray link's words are not its name. */
export function namesOf({ values }: Entry): readonly string[] {
  const all = trustedValues(values.filter(({ name }) => name === 'name' || name === 'nickname'));
  const usual = ['name', 'nickname'].map((name) => all.find((one) => one.name === name && one.rank >= HEARSAY_RANK));
  return distinct(all.filter((one) => one.rank < HEARSAY_RANK || usual.includes(one)).map(({ value }) => value));
}

/** The user name in its address. */
export function handleOf({ profileId }: Entry): string {
  return profileId ? userNameIn(profileId) : '';
}

function theOnly(entries: readonly Entry[]): Entry | undefined {
  return entries.length === 1 ? entries[0] : undefined;
}

/** The account that stands for a key which no page gives any longer, since pages are now read better. */
export function successorOf(key: AccountKey, roster: Roster | undefined): Entry | undefined {
  if (!roster) return undefined;
  const { accounts, nameOnly } = roster;
  if (!addressOfKey(key)) {
    // After the name, a card's key may hold one of its identifiers.
    const said = key.slice(key.indexOf(' ') + (isNameKey(key) ? ' by '.length : 1));
    const name = foldName(said.replace(/ (?:mbox|homepage|weblog|openid|document) .*/s, ''));
    const isNamed = (entry: Entry) => namesOf(entry).some((one) => foldName(one) === name);
    return nameOnly.find(isNamed) ?? theOnly(accounts.filter(isNamed));
  }
  const address = normaliseAddress(key) ?? key;
  const [plain, wanted] = [plainAddress(address), profileIdOf(address)];
  const hasSameId = ({ profileId }: Entry) =>
    wanted?.isPersonal && profileId?.isPersonal && profileId.id === wanted.id && profileId.host === wanted.host;
  return (
    accounts.find((entry) => entry.loose && plainAddress(entry.key) === plain) ?? theOnly(accounts.filter(hasSameId))
  );
}
