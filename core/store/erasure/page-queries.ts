// The pages and versions that an erasure has to look through.

import { AMONG } from '../cascade.ts';
import type { Reader } from '../database.ts';
import type { IdRange } from '../queries/claim-rows.ts';

export function addressesIn(database: Reader, range: IdRange): [pageId: number, url: string, isOnReadSite: number][] {
  const sql = `SELECT id, url, site_id IN (SELECT id FROM sites WHERE EXISTS (
    SELECT 1 FROM pages WHERE site_id = sites.id AND state = 'fetched')) FROM pages WHERE id > ? AND id <= ?`;
  return database.rows(sql, range);
}

export function pageIdsOf(database: Reader, versionIds: number[]): number[] {
  const sql = `SELECT DISTINCT page_id FROM versions WHERE id ${AMONG}`;
  return database.rows<[number]>(sql, [JSON.stringify(versionIds)]).flat();
}

/** These, and those that had lost their copy before: they could not be read, and may name the person too. */
export function versionsToRedact(database: Reader, versionIds: number[]): [versionId: number, url: string][] {
  const sql = `SELECT versions.id, url FROM versions JOIN pages ON pages.id = page_id
    WHERE segment_id IS NULL OR versions.id ${AMONG}`;
  return database.rows(sql, [JSON.stringify(versionIds)]);
}

/** The versions that the tables show to speak of these accounts, or to be or link to one of these pages. */
export function versionsPointingAt(database: Reader, accountIds: number[], pageIds: number[]): number[] {
  const rows = database.rows<[number]>(
    `SELECT version_id FROM account_claims WHERE account_id IN (SELECT value FROM json_each(?1))
     UNION SELECT version_id FROM links WHERE target_id IN (SELECT value FROM json_each(?2))
     UNION SELECT id FROM versions WHERE page_id IN (SELECT value FROM json_each(?2))`,
    [JSON.stringify(accountIds), JSON.stringify(pageIds)],
  );
  return rows.flat();
}

const PAGES = `
  SELECT url || ' ' || coalesce(title, '') FROM sites JOIN pages ON site_id = sites.id JOIN versions ON versions.id = version_id
  WHERE name = ?`;

const MENU = `
  SELECT text FROM shared_link_texts JOIN pages AS target ON target.id = target_id
  WHERE url NOT IN (SELECT key FROM accounts) AND target_id IN (
    SELECT target_id FROM sites JOIN pages ON site_id = sites.id JOIN links USING (version_id)
    WHERE name = ?1 GROUP BY target_id HAVING count(*) >= ?2)`;

/** Of each page that has been read, as one text. */
export function addressesAndTitlesOn(database: Reader, site: string): string[] {
  return database.rows<[string]>(PAGES, [site]).flat();
}

/** The words of the links that so many of a site's pages have, and that lead to no account. */
export function menuTextsOn(database: Reader, site: string, minPages: number): string[] {
  return database.rows<[string]>(MENU, [site, minPages]).flat();
}
