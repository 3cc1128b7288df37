// Where a crawl stands with a page: its redirects, the list that it is part of, and whether it was read.

import type { ListOf, Relation } from '../../model/pages/claims.ts';
import type { Reader } from '../database.ts';

export function redirectOf(database: Reader, pageId: number): { id: number; url: string } | undefined {
  const sql =
    'SELECT target.id, target.url FROM pages JOIN pages AS target ON target.id = pages.redirect_id WHERE pages.id = ?';
  return database.get(sql, [pageId]);
}

export function leadsBackTo(database: Reader, pageId: number, fromId: number): boolean {
  const chain = `WITH RECURSIVE chain (id) AS (
    SELECT ? UNION SELECT redirect_id FROM chain JOIN pages USING (id) WHERE state = 'redirected')`;
  return database.value(`${chain} SELECT 1 FROM chain WHERE id = ?`, [fromId, pageId]) !== undefined;
}

const LEADING_TO = `WITH RECURSIVE chain (id) AS (
  SELECT ?2 UNION SELECT pages.id FROM chain JOIN pages ON site_id = ?1 AND state = 'redirected' AND redirect_id = chain.id)
  SELECT id FROM chain`;

/** Within its site, and with the page itself. */
export function pagesRedirectingTo(database: Reader, { id, siteId }: { id: number; siteId: number }): number[] {
  return database.rows<[number]>(LEADING_TO, [siteId, id]).flat();
}

export function listOfPage(database: Reader, pageId: number): ListOf | undefined {
  const sql =
    'SELECT list_account AS account, list_relation AS relation FROM pages WHERE id = ? AND list_account NOT NULL';
  return database.get<{ account: string; relation: Relation }>(sql, [pageId]);
}

export function unreadPagesOf(database: Reader, siteId: number): number[] {
  const sql = `SELECT id FROM pages WHERE site_id = ? AND version_id IS NULL AND reason IS NOT 'vetoed'`;
  return database.rows<[number]>(sql, [siteId]).flat();
}
