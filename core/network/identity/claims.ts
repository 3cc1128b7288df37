// What accounts say on their own pages about other accounts. It joins only when the other says it back.

import type { Place } from '../../model/pages/claims.ts';
import { looseAddress } from '../../url/normalise.ts';
import { distinct, groupBy, NONE } from '../collections.ts';
import { haveDifferentHosts } from '../ledger/authority.ts';
import { type Entry, hasOwnPage, type Pointer, type Sheet } from '../ledger/entries.ts';
import { flatMapInSlices, inSlices } from '../slices.ts';
import type { Resolving } from './context.ts';
import type { Join } from './groups.ts';
import { dissentersAmong, type Holding, type Holdings } from './holdings.ts';

/** A join can make two more claims mutual. Real chains are short, and a bound keeps a hostile one cheap. */
const MAX_ROUNDS = 4;

interface Claim {
  one: Entry;
  other: Entry;
  kind: Pointer['kind'] | Holding['kind'] | 'redirect';
  spots: readonly { sheet: Sheet; place?: Place | null }[];
}

function claimsOf(one: Entry, { byEntry }: Holdings, { book }: Resolving): readonly Claim[] {
  const claims: Claim[] = [];
  const claim = (other: Entry | undefined, kind: Claim['kind'], spots: Claim['spots']) => {
    if (other && other !== one) claims.push({ one, other, kind, spots });
  };
  const claimAddress = (url: string, kind: Claim['kind'], spot: Claim['spots'][number]) => {
    for (const other of distinct([book.at(url), book.reachedBy(url)])) claim(other, kind, [spot]);
  };
  if (one.loose && book.destinationOf(one.key)) claim(book.reachedBy(one.key), 'redirect', NONE);
  if (!hasOwnPage(one)) return claims;
  for (const pointer of one.pointers) claimAddress(pointer.url, pointer.kind, pointer);
  for (const holding of byEntry.get(one) ?? NONE) {
    if (holding.kind === 'homepage') claimAddress(holding.value, holding.kind, holding);
    if (holding.kind === 'document') claim(book.subjectOf(holding.value), holding.kind, [holding]);
  }
  return claims;
}

async function mutualJoins(claims: readonly Claim[], { groups }: Resolving): Promise<Join[]> {
  const pairOf = (one: Entry, other: Entry) => `${groups.rootOf(one)} ${groups.rootOf(other)}`;
  const byPair = new Map<string, Claim>();
  await inSlices(claims, (claim) => {
    const pair = pairOf(claim.one, claim.other);
    if (byPair.get(pair)?.kind !== 'moved-to') byPair.set(pair, claim);
  });
  return flatMapInSlices(claims, ({ one, other, kind, spots }): readonly Join[] => {
    const answer = byPair.get(pairOf(other, one));
    if (!answer || groups.together(one, other)) return NONE;
    const isMove = [kind, answer.kind].some((said) => said === 'moved-to' || said === 'redirect');
    return [{ one, other, reason: isMove ? 'moved' : 'mutual', spots: [...spots, ...answer.spots] }];
  });
}

function holdsFileOf(home: Entry, author: Entry, { byEntry }: Holdings): boolean {
  const isOwnFile = (sheet: Sheet) =>
    byEntry.get(author)?.some(({ kind, value }) => kind === 'document' && value === sheet.url);
  return author.ownSheets.some(
    (sheet) => looseAddress(sheet.url.replace(/[^/?]*$/, '')) === home.loose && isOwnFile(sheet),
  );
}

/** A home page answers for the FOAF file beside it. The file may also have a home page that names no owner. */
function byHomeFolder({ one, other, kind, spots }: Claim, holdings: Holdings, { names }: Resolving): readonly Join[] {
  const isHome =
    (kind === 'document' && holdsFileOf(one, other, holdings) && names.agree(one, other)) ||
    (kind === 'homepage' && !hasOwnPage(other) && holdsFileOf(other, one, holdings));
  return isHome ? [{ one, other, reason: 'home-folder', spots }] : NONE;
}

/** Accounts with pages of their own that give the same value. Anybody can copy one, so across sites it only hints. */
function bySharedValue(sharing: Holding[], { names, hints }: Resolving): readonly Join[] {
  const owned = sharing.filter(({ entry, kind }) => kind !== 'document' && hasOwnPage(entry));
  return owned.flatMap((holding, index): readonly Join[] => {
    const previous = owned[index - 1];
    if (!previous || previous.entry === holding.entry) return NONE;
    const [one, other] = [previous.entry, holding.entry];
    const link = { one, other, spots: [previous, holding] };
    const isMailbox = holding.kind === 'mailbox';
    const areNeighbours =
      one.site === other.site && !haveDifferentHosts(previous.sheet.url, holding.sheet.url, one.site);
    if (isMailbox && areNeighbours && names.nameOf(one) && names.nameOf(one) === names.nameOf(other)) {
      return [{ ...link, reason: 'mailbox' }];
    }
    hints.push({ ...link, reason: isMailbox ? 'shared-mailbox' : 'shared-homepage' });
    return NONE;
  });
}

export async function joinByClaims(holdings: Holdings, resolving: Resolving): Promise<void> {
  const { entries, groups, names, hints } = resolving;
  const claims = await flatMapInSlices(entries, (entry) => claimsOf(entry, holdings, resolving));
  const open = () => claims.filter(({ one, other }) => !groups.together(one, other));
  await groups.joinAll(await flatMapInSlices(holdings.byLabel.values(), (all) => bySharedValue(all, resolving)));
  for (let round = 0, joinCount = -1; round < MAX_ROUNDS && groups.joins.length > joinCount; round++) {
    joinCount = groups.joins.length;
    await groups.joinAll(await mutualJoins(open(), resolving));
    if (round > 0) continue;
    await groups.joinAll(await flatMapInSlices(open(), (claim) => byHomeFolder(claim, holdings, resolving)));
  }
  await inSlices(groupBy(open(), ({ other }) => other).values(), (unanswered) => {
    const claimants = unanswered.map(({ one }) => one);
    if (claimants.length > 1 && !dissentersAmong(claimants, names)) return;
    for (const { kind, ...link } of unanswered) {
      hints.push({ ...link, reason: kind === 'redirect' ? 'redirect' : 'one-sided-claim' });
    }
  });
}
