// The accounts that versions of pages show.

import type { AccountKey, Place } from '../../model/pages/evidence.ts';
import { AMONG } from '../cascade.ts';
import type { Reader } from '../database.ts';

export function accountIdsOn(database: Reader, versionIds: number[]): number[] {
  const sql = `SELECT DISTINCT account_id FROM account_claims WHERE version_id ${AMONG}`;
  return database.rows<[number]>(sql, [JSON.stringify(versionIds)]).flat();
}

/** The page's owner first, and then in the page's order. */
export function accountKeysOn(database: Reader, versionId: number): AccountKey[] {
  const sql = `SELECT key FROM account_claims JOIN accounts ON accounts.id = account_id WHERE version_id = ?1
    ORDER BY account_id IS NOT (SELECT owner_id FROM versions WHERE id = ?1), position`;
  return database.rows<[string]>(sql, [versionId]).flat();
}

/** Those in its lists of contacts or its directory, less its owner. */
export function listedKeysOn(database: Reader, versionId: number): AccountKey[] {
  const sql = `
    SELECT key FROM accounts WHERE id IN (
      SELECT account_id FROM tie_claims WHERE version_id = ?1 UNION SELECT to_id FROM tie_claims WHERE version_id = ?1
      UNION SELECT account_id FROM account_claims WHERE version_id = ?1 AND method = 'depta'
    ) AND id IS NOT (SELECT owner_id FROM versions WHERE id = ?1)`;
  return database.rows<[string]>(sql, [versionId]).flat();
}

/** Its accounts with their places, and the addresses that it links to, any of which may be an account's key. */
export function keysAndLinksOn(database: Reader, versionId: number): [key: string, place: Place | null][] {
  return database.rows(
    `SELECT key, place FROM account_claims JOIN accounts ON id = account_id WHERE version_id = ?1
     UNION ALL SELECT url, NULL FROM links JOIN pages ON id = target_id WHERE links.version_id = ?1`,
    [versionId],
  );
}

export function firstAccountPlaceOn(database: Reader, versionId: number): Place | null {
  const sql = 'SELECT min(place) FROM account_claims WHERE version_id = ? AND place > 0';
  return database.value<Place | null>(sql, [versionId]) ?? null;
}
