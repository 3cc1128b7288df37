// What accounts say on their own pages about other accounts. It joins only when the other says it back.

import type { Place } from '../../../model/pages/evidence.ts';
import { looseAddress } from '../../../url/normalise.ts';
import { hasOwnPage, type KnownAccount, type PageVersion, type Pointer } from '../../claims/accounts.ts';
import { haveDifferentHosts } from '../../claims/authority.ts';
import { distinct, groupBy, NONE } from '../../collections.ts';
import { flatMapInSlices, inSlices } from '../../slices.ts';
import type { Resolving } from '../context.ts';
import type { Join } from '../groups.ts';
import { dissentersAmong, type HeldIdentifier, type IdentifierIndex } from '../identifiers.ts';

/** A join can make two more claims mutual. Real chains are short, and a bound keeps a hostile one cheap. */
const MAX_ROUNDS = 4;

interface IdentityClaim {
  one: KnownAccount;
  other: KnownAccount;
  kind: Pointer['kind'] | HeldIdentifier['kind'] | 'redirect';
  spots: readonly { version: PageVersion; place?: Place | null }[];
}

function claimsOf(one: KnownAccount, { byAccount }: IdentifierIndex, { book }: Resolving): readonly IdentityClaim[] {
  const claims: IdentityClaim[] = [];
  const claim = (other: KnownAccount | undefined, kind: IdentityClaim['kind'], spots: IdentityClaim['spots']) => {
    if (other && other !== one) claims.push({ one, other, kind, spots });
  };
  const claimAddress = (url: string, kind: IdentityClaim['kind'], spot: IdentityClaim['spots'][number]) => {
    for (const other of distinct([book.at(url), book.reachedBy(url)])) claim(other, kind, [spot]);
  };
  if (one.loose && book.destinationOf(one.key)) claim(book.reachedBy(one.key), 'redirect', NONE);
  if (!hasOwnPage(one)) return claims;
  for (const pointer of one.pointers) claimAddress(pointer.url, pointer.kind, pointer);
  for (const held of byAccount.get(one) ?? NONE) {
    if (held.kind === 'homepage') claimAddress(held.value, held.kind, held);
    if (held.kind === 'document') claim(book.subjectOf(held.value), held.kind, [held]);
  }
  return claims;
}

async function mutualJoins(claims: readonly IdentityClaim[], { groups }: Resolving): Promise<Join[]> {
  const pairOf = (one: KnownAccount, other: KnownAccount) => `${groups.rootOf(one)} ${groups.rootOf(other)}`;
  const byPair = new Map<string, IdentityClaim>();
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

function holdsFileOf(home: KnownAccount, author: KnownAccount, { byAccount }: IdentifierIndex): boolean {
  const isOwnFile = (version: PageVersion) =>
    byAccount.get(author)?.some(({ kind, value }) => kind === 'document' && value === version.url);
  return author.ownVersions.some(
    (version) => looseAddress(version.url.replace(/[^/?]*$/, '')) === home.loose && isOwnFile(version),
  );
}

/** A home page answers for the FOAF file beside it. The file may also have a home page that names no owner. */
function byHomeFolder(
  { one, other, kind, spots }: IdentityClaim,
  identifiers: IdentifierIndex,
  { names }: Resolving,
): readonly Join[] {
  const isHome =
    (kind === 'document' && holdsFileOf(one, other, identifiers) && names.agree(one, other)) ||
    (kind === 'homepage' && !hasOwnPage(other) && holdsFileOf(other, one, identifiers));
  return isHome ? [{ one, other, reason: 'home-folder', spots }] : NONE;
}

/** Accounts with pages of their own that give the same value. Anybody can copy one, so across sites it only hints. */
function bySharedValue(sharing: HeldIdentifier[], { names, hints }: Resolving): readonly Join[] {
  const owned = sharing.filter(({ account, kind }) => kind !== 'document' && hasOwnPage(account));
  return owned.flatMap((held, index): readonly Join[] => {
    const previous = owned[index - 1];
    if (!previous || previous.account === held.account) return NONE;
    const [one, other] = [previous.account, held.account];
    const link = { one, other, spots: [previous, held] };
    const isMailbox = held.kind === 'mailbox';
    const areNeighbours =
      one.site === other.site && !haveDifferentHosts(previous.version.url, held.version.url, one.site);
    if (isMailbox && areNeighbours && names.nameOf(one) && names.nameOf(one) === names.nameOf(other)) {
      return [{ ...link, reason: 'mailbox' }];
    }
    hints.push({ ...link, reason: isMailbox ? 'shared-mailbox' : 'shared-homepage' });
    return NONE;
  });
}

export async function joinByClaims(identifiers: IdentifierIndex, resolving: Resolving): Promise<void> {
  const { accounts, groups, names, hints } = resolving;
  const claims = await flatMapInSlices(accounts, (account) => claimsOf(account, identifiers, resolving));
  const open = () => claims.filter(({ one, other }) => !groups.together(one, other));
  await groups.joinAll(await flatMapInSlices(identifiers.byLabel.values(), (all) => bySharedValue(all, resolving)));
  for (let round = 0, joinCount = -1; round < MAX_ROUNDS && groups.joins.length > joinCount; round++) {
    joinCount = groups.joins.length;
    await groups.joinAll(await mutualJoins(open(), resolving));
    if (round > 0) continue;
    await groups.joinAll(await flatMapInSlices(open(), (claim) => byHomeFolder(claim, identifiers, resolving)));
  }
  await inSlices(groupBy(open(), ({ other }) => other).values(), (unanswered) => {
    const claimants = unanswered.map(({ one }) => one);
    if (claimants.length > 1 && !dissentersAmong(claimants, names)) return;
    for (const { kind, ...link } of unanswered) {
      hints.push({ ...link, reason: kind === 'redirect' ? 'redirect' : 'one-sided-claim' });
    }
  });
}
