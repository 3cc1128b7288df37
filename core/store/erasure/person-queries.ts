// What the tables hold of one person, for an erasure to find and for the person to be told.

import type { AccountKey, Place } from '../../model/pages/evidence.ts';
import type { RecordLocation } from '../archive/archive.ts';
import { AMONG } from '../cascade.ts';
import type { Reader } from '../database.ts';
import type { ErasureToken } from './erased.ts';

function column(database: Reader, sql: string, among: readonly (string | number)[]): string[] {
  return database.rows<[string]>(sql, [JSON.stringify(among)]).flat();
}

/** Their profiles and lists, and whatever redirects there. */
export function ownPagesOf(database: Reader, accountIds: number[]): string[] {
  const sql = `
    WITH RECURSIVE own (id) AS (
      SELECT page_id FROM versions WHERE owner_id ${AMONG}
      UNION SELECT id FROM pages WHERE list_account IN (SELECT key FROM accounts WHERE id ${AMONG})
      UNION SELECT pages.id FROM pages JOIN own ON redirect_id = own.id
    ) SELECT url FROM pages JOIN own USING (id)`;
  return column(database, sql, accountIds);
}

/** Home pages, files and other profiles that are said to be theirs, and not also somebody else's. */
export function furtherAddressesOf(database: Reader, accountIds: number[]): string[] {
  const sql = `
    WITH said (account_id, url) AS (
      SELECT account_id, value FROM identifier_claims WHERE property != 'mbox'
      UNION ALL SELECT account_id, url FROM same_as_claims
      UNION ALL SELECT account_id, next FROM list_claims WHERE next NOT NULL
    ) SELECT url FROM said WHERE account_id ${AMONG} EXCEPT SELECT url FROM said WHERE account_id NOT ${AMONG}`;
  return column(database, sql, accountIds);
}

export function mailboxesOf(database: Reader, accountIds: number[]): string[] {
  const whose = `SELECT value FROM identifier_claims WHERE property = 'mbox' AND account_id`;
  return column(database, `${whose} ${AMONG} EXCEPT ${whose} NOT ${AMONG}`, accountIds);
}

/** By these a later quotation of them is known. */
export function postTokensOf(database: Reader, accountIds: number[]): ErasureToken[] {
  const whose = `SELECT 'post ' || fingerprint FROM post_claims WHERE fingerprint NOT NULL AND account_id`;
  return column(database, `${whose} ${AMONG} EXCEPT ${whose} NOT ${AMONG}`, accountIds) as ErasureToken[];
}

/** Other people's accounts that have an address, and the pages that they own. */
export function othersAddresses(database: Reader, accountIds: number[]): string[] {
  const sql = `SELECT key FROM accounts WHERE id NOT ${AMONG} AND NOT instr(key, ' ')
    UNION SELECT url FROM versions JOIN pages ON pages.id = page_id WHERE owner_id NOT ${AMONG}`;
  return column(database, sql, accountIds);
}

export function othersKeys(database: Reader, accountIds: number[]): AccountKey[] {
  return column(database, `SELECT key FROM accounts WHERE id NOT ${AMONG}`, accountIds);
}

/** Each account with its key, or the address of a page that it owns, where that holds `part`. */
export function accountsWithAddressPart(database: Reader, part: string): [key: AccountKey, address: string][] {
  return database.rows(
    `SELECT key, key FROM accounts WHERE instr(key, ?1)
     UNION SELECT key, url FROM versions JOIN pages ON pages.id = page_id JOIN accounts ON accounts.id = owner_id
       WHERE instr(url, ?1)`,
    [part],
  );
}

/** Everybody's values that could be taken for a name, with whether they are of these accounts. */
export function nameLikeValues(
  database: Reader,
  accountIds: number[],
): [key: AccountKey, name: string, value: string, isOwn: number][] {
  const sql = `
    SELECT DISTINCT key, name, attribute_claims.value, account_id IN (SELECT value FROM json_each(?1))
    FROM attribute_claims JOIN accounts ON id = account_id
    WHERE name IN ('name', 'nickname', 'email', 'phone', 'location', 'gender', 'organisation', 'role')`;
  return database.rows(sql, [JSON.stringify(accountIds)]);
}

export type HeldCopy = { versionId: number; url: string; place: Place | null; date: string | null };

export function postCopiesOf(database: Reader, accountIds: number[]): HeldCopy[] {
  const sql = `
    SELECT versions.id AS versionId, url, place, date
    FROM post_claims JOIN versions ON versions.id = post_claims.version_id JOIN pages ON pages.id = page_id
    WHERE account_id IN (SELECT value FROM json_each(?1))`;
  return database.all(sql, [JSON.stringify(accountIds)]);
}

const SEEN = `url AS page, datetime(first_seen_at / 1000, 'unixepoch') || 'Z' AS first_seen,
  datetime(last_seen_at / 1000, 'unixepoch') || 'Z' AS last_seen`;

type ClaimRow = { version_id: number; position: number; account_id: number; to_id?: number };

/** Straight from the tables, so that it also holds what the graph leaves out: rejected ties and removed sites. */
export function claimRowsOf(database: Reader, table: string, accountIds: number[]) {
  const keyOf = (id: number) => database.value<string>('SELECT key FROM accounts WHERE id = ?', [id]);
  const whose = `account_id ${AMONG}${table === 'tie_claims' ? ` OR to_id ${AMONG}` : ''}`;
  return database
    .all<ClaimRow>(`SELECT * FROM ${table} WHERE ${whose}`, [JSON.stringify(accountIds)])
    .map(({ version_id, position: _, account_id, to_id, ...claim }) => ({
      account: keyOf(account_id),
      to: to_id && keyOf(to_id),
      ...claim,
      ...database.get<object>(`SELECT ${SEEN} FROM versions JOIN pages ON pages.id = page_id WHERE versions.id = ?`, [
        version_id,
      ]),
    }));
}

export function pagesSeen(database: Reader, versionIds: number[]): object[] {
  const sql = `SELECT ${SEEN} FROM versions JOIN pages ON pages.id = page_id WHERE versions.id ${AMONG}`;
  return database.all(sql, [JSON.stringify(versionIds)]);
}

export function recordsOfPages(database: Reader, pageIds: number[]): RecordLocation[] {
  const sql = `SELECT segment_id AS segmentId, record_offset AS offset, record_bytes AS bytes FROM versions
    WHERE page_id ${AMONG} AND segment_id NOT NULL`;
  return database.all(sql, [JSON.stringify(pageIds)]);
}
