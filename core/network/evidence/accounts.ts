import type { JoinReason } from '../../model/graph/identity.ts';
import { type AccountKey, addressOfKey, type Evidence } from '../../model/pages/claims.ts';
import { append } from '../collections.ts';
import type { Join } from '../identity/groups.ts';
import { type Entry, hasOwnPage, rankOf } from '../ledger/entries.ts';
import { EVIDENCE_COLUMNS, type Records, type Sighting, sightingAt, sightingsOfLink, withSheets } from './sightings.ts';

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
function joinsFrom(leader: Entry, joins: readonly Join[]): Map<Entry, Join | null> {
  const joinsOf = new Map<Entry, Join[]>();
  for (const join of joins) for (const end of [join.one, join.other]) append(joinsOf, end, join);
  const reached = new Map<Entry, Join | null>([[leader, null]]);
  for (const entry of reached.keys()) {
    for (const join of joinsOf.get(entry) ?? []) {
      const next = join.one === entry ? join.other : join.one;
      if (!reached.has(next)) reached.set(next, join);
    }
  }
  return reached;
}

function bestSighting({ derivation, database }: Records, entry: Entry): Sighting | null {
  const rows = database.all<Evidence & { versionId: number }>(
    `SELECT ${EVIDENCE_COLUMNS} FROM account_claims WHERE account_id = ?`,
    [entry.id],
  );
  const [best] = withSheets(derivation, rows).sort(
    (one, other) => rankOf(one.sheet, entry, false) - rankOf(other.sheet, entry, false),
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
  return accounts.slice(0, maxAccounts).map((entry) => {
    const join = reasons.get(entry);
    const to = join?.one === entry ? join.other : join?.one;
    return {
      key: entry.key,
      url: addressOfKey(entry.key),
      hasOwnPage: hasOwnPage(entry),
      gone: entry.presentSheets === 0,
      sighting: bestSighting(records, entry),
      join: join && to ? { reason: join.reason, to: to.key, sightings: sightingsOfLink(records.database, join) } : null,
    };
  });
}
