// Accounts into people. The rules and their reasons are in docs/methods/identity.md.

import type { Decision } from '../../model/decisions/decision.ts';
import { addressOfKey } from '../../model/pages/claims.ts';
import type { AccountKey } from '../../model/pages/evidence.ts';
import { looseAddress } from '../../url/normalise.ts';
import { HEARSAY_RANK, type KnownAccount } from '../claims/accounts.ts';
import type { ClaimIndex } from '../claims/claim-index.ts';
import { compareText, indexInSorted, NONE } from '../collections.ts';
import { flatMapInSlices, inSlices, sortInSlices } from '../slices.ts';
import { AddressBook } from './address-book.ts';
import type { Resolving } from './context.ts';
import { Groups } from './groups.ts';
import { indexIdentifiers } from './identifiers.ts';
import { Names } from './names.ts';
import { joinByClaims } from './rules/claims.ts';
import { resolveMentions } from './rules/mentions.ts';
import { joinByName } from './rules/name-only.ts';
import { joinPageless } from './rules/pageless.ts';
import { joinBySameId } from './rules/same-id.ts';
import { joinBySamePost } from './rules/same-post.ts';
import { joinSideAddresses } from './rules/side-addresses.ts';
import { joinWithinSites } from './rules/within-site.ts';
import { accountsBySite, successorOf } from './site-accounts.ts';

export interface Identity extends Pick<Resolving, 'accounts' | 'groups' | 'names' | 'hints' | 'aliases'> {
  /** Names that posts address, with no person behind them. */
  nobodies: readonly KnownAccount[];
  /** The account that a decision names, even if a new extraction spells its address differently. */
  find(key: AccountKey): KnownAccount | undefined;
}

/** A name on its own page keeps an account, unless that page also points at the file that calls it no person. */
function isNoPerson(
  account: KnownAccount,
  notPeople: ReadonlySet<string>,
  redirects: ReadonlyMap<string, string>,
): boolean {
  const isListed = (url: string) => notPeople.has(looseAddress(redirects.get(url) ?? url));
  const byAddress = account.loose !== null && isListed(account.key);
  const byDocument = account.identifiers.some(
    ({ property, value, version }) =>
      property === 'document' && (!account.loose || version.owner === account) && isListed(value),
  );
  const isNamed = () => account.values.some(({ name, rank }) => name === 'name' && rank < HEARSAY_RANK);
  return (byAddress && byDocument) || ((byAddress || byDocument) && !isNamed());
}

/** No other decision changes who is who, so rejecting a person or a tie does not resolve everybody again. */
export function isAboutIdentity({ kind }: Decision): boolean {
  return kind === 'merge' || kind === 'split' || kind === 'not-same';
}

/** The newest first, so that it overrules the older ones; and all before any evidence, which they overrule too. */
function applyDecisions(decisions: readonly Decision[], groups: Groups, find: Identity['find']): void {
  const findAll = (keys: readonly AccountKey[]) => keys.flatMap((key) => find(key) ?? []);
  for (const decision of decisions.toReversed()) {
    if (decision.kind === 'split') groups.setApart(findAll(decision.accounts), findAll(decision.from));
    if (decision.kind === 'not-same') groups.setApart(findAll([decision.accounts[0]]), findAll([decision.accounts[1]]));
    if (decision.kind !== 'merge') continue;
    const merged = findAll(decision.accounts);
    for (const [index, one] of merged.entries()) {
      for (const other of [merged[0], merged[index - 1]]) {
        if (other) groups.join({ one, other, reason: 'by-hand', spots: NONE });
      }
    }
  }
}

/** A function of its arguments alone, and not of the order in which pages arrived. It changes none of them. */
export async function resolveIdentity(
  claimIndex: ClaimIndex,
  redirects: ReadonlyMap<string, string>,
  decisions: readonly Decision[],
): Promise<Identity> {
  const { notPeople, sites } = claimIndex;
  const unsorted = await flatMapInSlices(claimIndex.accounts, (account) => {
    if (!account || account.presentVersions + account.pastVersions === 0) return NONE;
    return notPeople.size > 0 && isNoPerson(account, notPeople, redirects) ? NONE : [account];
  });
  const accounts = await sortInSlices(unsorted, (one, other) => compareText(one.key, other.key));

  const names = new Names();
  const book = new AddressBook(names);
  await inSlices(accounts, (account) => account.loose && book.addAddress(account.loose, account));
  await inSlices(claimIndex.versions, (version) => {
    if (!version?.present || !version.owner) return;
    if (notPeople.size === 0 || !isNoPerson(version.owner, notPeople, redirects)) book.addPage(version);
  });
  await book.addRedirects(redirects, sites);
  const bySite = await accountsBySite(accounts);
  const find = (key: AccountKey) =>
    accounts[indexInSorted(accounts, key, (account) => account.key)] ??
    (addressOfKey(key) ? book.at(key) : undefined) ??
    successorOf(key, bySite.get(sites.of(key)));

  const groups = new Groups(claimIndex.accounts.length);
  const resolving: Resolving = { accounts, sites, book, groups, names, hints: [], aliases: new Map() };
  applyDecisions(decisions, groups, find);
  await joinWithinSites(resolving);
  for (const siteAccounts of bySite.values()) {
    await joinBySameId(siteAccounts, resolving);
    await joinSideAddresses(siteAccounts, resolving);
  }
  const identifiers = await indexIdentifiers(accounts, names);
  await joinByClaims(identifiers, resolving);
  await joinPageless(await resolveMentions(identifiers, resolving), identifiers, resolving);
  await joinBySamePost(claimIndex.versions, resolving);
  const nobodies: KnownAccount[][] = [];
  for (const siteAccounts of bySite.values()) nobodies.push(await joinByName(siteAccounts, resolving));
  return {
    accounts,
    groups,
    names,
    nobodies: nobodies.flat(),
    hints: resolving.hints,
    aliases: resolving.aliases,
    find,
  };
}
