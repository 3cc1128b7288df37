// What the versions after some version add to the counts. After 0, that is all of them.

import type { Reader } from '../database.ts';
import { holds } from '../schema/format-4/checks.sql.ts';

const KEPT = (claim: string) => holds(`${claim}.version_id`);

const NEW_ACCOUNTS = `
  SELECT site_id, count(DISTINCT CASE WHEN NOT EXISTS (
      SELECT 1 FROM account_claims AS earlier
      WHERE earlier.account_id = claim.account_id AND earlier.version_id < claim.version_id AND ${KEPT('earlier')}
    ) THEN account_id END)
  FROM account_claims AS claim CROSS JOIN versions ON versions.id = claim.version_id CROSS JOIN pages ON pages.id = page_id
  WHERE claim.version_id > ? AND ${KEPT('claim')} GROUP BY site_id`;

const NEW_TIES = `
  SELECT count(*) FROM (
    SELECT DISTINCT account_id, to_id FROM tie_claims AS claim NOT INDEXED
    WHERE version_id > ?1 AND ${KEPT('claim')} AND NOT EXISTS (
      SELECT 1 FROM tie_claims AS earlier INDEXED BY tie_claims_by_ends
      WHERE earlier.account_id = claim.account_id AND earlier.to_id = claim.to_id AND earlier.version_id <= ?1
        AND ${KEPT('earlier')}))`;

// The first look reads each index once, in its order, where the queries above would search it for every claim.
const ALL_KEPT = `version_id NOT IN (SELECT id FROM versions WHERE NOT ${holds('versions.id')})`;

const ALL_ACCOUNTS = `
  SELECT site_id, count(*) FROM (
    SELECT min(version_id) AS first FROM account_claims INDEXED BY account_claims_by_account
    WHERE ${ALL_KEPT} GROUP BY account_id
  ) CROSS JOIN versions ON versions.id = first CROSS JOIN pages ON pages.id = page_id GROUP BY site_id
  UNION ALL SELECT id, 0 FROM sites WHERE EXISTS (
    SELECT 1 FROM pages CROSS JOIN versions ON page_id = pages.id
      CROSS JOIN account_claims AS claim ON claim.version_id = versions.id
    WHERE site_id = sites.id AND page_id NOT IN cut_off_pages)`;

const ALL_TIES = `
  SELECT count(*) FROM (SELECT DISTINCT account_id, to_id FROM tie_claims INDEXED BY tie_claims_by_ends WHERE ${ALL_KEPT})`;

// A version without a copy is one whose details were left out.
const NEW_OPTED_OUT = `SELECT account_id FROM account_claims JOIN versions ON versions.id = version_id
  WHERE version_id > ? AND opted_out AND segment_id IS NULL AND page_id NOT IN cut_off_pages`;

export function newAccountsBySite(database: Reader, afterVersionId: number): [siteId: number, accounts: number][] {
  return afterVersionId ? database.rows(NEW_ACCOUNTS, [afterVersionId]) : database.rows(ALL_ACCOUNTS);
}

export function newListedPairs(database: Reader, afterVersionId: number): number {
  return (afterVersionId ? database.value<number>(NEW_TIES, [afterVersionId]) : database.value<number>(ALL_TIES)) ?? 0;
}

export function newOptedOut(database: Reader, afterVersionId: number): number[] {
  return database.rows<[number]>(NEW_OPTED_OUT, [afterVersionId]).flat();
}

/** Grows when what earlier versions count for has changed. */
export function changeCount(database: Reader): number {
  return database.value<number>('SELECT removals + revisits FROM changes') ?? 0;
}

/** Each grows with one kind of change on which the graph depends. */
export function changeCounters(database: Reader) {
  const [[removals, revisits, outcomes, lastVersion, decisions] = []] = database.rows<(number | null)[]>(
    `SELECT removals, revisits, fates AS outcomes, (SELECT max(id) FROM versions),
            (SELECT max(id) FROM decisions WHERE NOT undone) FROM changes`,
  );
  return { removals, revisits, outcomes, lastVersion, decisions };
}
