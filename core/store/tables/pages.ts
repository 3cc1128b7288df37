// Every write to `pages`.

import type { PageReason } from '../../model/harvest/page-reasons.ts';
import type { ListOf } from '../../model/pages/claims.ts';
import { AMONG } from '../cascade.ts';
import type { Writer } from '../disk/committer.ts';
import type { Page } from '../harvest/trails.ts';

// Its address.

export function insertPage(writer: Writer, url: string, siteId: number): number {
  return writer.insert('INSERT INTO pages (url, site_id) VALUES (?, ?)', [url, siteId]);
}

export function setAddress(writer: Writer, pageId: number, url: string): void {
  writer.run('UPDATE pages SET url = ? WHERE id = ?', [url, pageId]);
  writer.knownPages.clear();
}

/** Under another address, and never to be fetched. */
export function vetoPage(writer: Writer, pageId: number, url: string): void {
  writer.run(
    `UPDATE pages SET url = ?, state = 'skipped', reason = 'vetoed', http_status = NULL, redirect_id = NULL,
       list_account = NULL, list_relation = NULL WHERE id = ?`,
    [url, pageId],
  );
  writer.knownPages.clear();
}

// Its state.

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

export function resetToLinked(writer: Writer, pageIds: number[]): void {
  writer.run(`UPDATE pages SET state = 'linked', reason = NULL, redirect_id = NULL WHERE id ${AMONG}`, [
    JSON.stringify(pageIds),
  ]);
}

/** Says whether it was done. It is not where that would close a circle of redirects. */
export function redirectIfOnlyLinked(writer: Writer, pageId: number, targetId: number): boolean {
  const changed = writer.run(
    `UPDATE pages SET state = 'redirected', redirect_id = ?2 WHERE id = ?1 AND state = 'linked' AND id NOT IN (
       WITH RECURSIVE chain(id) AS (SELECT ?2 UNION SELECT redirect_id FROM chain JOIN pages USING (id) WHERE state = 'redirected')
       SELECT id FROM chain)`,
    [pageId, targetId],
  );
  return changed > 0;
}

/** As if they had never been asked for. */
export function resetWhole(writer: Writer, pageIds: number[]): void {
  writer.run(
    `UPDATE pages SET state = 'linked', reason = NULL, http_status = NULL, redirect_id = NULL, withdrawn_at = NULL,
       superseded = 0, list_account = NULL, list_relation = NULL WHERE id ${AMONG}`,
    [JSON.stringify(pageIds)],
  );
}

/** A page that a crawl has reached since keeps what the crawl found. */
export function restoreBeforeImport(writer: Writer, importId: number): void {
  writer.run(
    `UPDATE pages SET state = was.state, reason = was.reason, redirect_id = was.redirect_id, withdrawn_at = was.withdrawn_at,
       superseded = 0,
       version_id = (SELECT id FROM versions WHERE page_id = pages.id
         AND id NOT IN (SELECT version_id FROM import_versions WHERE import_id = ?1) ORDER BY last_seen_at DESC LIMIT 1)
     FROM import_pages AS was WHERE was.import_id = ?1 AND was.page_id = pages.id
       AND (version_id IN (SELECT version_id FROM import_versions WHERE import_id = ?1)
         OR (pages.state = 'redirected' AND was.state = 'linked' AND http_status IS NULL))`,
    [importId],
  );
}

// The list that it is part of.

/** The first list to lead to a page keeps it. */
export function markAsList(writer: Writer, pageId: number, { account, relation }: ListOf): void {
  const sql = 'UPDATE pages SET list_account = ?, list_relation = ? WHERE id = ? AND list_account IS NULL';
  writer.run(sql, [account, relation, pageId]);
}

export function clearListsOf(writer: Writer, accountIds: number[]): void {
  writer.run(
    `UPDATE pages SET list_account = NULL, list_relation = NULL
     WHERE list_account IN (SELECT key FROM accounts WHERE id ${AMONG})`,
    [JSON.stringify(accountIds)],
  );
}

// Its current version.

/** A page that was withdrawn after the capture stays so. `capturedAt` is null for what the site has just served. */
export function makeCurrent(writer: Writer, pageId: number, versionId: number, capturedAt: number | null): void {
  const staysGone = writer.value('SELECT withdrawn_at > ? FROM pages WHERE id = ?', [capturedAt, pageId]) === 1;
  const back = staysGone ? '' : `, state = 'fetched', reason = NULL, redirect_id = NULL, withdrawn_at = NULL`;
  writer.run(`UPDATE pages SET version_id = ?${back} WHERE id = ?`, [versionId, pageId]);
}

/** The site has shown that the page is no longer at its address. Its versions stay, as the past. */
export function withdraw(writer: Writer, pageId: number, at: number): void {
  writer.run('UPDATE pages SET withdrawn_at = ? WHERE id = ? AND version_id NOT NULL', [at, pageId]);
}

/** Does nothing if the version is another page's. */
export function restoreCurrent(writer: Writer, pageId: number, versionId: number): void {
  const sql = 'UPDATE pages SET version_id = ?1 WHERE id = ?2 AND id = (SELECT page_id FROM versions WHERE id = ?1)';
  writer.run(sql, [versionId, pageId]);
}

export function setSuperseded(writer: Writer, pageId: number, isSuperseded: boolean): void {
  writer.run('UPDATE pages SET superseded = ? WHERE id = ?', [Number(isSuperseded), pageId]);
}

// Back into the queue.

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
