import type { JoinReason } from '../../model/graph/identity.ts';
import { addressOfKey } from '../../model/pages/claims.ts';
import type { AccountKey } from '../../model/pages/evidence.ts';
import { evidenceOfAccount } from '../../store/queries/evidence.ts';
import { hasOwnPage, type KnownAccount, rankOf } from '../claims/accounts.ts';
import { append } from '../collections.ts';
import type { Join } from '../identity/groups.ts';
import { type Records, type Sighting, sightingAt, sightingsOfLink, withVersions } from './sightings.ts';

export interface SourcedAccount {
  key: AccountKey;
  /** Null for somebody whom a page names without an address. */
  url: string | null;
  hasOwnPage: boolean;
  gone: boolean;
  /** Its own page or, lacking one, a page that names it. */
  sighting: Sighting | null;
  /** Why it is the same person as an account before it. Null for the leading account. */
  join: { reason: JoinReason; to: AccountKey; sightings: Sighting[] } | null;
}

/** The joins of a person form a tree. Walked from the leading account, it gives each other account one reason. */
function joinsFrom(leader: KnownAccount, joins: readonly Join[]): Map<KnownAccount, Join | null> {
  const joinsOf = new Map<KnownAccount, Join[]>();
  for (const join of joins) for (const end of [join.one, join.other]) append(joinsOf, end, join);
  const reached = new Map<KnownAccount, Join | null>([[leader, null]]);
  for (const account of reached.keys()) {
    for (const join of joinsOf.get(account) ?? []) {
      const next = join.one === account ? join.other : join.one;
      if (!reached.has(next)) reached.set(next, join);
    }
  }
  return reached;
}

function bestSighting({ derivation, database }: Records, account: KnownAccount): Sighting | null {
  const rows = evidenceOfAccount(database, account.id);
  const [best] = withVersions(derivation, rows).sort(
    (one, other) => rankOf(one.version, account, false) - rankOf(other.version, account, false),
  );
  return best ? sightingAt(database, best) : null;
}

/** A person's accounts, the leading one first, and why they are one person. */
export function sourcedAccounts(records: Records, key: AccountKey, maxAccounts = Infinity): SourcedAccount[] {
  const accounts = records.derivation.accountsOf(key);
  if (!accounts) return [];
  const own = new Set(accounts);
  const joins = records.derivation.structure.identity.groups.joins.filter(({ one }) => own.has(one));
  const reasons = joinsFrom(accounts[0], joins);
  return accounts.slice(0, maxAccounts).map((account) => {
    const join = reasons.get(account);
    const to = join?.one === account ? join.other : join?.one;
    return {
      key: account.key,
      url: addressOfKey(account.key),
      hasOwnPage: hasOwnPage(account),
      gone: account.presentVersions === 0,
      sighting: bestSighting(records, account),
      join: join && to ? { reason: join.reason, to: to.key, sightings: sightingsOfLink(records.database, join) } : null,
    };
  });
}
