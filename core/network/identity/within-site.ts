// The addresses of one account on its own site: spellings, other pages of the profile, redirects, canonical addresses.

import { looseAddress, plainAddress } from '../../url/normalise.ts';
import { append, groupBy, NONE } from '../collections.ts';
import { areRivals, haveDifferentHosts } from '../ledger/authority.ts';
import { type Entry, hasOwnPage, isHomeOf, type Pointer, type Sheet } from '../ledger/entries.ts';
import { flatMapInSlices } from '../slices.ts';
import type { Resolving } from './context.ts';
import type { Join } from './groups.ts';

function bySpelling(entry: Entry, { book }: Resolving): readonly Join[] {
  const other = entry.loose && book.holderOf(entry.loose);
  return other && other !== entry ? [{ one: entry, other, reason: 'spelling', spots: NONE }] : NONE;
}

async function byPlainAddress(entries: readonly Entry[]): Promise<Join[]> {
  const holders = new Map<string, Entry>();
  return flatMapInSlices(entries, (one): readonly Join[] => {
    if (!one.loose) return NONE;
    const plain = plainAddress(one.key);
    const other = holders.get(plain);
    if (!other) holders.set(plain, one);
    return other?.site === one.site ? [{ one, other, reason: 'spelling', spots: NONE }] : NONE;
  });
}

/** The page at an account's address says whose it is. */
function byOwnedPage(entry: Entry, { book }: Resolving): readonly Join[] {
  if (!entry.loose || entry.ownSheets.some((sheet) => isHomeOf(sheet, entry))) return NONE;
  const sheet = book.ownedPageAt(entry.key);
  const other = sheet?.owner ?? book.at(entry.key);
  if (!other || other === entry || other.site !== entry.site) return NONE;
  return [{ one: entry, other, reason: 'same-profile', spots: sheet ? [{ sheet }] : NONE }];
}

/** A user can type any address into a profile, so only a server's word takes one that has a page of its own. */
function isGranted(entry: Entry, { url, kind }: Pointer, { book, sites }: Resolving): boolean {
  if (!entry.loose || sites.of(url) !== entry.site) return false;
  if (kind === 'actor') return !haveDifferentHosts(entry.key, url, entry.site);
  if (kind !== 'alias' && kind !== 'same-profile') return false;
  const holder = book.at(url);
  const isTaken = holder && holder !== entry && hasOwnPage(holder);
  return (kind === 'same-profile' || !isTaken) && !areRivals(entry.key, url, entry.site);
}

async function joinByAlias(resolving: Resolving): Promise<void> {
  const { entries, book, groups, aliases } = resolving;
  const granted = await flatMapInSlices(entries, (entry) =>
    entry.pointers.filter((pointer) => isGranted(entry, pointer, resolving)).map((pointer) => ({ entry, pointer })),
  );
  const joins = await flatMapInSlices(
    groupBy(granted, ({ pointer }) => looseAddress(pointer.url)),
    ([loose, all]) => {
      const claimants = [...new Set(all.map(({ entry }) => entry.key))];
      if (book.isCatchAll(all[0]?.pointer.url ?? '', claimants)) return NONE;
      const holder = book.holderOf(loose);
      return all.flatMap(({ entry, pointer }): readonly Join[] => {
        if (pointer.kind !== 'same-profile') append(aliases, entry, pointer.url);
        book.addAddress(loose, entry);
        return holder ? [{ one: holder, other: entry, reason: 'same-profile', spots: [pointer] }] : NONE;
      });
    },
  );
  await groups.joinAll(joins);
}

function byRedirect(entry: Entry, { book }: Resolving): readonly Join[] {
  const destination = entry.loose && book.destinationOf(entry.key);
  const other = destination && book.at(destination);
  return other && other.site === entry.site ? [{ one: entry, other, reason: 'redirect', spots: NONE }] : NONE;
}

function byCanonical(sheets: Sheet[], { book, names, sites }: Resolving): readonly Join[] {
  const canonical = sheets[0]?.canonical ?? '';
  const owners = sheets.flatMap(({ owner }) => owner ?? []);
  const keys = owners.map(({ key }) => key);
  const other = book.at(canonical) ?? owners[0];
  if (!other || book.isCatchAll(canonical, keys)) return NONE;
  return sheets.flatMap((sheet): readonly Join[] => {
    const { owner: one, site, url } = sheet;
    if (!one || sites.of(canonical) !== site || haveDifferentHosts(url, canonical, site)) return NONE;
    if (hasOwnPage(other) && !names.agree(one, other)) return NONE;
    return [{ one, other, reason: 'canonical', spots: [{ sheet }] }];
  });
}

export async function joinWithinSites(resolving: Resolving): Promise<void> {
  const { entries, groups } = resolving;
  await groups.joinAll(await flatMapInSlices(entries, (entry) => bySpelling(entry, resolving)));
  await groups.joinAll(await byPlainAddress(entries));
  await groups.joinAll(await flatMapInSlices(entries, (entry) => byOwnedPage(entry, resolving)));
  await joinByAlias(resolving);
  await groups.joinAll(await flatMapInSlices(entries, (entry) => byRedirect(entry, resolving)));
  const sheets = await flatMapInSlices(entries, ({ ownSheets }) => ownSheets.filter(({ canonical }) => canonical));
  const byTarget = groupBy(sheets, ({ site, canonical }) => `${site} ${canonical}`).values();
  await groups.joinAll(await flatMapInSlices(byTarget, (sharing) => byCanonical(sharing, resolving)));
}
