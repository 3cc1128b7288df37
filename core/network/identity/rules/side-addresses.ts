// Some sites link a member's name to an address that shares no id with their profile: `/uid/5` beside `/user/maria`.

import { isNumbered } from '../../../extract/social/addresses/profile-id.ts';
import { foldName } from '../../../greek/fold.ts';
import { haveDifferentHosts } from '../../claims/authority.ts';
import { append, groupBy, NONE } from '../../collections.ts';
import { flatMapInSlices, inSlices } from '../../slices.ts';
import type { Resolving } from '../context.ts';
import type { Join } from '../groups.ts';
import { hasId, type IdHolder, isShownBySite, namesOf, type SiteAccounts } from '../site-accounts.ts';

/** A name under more addresses than this is a word such as "Profile". */
const MAX_ADDRESSES_PER_NAME = 6;

/** Two patterns show the same members if they share so many names, and this much of the smaller one's. */
const MIRRORED = { names: 3, share: 0.8 };

/** `/member/12` and `/member/maria` count as two patterns. */
const patternOf = ({ profileId }: IdHolder) => `${profileId.host} ${profileId.pattern} ${isNumbered(profileId)}`;

/** In one folder, only the name itself stands in for a number. Any other word is some member's own id. */
function isOtherMember(one: IdHolder, other: IdHolder): boolean {
  const isOwnId = (holder: IdHolder) =>
    !isNumbered(holder.profileId) && foldName(holder.profileId.id) !== foldName(namesOf(holder)[0] ?? '');
  return one.profileId.pattern === other.profileId.pattern && (isOwnId(one) || isOwnId(other));
}

const pairOf = (one: IdHolder, other: IdHolder) => `${patternOf(one)}\n${patternOf(other)}`;

/** For each two patterns, in how many of some sets both have an address. */
type PairCounts = Map<string, number>;

function countPairs(sets: Iterable<readonly IdHolder[]>): PairCounts {
  const counts: PairCounts = new Map();
  for (const set of sets) {
    const few = set.slice(0, MAX_ADDRESSES_PER_NAME);
    for (const pair of new Set(few.flatMap((one) => few.map((other) => pairOf(one, other)))))
      counts.set(pair, (counts.get(pair) ?? 0) + 1);
  }
  return counts;
}

/**
 * Says whether two patterns take their ids from one series, where different ids are then different people. They do not
 * if most names that both have bear different ids, as where members may swap the id in their profile's address for a name.
 */
function seriesOf(holders: readonly IdHolder[], sharedNames: PairCounts) {
  const sharedIds = countPairs(groupBy(holders, ({ profileId }) => profileId.id).values());
  return (one: IdHolder, other: IdHolder): boolean => {
    const ids = sharedIds.get(pairOf(one, other)) ?? 0;
    return (
      patternOf(one) === patternOf(other) ||
      isOtherMember(one, other) ||
      (ids > 0 && 2 * ids >= (sharedNames.get(pairOf(one, other)) ?? 0)) ||
      (isNumbered(one.profileId) && isNumbered(other.profileId))
    );
  };
}

/** A site may serve each profile by number and by name, and say so on neither. Namesakes in two sections are rarer. */
function areMirrored(one: IdHolder, other: IdHolder, sharedNames: PairCounts): boolean {
  const count = (first: IdHolder, second: IdHolder) => sharedNames.get(pairOf(first, second)) ?? 0;
  return count(one, other) >= Math.max(MIRRORED.names, MIRRORED.share * Math.min(count(one, one), count(other, other)));
}

/** Joins the addresses under one name, if nothing tells them apart. Two pages do, unless their patterns are mirrored. */
export async function joinSideAddresses({ accounts }: SiteAccounts, { groups }: Resolving): Promise<void> {
  const holders = accounts.filter(hasId).filter(isShownBySite);
  if (new Set(holders.map(patternOf)).size < 2) return;
  const byName = new Map<string, IdHolder[]>();
  await inSlices(holders, (account) => append(byName, foldName(namesOf(account)[0] ?? ''), account));
  byName.delete('');
  const sharedNames = countPairs(byName.values());
  const areOfOneSeries = seriesOf(holders, sharedNames);
  const areTwo = (one: IdHolder, other: IdHolder) =>
    !groups.together(one, other) &&
    (areOfOneSeries(one, other) ||
      (groups.hasPage(one) && groups.hasPage(other) && !areMirrored(one, other, sharedNames)) ||
      one.profileId.host !== other.profileId.host ||
      haveDifferentHosts(one.key, other.key, one.site));
  const joins = await flatMapInSlices(byName.values(), (namesakes): readonly Join[] => {
    const [first, ...others] = namesakes;
    if (!first || namesakes.length > MAX_ADDRESSES_PER_NAME) return NONE;
    if (namesakes.some((one) => others.some((other) => areTwo(one, other)))) return NONE;
    return others.map((one) => ({ one, other: first, reason: 'side-address', spots: NONE }));
  });
  await groups.joinAll(joins);
}
