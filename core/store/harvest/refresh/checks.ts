import type { Reading } from '../../../model/pages/reading.ts';
import type { Reader } from '../../database.ts';
import type { Writer } from '../../disk/committer.ts';
import { FETCHED_ON_SITE, IN_CRAWL } from '../../tables/pages.ts';
import { noteSeenAgain } from '../../tables/versions.ts';

interface Validators {
  etag: string | null;
  lastModified: string | null;
}

export function noteCheck(
  writer: Writer,
  pageId: number,
  { validators, at, hasChanged }: { validators: Validators; at: number; hasChanged: boolean },
): void {
  writer.run(
    `INSERT INTO checks (page_id, etag, last_modified, first_at, last_at) VALUES (?1, ?2, ?3, ?4, ?4)
     ON CONFLICT DO UPDATE SET
       etag = ?2, last_modified = ?3, last_at = ?4, revisits = revisits + 1, changes = changes + ?5, due = 0`,
    [pageId, validators.etag, validators.lastModified, at, Number(hasChanged)],
  );
}

export function noteGist(writer: Writer, pageId: number, reading: Reading): void {
  writer.run('UPDATE checks SET gist = ? WHERE page_id = ?', [gistOf(reading), pageId]);
}

export function setDue(writer: Writer, pageId: number, isDue: boolean): void {
  writer.run('UPDATE checks SET due = ?1 WHERE page_id = ?2 AND due <> ?1', [Number(isDue), pageId]);
}

export function isDue(database: Reader, pageId: number): boolean {
  return database.value('SELECT due FROM checks WHERE page_id = ?', [pageId]) === 1;
}

export function lastGistOf(database: Reader, pageId: number): number | null {
  return database.value<number | null>('SELECT gist FROM checks WHERE page_id = ?', [pageId]) ?? null;
}

/** After a 304: all that the newest version says has been seen again. */
export function noteUnchanged(writer: Writer, pageId: number, at: number): void {
  writer.run('UPDATE checks SET last_at = ?, revisits = revisits + 1, due = 0 WHERE page_id = ?', [at, pageId]);
  noteSeenAgain(writer, pageId, at);
}

/** None for a page without a crawled copy: "not modified" would then leave it without one. */
export function validatorsOf(database: Reader, pageId: number): Validators | undefined {
  return database.get<Validators>(
    `SELECT etag, last_modified AS lastModified
     FROM checks JOIN pages ON pages.id = checks.page_id JOIN versions ON versions.id = version_id
     WHERE pages.id = ? AND state = 'fetched' AND segment_id NOT NULL AND NOT imported
       AND coalesce(etag, last_modified) NOT NULL`,
    [pageId],
  );
}

/** Their details and their HTML twins were never kept, so including such accounts takes another visit. */
export function revisitOptedOut(writer: Writer): void {
  writer.run(`UPDATE checks SET due = 1 WHERE page_id IN (
    SELECT pages.id FROM pages JOIN versions ON versions.id = pages.version_id
    WHERE segment_id IS NULL AND state = 'fetched' AND site_id IN (
      SELECT site_id FROM account_claims JOIN versions ON versions.id = account_claims.version_id
        JOIN pages ON pages.id = page_id WHERE opted_out))`);
}

/** A hash of a page's words, whatever its counts and dates say. A page without words goes by its bytes. */
export function gistOf({ sketch, digest }: Reading): number {
  return sketch?.gist ?? Number.parseInt(digest.slice(0, 8), 16);
}

/** A page that was only imported, or only redirects, has had no check yet. */
export function makeDue(writer: Writer, ids: number[], now: number): void {
  writer.run(
    `INSERT INTO checks (page_id, first_at, last_at, due) SELECT value, ?2, ?2, 1 FROM json_each(?1) WHERE true
     ON CONFLICT DO UPDATE SET due = 1`,
    [JSON.stringify(ids), now],
  );
}

export function setSiteDue(writer: Writer, siteId: number, isDue: boolean): void {
  writer.run(`UPDATE checks SET due = ? WHERE page_id IN (${FETCHED_ON_SITE})`, [Number(isDue), siteId]);
}

export function isAnyDue(database: Reader): boolean {
  return database.value('SELECT 1 FROM checks WHERE due') === 1;
}

export function checkablePages(database: Reader): number[] {
  const sql = `SELECT id FROM pages
    WHERE (state IN ('fetched', 'redirected') OR (state = 'failed' AND version_id)) AND ${IN_CRAWL}`;
  return database.rows<[number]>(sql).flat();
}

export function checkHistories(database: Reader) {
  return database.all<Record<'id' | 'firstAt' | 'lastAt' | 'revisits' | 'changes', number>>(
    `SELECT id, first_at AS firstAt, last_at AS lastAt, revisits, changes
     FROM checks JOIN pages ON id = page_id WHERE state = 'fetched' AND ${IN_CRAWL}`,
  );
}

export function deleteCheck(writer: Writer, pageId: number): void {
  writer.run('DELETE FROM checks WHERE page_id = ?', [pageId]);
}
