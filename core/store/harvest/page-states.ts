// What a crawl writes in `pages`: each one's state, its redirect and the list that it is part of.

import type { PageReason } from '../../model/harvest/page-reasons.ts';
import type { ListOf, Relation } from '../../model/pages/claims.ts';
import type { Reader } from '../database.ts';
import type { Writer } from '../disk/committer.ts';
import { blankAddress } from '../erasure/erased.ts';
import type { Page } from './trails.ts';

export function setState(writer: Writer, id: number, state: Page['state'], reason: PageReason | null = null): void {
  writer.run('UPDATE pages SET state = ?, reason = ? WHERE id = ?', [state, reason, id]);
}

export function setHttpStatus(writer: Writer, pageId: number, status: number | null): void {
  writer.run('UPDATE pages SET http_status = ? WHERE id = ?', [status, pageId]);
}

export function setRedirect(writer: Writer, pageId: number, targetId: number): void {
  writer.run(`UPDATE pages SET state = 'redirected', redirect_id = ? WHERE id = ?`, [targetId, pageId]);
}

export function clearRedirect(writer: Writer, pageId: number): void {
  writer.run('UPDATE pages SET redirect_id = NULL WHERE id = ?', [pageId]);
}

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

/** The first list to lead to a page keeps it. */
export function markAsList(writer: Writer, pageId: number, { account, relation }: ListOf): void {
  const sql = 'UPDATE pages SET list_account = ?, list_relation = ? WHERE id = ? AND list_account IS NULL';
  writer.run(sql, [account, relation, pageId]);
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

export function resetToLinked(writer: Writer, pageIds: number[]): void {
  writer.run(
    `UPDATE pages SET state = 'linked', reason = NULL, redirect_id = NULL WHERE id IN (SELECT value FROM json_each(?))`,
    [JSON.stringify(pageIds)],
  );
}

export function blankAddresses(writer: Writer, pageIds: number[]): void {
  for (const id of pageIds) writer.run('UPDATE pages SET url = ? WHERE id = ?', [blankAddress(id), id]);
  writer.knownPages.clear();
}

const REACHED_ON_SITE = 'site_id = ? AND id IN (SELECT page_id FROM trails)';
export const FETCHED_ON_SITE = `SELECT id FROM pages WHERE ${REACHED_ON_SITE} AND state = 'fetched'`;
export const IN_CRAWL = 'id IN (SELECT page_id FROM trails) AND id NOT IN cut_off_pages';

/** Of `pages`. A shell that names a file of its data is read from that, and loses nothing. */
export const NAMES_NO_DATA = `NOT EXISTS (SELECT 1 FROM leads WHERE leads.page_id = pages.id AND role = 'document')`;

export function requeueUnread(writer: Writer, siteId: number): void {
  writer.run(
    `UPDATE pages SET state = 'queued', reason = NULL, redirect_id = NULL, withdrawn_at = NULL WHERE ${REACHED_ON_SITE}
       AND (state IN ('failed', 'redirected') OR reason IN ('not-archived', 'robots', 'private-address'))`,
    [siteId],
  );
}

export function requeueFetched(writer: Writer, siteId: number): void {
  writer.run(`UPDATE pages SET state = 'queued' WHERE id IN (${FETCHED_ON_SITE})`, [siteId]);
}

export function requeueUnarchived(writer: Writer): void {
  writer.run(`UPDATE pages SET state = 'queued', reason = NULL WHERE reason IN ('not-archived', 'not-a-capture')`);
}

export function requeueUndrawn(writer: Writer): void {
  writer.run(`UPDATE pages SET state = 'queued' WHERE state = 'fetched' AND id IN (SELECT page_id FROM trails) AND ${NAMES_NO_DATA}
    AND version_id IN (SELECT id FROM versions WHERE obstacle = 'needs-javascript' AND NOT imported)`);
}

export function requeueSitemapsAndFailures(writer: Writer): void {
  writer.run(`UPDATE pages SET state = 'queued', reason = NULL
      WHERE state IN ('sitemap', 'failed') AND version_id IS NULL AND ${IN_CRAWL}`);
}
