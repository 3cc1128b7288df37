// The addresses of one account on its own site: spellings, other pages of the profile, redirects, canonical addresses.

import { looseAddress, plainAddress } from '../../../url/normalise.ts';
import { hasOwnPage, isHomeOf, type KnownAccount, type PageVersion, type Pointer } from '../../claims/accounts.ts';
import { areRivals, haveDifferentHosts } from '../../claims/authority.ts';
import { append, groupBy, NONE } from '../../collections.ts';
import { flatMapInSlices } from '../../slices.ts';
import type { Resolving } from '../context.ts';
import type { Join } from '../groups.ts';

function bySpelling(account: KnownAccount, { book }: Resolving): readonly Join[] {
  const other = account.loose && book.holderOf(account.loose);
  return other && other !== account ? [{ one: account, other, reason: 'spelling', spots: NONE }] : NONE;
}

async function byPlainAddress(accounts: readonly KnownAccount[]): Promise<Join[]> {
  const holders = new Map<string, KnownAccount>();
  return flatMapInSlices(accounts, (one): readonly Join[] => {
    if (!one.loose) return NONE;
    const plain = plainAddress(one.key);
    const other = holders.get(plain);
    if (!other) holders.set(plain, one);
    return other?.site === one.site ? [{ one, other, reason: 'spelling', spots: NONE }] : NONE;
  });
}

/** The page at an account's address says whose it is. */
function byOwnedPage(account: KnownAccount, { book }: Resolving): readonly Join[] {
  if (!account.loose || account.ownVersions.some((version) => isHomeOf(version, account))) return NONE;
  const version = book.ownedPageAt(account.key);
  const other = version?.owner ?? book.at(account.key);
  if (!other || other === account || other.site !== account.site) return NONE;
  return [{ one: account, other, reason: 'same-profile', spots: version ? [{ version }] : NONE }];
}

/** A user can type any address into a profile, so only a server's word takes one that has a page of its own. */
function isGranted(account: KnownAccount, { url, kind }: Pointer, { book, sites }: Resolving): boolean {
  if (!account.loose || sites.of(url) !== account.site) return false;
  if (kind === 'actor') return !haveDifferentHosts(account.key, url, account.site);
  if (kind !== 'alias' && kind !== 'same-profile') return false;
  const holder = book.at(url);
  const isTaken = holder && holder !== account && hasOwnPage(holder);
  return (kind === 'same-profile' || !isTaken) && !areRivals(account.key, url, account.site);
}

async function joinByAlias(resolving: Resolving): Promise<void> {
  const { accounts, book, groups, aliases } = resolving;
  const granted = await flatMapInSlices(accounts, (account) =>
    account.pointers
      .filter((pointer) => isGranted(account, pointer, resolving))
      .map((pointer) => ({ account, pointer })),
  );
  const joins = await flatMapInSlices(
    groupBy(granted, ({ pointer }) => looseAddress(pointer.url)),
    ([loose, all]) => {
      const claimants = [...new Set(all.map(({ account }) => account.key))];
      if (book.isCatchAll(all[0]?.pointer.url ?? '', claimants)) return NONE;
      const holder = book.holderOf(loose);
      return all.flatMap(({ account, pointer }): readonly Join[] => {
        if (pointer.kind !== 'same-profile') append(aliases, account, pointer.url);
        book.addAddress(loose, account);
        return holder ? [{ one: holder, other: account, reason: 'same-profile', spots: [pointer] }] : NONE;
      });
    },
  );
  await groups.joinAll(joins);
}

function byRedirect(account: KnownAccount, { book }: Resolving): readonly Join[] {
  const destination = account.loose && book.destinationOf(account.key);
  const other = destination && book.at(destination);
  return other && other.site === account.site ? [{ one: account, other, reason: 'redirect', spots: NONE }] : NONE;
}

function byCanonical(versions: PageVersion[], { book, names, sites }: Resolving): readonly Join[] {
  const canonical = versions[0]?.canonical ?? '';
  const owners = versions.flatMap(({ owner }) => owner ?? []);
  const keys = owners.map(({ key }) => key);
  const other = book.at(canonical) ?? owners[0];
  if (!other || book.isCatchAll(canonical, keys)) return NONE;
  return versions.flatMap((version): readonly Join[] => {
    const { owner: one, site, url } = version;
    if (!one || sites.of(canonical) !== site || haveDifferentHosts(url, canonical, site)) return NONE;
    if (hasOwnPage(other) && !names.agree(one, other)) return NONE;
    return [{ one, other, reason: 'canonical', spots: [{ version }] }];
  });
}

export async function joinWithinSites(resolving: Resolving): Promise<void> {
  const { accounts, groups } = resolving;
  await groups.joinAll(await flatMapInSlices(accounts, (account) => bySpelling(account, resolving)));
  await groups.joinAll(await byPlainAddress(accounts));
  await groups.joinAll(await flatMapInSlices(accounts, (account) => byOwnedPage(account, resolving)));
  await joinByAlias(resolving);
  await groups.joinAll(await flatMapInSlices(accounts, (account) => byRedirect(account, resolving)));
  const versions = await flatMapInSlices(accounts, ({ ownVersions }) =>
    ownVersions.filter(({ canonical }) => canonical),
  );
  const byTarget = groupBy(versions, ({ site, canonical }) => `${site} ${canonical}`).values();
  await groups.joinAll(await flatMapInSlices(byTarget, (sharing) => byCanonical(sharing, resolving)));
}
