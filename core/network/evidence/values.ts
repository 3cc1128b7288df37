import { withoutDirections } from '../../model/direction.ts';
import type { AccountKey } from '../../model/pages/evidence.ts';
import { attributeClaimsOf } from '../../store/queries/evidence.ts';
import { rankOf } from '../claims/accounts.ts';
import { groupBy } from '../collections.ts';
import { idsOf, type Records, type Sighting, sightingAt, withVersions } from './sightings.ts';

export interface SourcedValue {
  name: string;
  value: string;
  /** Only older versions of pages say so. */
  gone: boolean;
  /** The most trusted first. */
  sightings: Sighting[];
  /** Counts those past `maxSightings` too. */
  sightingCount: number;
}

/** Every value that any page has given a person, the most trusted first, with where it can be seen. */
export function sourcedValues(
  { derivation, database }: Records,
  key: AccountKey,
  maxSightings = Infinity,
): SourcedValue[] {
  const accounts = derivation.accountsOf(key);
  const byId = new Map(accounts?.map((account) => [account.id, account]));
  const rows = attributeClaimsOf(database, idsOf(accounts));
  const shown = rows.map((row) => ({ ...row, name: withoutDirections(row.name), value: withoutDirections(row.value) }));
  const claims = withVersions(derivation, shown)
    .flatMap((claim) => {
      const account = byId.get(claim.accountId);
      return account && claim.value
        ? [{ ...claim, rank: rankOf(claim.version, account, claim.method === 'depta') }]
        : [];
    })
    .sort((one, other) => one.rank - other.rank);
  return [...groupBy(claims, ({ name, value }) => `${name}\n${value}`).values()].map((same) => ({
    name: same[0].name,
    value: same[0].value,
    gone: !same[0].version.present,
    sightings: same.slice(0, maxSightings).map((claim) => sightingAt(database, claim)),
    sightingCount: same.length,
  }));
}
