// Works out what is one person's own, and so goes with them, from what they share with others, which stays.

import { addressOfKey } from '../model/pages/claims.ts';
import type { AccountKey } from '../model/pages/evidence.ts';
import type { Reader } from '../store/database.ts';
import { type ErasureToken, erasedBy, tokenAt, tokenBeneath, tokensCovering } from '../store/erasure/erased.ts';
import { siteOfKey, tokenOfNamesake } from '../store/erasure/erased-accounts.ts';
import { ErasedNames } from '../store/erasure/erased-names.ts';
import {
  furtherAddressesOf,
  mailboxesOf,
  othersAddresses,
  othersKeys,
  ownPagesOf,
  postTokensOf,
} from '../store/erasure/person-queries.ts';
import { TraceFinder } from '../store/erasure/traces.ts';
import { accountIdsOf } from '../store/pages/accounts.ts';
import { pageOfAddress } from '../url/normalise.ts';
import { type FindListed, nameTokensOf } from './name-tokens.ts';

/** What gives a person away. It is held only while they are being erased. */
export interface Subject {
  tokens: ErasureToken[];
  /** Those on which they have an account. */
  sites: string[];
  accountIds: number[];
  keys: AccountKey[];
  /** For the analyst to check. */
  addresses: string[];
}

/** Recognises the person, before they are erased, in text from any of their sites. */
export function finderOf({ tokens, sites }: Pick<Subject, 'tokens' | 'sites'>): TraceFinder {
  const known = new Set(tokens);
  const erased = erasedBy((token) => known.has(token));
  return new TraceFinder(erased, new ErasedNames(erased.hasToken, sites));
}

/** Other people's addresses that hold the person's name, and have to stay. */
function namesakesPagesOf(database: Reader, accountIds: number[], finder: TraceFinder): string[] {
  return othersAddresses(database, accountIds).filter((url) => !finder.isTheirs(url) && finder.givesAway(url));
}

/** `urls` are the addresses that the graph gives the person who has these accounts. */
export async function describeSubject(
  database: Reader,
  keys: readonly AccountKey[],
  urls: readonly string[],
  findListed: FindListed,
): Promise<Subject> {
  const accountIds = accountIdsOf(database, keys);
  const profiles = [...new Set([...urls, ...keys.flatMap((key) => addressOfKey(key) ?? [])])];
  const pages = ownPagesOf(database, accountIds);
  const ownPages = new Set(pages);
  // An address with other people beneath it, such as a forum's front page, is not all one person's.
  const inhabited = new Set(
    othersKeys(database, accountIds)
      .filter((key) => addressOfKey(key) && !ownPages.has(pageOfAddress(key)))
      .flatMap(tokensCovering),
  );
  const isUninhabited = (address: string) => !inhabited.has(tokenBeneath(address));
  const further = furtherAddressesOf(database, accountIds).filter(isUninhabited);
  const homes = profiles.map((url) => (ownPages.has(pageOfAddress(url)) ? pageOfAddress(url) : url));
  const mailboxes = mailboxesOf(database, accountIds);
  const addresses = [...new Set([...profiles, ...further])];
  const sites = [...new Set(keys.map(siteOfKey))];
  const tokens: ErasureToken[] = [
    ...[...addresses, ...pages].map(tokenAt),
    ...homes.filter((home) => home === pageOfAddress(home) && isUninhabited(home)).map(tokenBeneath),
    ...mailboxes.map((mailbox): ErasureToken => `mbox ${mailbox}`),
    ...keys.flatMap((key): ErasureToken[] => (addressOfKey(key) ? [] : [`key ${key}`])),
    ...postTokensOf(database, accountIds),
    ...(await nameTokensOf(database, { accountIds, keys, sites, mailboxes }, findListed)),
  ];
  const namesakes = namesakesPagesOf(database, accountIds, finderOf({ tokens, sites }));
  return { accountIds, keys: [...keys], addresses, sites, tokens: [...tokens, ...namesakes.map(tokenOfNamesake)] };
}
