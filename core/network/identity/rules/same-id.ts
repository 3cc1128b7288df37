// Addresses on one site that hold one id: `member.php?u=2` and `member.php?2-nikos`, `/author/x/` and `/members/x/`.

import { isNumbered, type ProfileId } from '../../../extract/social/addresses/profile-id.ts';
import { foldName } from '../../../greek/fold.ts';
import { hasOwnPage } from '../../claims/accounts.ts';
import { haveDifferentHosts } from '../../claims/authority.ts';
import { append, NONE } from '../../collections.ts';
import { flatMapInSlices, inSlices } from '../../slices.ts';
import type { Resolving } from '../context.ts';
import type { Join } from '../groups.ts';
import { handleOf, hasId, type IdHolder, namesOf, type SiteAccounts } from '../site-accounts.ts';

/** An address is compared with this many others of its id, which keeps a hostile site cheap. */
const ADDRESSES_COMPARED = 8;
/** Among fewer accounts than this, two with one number may as well be two people born in one year. */
const MIN_ACCOUNTS_TO_TRUST_NUMBERS = 6;
/** Of a pattern's addresses, the share that may lack a number or repeat one, if the numbers are members' ids. */
const MAX_ODD_SHARE = 0.2;

/** How many addresses a pattern has, and how many different numbers. */
type Census = Map<string, { addresses: Set<string>; numbers: Set<string> }>;

function count(census: Census, profileId: ProfileId): void {
  const { pattern, id, slug } = profileId;
  const counts = census.get(pattern) ?? { addresses: new Set(), numbers: new Set() };
  census.set(pattern, counts);
  counts.addresses.add(`${id} ${slug}`);
  if (isNumbered(profileId)) counts.numbers.add(id);
}

/** `/members/old.12/` and `/members/new.12/`, but not `/maria.1985` and `/nikos.1985` where user names are free. */
function isRenamed(one: IdHolder, other: IdHolder, census: Census): boolean {
  const [first, second] = [one.profileId, other.profileId];
  const counts = census.get(first.pattern);
  if (!counts || first.pattern !== second.pattern || !isNumbered(first) || !first.isPersonal) return false;
  const { addresses, numbers } = counts;
  if (addresses.size - numbers.size > Math.max(1, MAX_ODD_SHARE * addresses.size)) return false;
  return addresses.size >= MIN_ACCOUNTS_TO_TRUST_NUMBERS || !hasOwnPage(one) || !hasOwnPage(other);
}

/** A mention shows the user name where a byline shows the full one. */
function goesByHandle(account: IdHolder): boolean {
  return namesOf(account).every((name) => foldName(name) === foldName(handleOf(account)));
}

function areOne(one: IdHolder, other: IdHolder, census: Census, { names }: Resolving): boolean {
  if (haveDifferentHosts(one.key, other.key, one.site)) return false;
  if (names.areAlike(one, other) || isRenamed(one, other, census)) return true;
  const arePersonal = one.profileId.isPersonal && other.profileId.isPersonal;
  return arePersonal && !isNumbered(one.profileId) && (goesByHandle(one) || goesByHandle(other));
}

export async function joinBySameId({ accounts }: SiteAccounts, resolving: Resolving): Promise<void> {
  const byId = new Map<string, IdHolder[]>();
  const census: Census = new Map();
  await inSlices(accounts, (account) => {
    if (!hasId(account)) return;
    append(byId, `${account.profileId.host} ${account.profileId.id}`, account);
    count(census, account.profileId);
  });
  const joins = await flatMapInSlices(byId.values(), (holders) =>
    holders.length === 1
      ? NONE
      : holders.flatMap((one, at) =>
          holders
            .slice(Math.max(0, at - ADDRESSES_COMPARED), at)
            .filter((other) => areOne(one, other, census, resolving))
            .map((other): Join => ({ one, other, reason: 'same-id', spots: NONE })),
        ),
  );
  await resolving.groups.joinAll(joins);
}
