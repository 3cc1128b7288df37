import type { BarrenYield, Yield } from '../../model/harvest/skipping.ts';
import type { Reader } from '../database.ts';
import type { Writer } from '../disk/committer.ts';

export function saveYield(writer: Writer, pageId: number, brought: Yield): void {
  writer.run('INSERT OR REPLACE INTO yields (page_id, yield) VALUES (?, ?)', [pageId, brought]);
}

/** Oldest first. */
export function savedYields(database: Reader): [pageId: number, brought: Yield][] {
  // Some projects hold the former name.
  return database.rows(`SELECT page_id, replace(yield, 'ways', 'possible-links') FROM yields ORDER BY id`);
}

/** Returns how many were new. */
export function saveSentences(writer: Writer, digests: number[]): number {
  if (digests.length === 0) return 0;
  const sql = 'INSERT OR IGNORE INTO sentences SELECT value FROM json_each(CAST(?1 AS TEXT))';
  return writer.run(sql, [JSON.stringify(digests)]);
}

export interface KindRow {
  id: number;
  url: string;
  openStep: number | null;
  isTaken: number;
}

export function kindRows(database: Reader): KindRow[] {
  return database.all(`SELECT skipped_kinds.id, url, open_step AS openStep, is_taken AS isTaken
    FROM skipped_kinds JOIN pages ON pages.id = page_id`);
}

export function addKindRow(writer: Writer, pageId: number, openStep: number | null): number {
  const sql = `INSERT INTO skipped_kinds (page_id, open_step, tried, cause) VALUES (?, ?, 0, 'nothing')`;
  return writer.insert(sql, [pageId, openStep]);
}

export function saveTries(writer: Writer, kindId: number, tried: number, cause: BarrenYield): void {
  writer.run('UPDATE skipped_kinds SET tried = ?, cause = ? WHERE id = ?', [tried, cause, kindId]);
}

export function saveSkipped(writer: Writer, pageId: number, kindId: number): void {
  writer.run('INSERT OR REPLACE INTO skipped_pages VALUES (?, ?)', [pageId, kindId]);
}

/** Returns its skipped pages, or null if there is no such kind. */
export function markTaken(writer: Writer, kindId: number): number[] | null {
  if (writer.run('UPDATE skipped_kinds SET is_taken = 1 WHERE id = ?', [kindId]) === 0) return null;
  return writer.rows<[number]>('SELECT page_id FROM skipped_pages WHERE kind_id = ?', [kindId]).flat();
}

export interface SkippedRow extends Omit<KindRow, 'isTaken'> {
  site: string;
  linkText: string | null;
  pages: number;
  tried: number;
  cause: BarrenYield;
}

/** Of one site or of all, the largest first, each with one of its skipped addresses. */
export function skippedRows(database: Reader, site: string | null, limit: number): SkippedRow[] {
  return database.all(
    `SELECT kind_id AS id, name AS site, url, open_step AS openStep, text AS linkText, skipped AS pages, tried, cause
     FROM (SELECT kind_id, count(*) AS skipped, min(page_id) AS example_id FROM skipped_pages GROUP BY kind_id)
       CROSS JOIN skipped_kinds ON skipped_kinds.id = kind_id CROSS JOIN pages ON pages.id = example_id
       CROSS JOIN sites ON sites.id = site_id LEFT JOIN shared_link_texts ON target_id = example_id
     WHERE ?1 IS NULL OR name = ?1 ORDER BY skipped DESC, kind_id LIMIT ?2`,
    [site, limit],
  );
}
