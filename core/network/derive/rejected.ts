// Whom the analyst's rejections take. One takes a whole person, with the accounts that are found later.

import type { LoggedDecision } from '../../model/decisions/decision.ts';
import { addressOfKey } from '../../model/pages/claims.ts';
import { hasOwnPage, isHomeOf, type KnownAccount } from '../claims/accounts.ts';
import { NONE } from '../collections.ts';
import type { Identity } from '../identity/resolve.ts';
import { inSlices } from '../slices.ts';

const STRENGTHS = { name: 0, address: 1, page: 2 };

function strengthOf(account: KnownAccount): number {
  if (hasOwnPage(account)) return STRENGTHS.page;
  return account.loose ? STRENGTHS.address : STRENGTHS.name;
}

/** The lost key was a twin of an account that had its own page, and not that account's former key. */
function stoodBeside(account: KnownAccount, key: string, madeAt: number): boolean {
  if (account.key === key) return false;
  if (account.loose && !addressOfKey(key) && !account.ownVersions.some((version) => isHomeOf(version, { key })))
    return true;
  return account.ownVersions.some(
    (version) => version.firstSeenAt < madeAt && isHomeOf(version, account) && !isHomeOf(version, { key }),
  );
}

/** An account of each person who goes. Somebody stays if only a duplicate was rejected, and has since joined them. */
export async function rejectedIn(
  { accounts, groups, find }: Identity,
  log: readonly LoggedDecision[],
): Promise<KnownAccount[]> {
  const rejectedAt = new Map<KnownAccount, number>();
  for (const { decision, madeAt } of log) {
    for (const key of decision.kind === 'reject-person' ? decision.accounts : NONE) {
      const account = find(key);
      if (account && !stoodBeside(account, key, madeAt)) rejectedAt.set(account, madeAt);
    }
  }
  const people = new Map<number, { account: KnownAccount; madeAt: number; strength: number }>();
  for (const [account, madeAt] of rejectedAt) {
    const known = people.get(groups.rootOf(account));
    people.set(groups.rootOf(account), {
      account,
      madeAt: Math.max(madeAt, known?.madeAt ?? 0),
      strength: Math.max(strengthOf(account), known?.strength ?? 0),
    });
  }
  await inSlices(people.size > 0 ? accounts : NONE, (account) => {
    const person = people.get(groups.rootOf(account));
    if (!person || rejectedAt.has(account)) return;
    const wasKept = account.firstSeenAt < person.madeAt && strengthOf(account) >= person.strength;
    const outranksName = person.strength === STRENGTHS.name && strengthOf(account) > STRENGTHS.name;
    if (wasKept || outranksName) people.delete(groups.rootOf(account));
  });
  return [...people.values()].map(({ account }) => account);
}
