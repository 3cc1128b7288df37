// What is asked of stored versions, apart from their claims.

import type { Reader } from '../database.ts';

export function titleOfVersion(database: Reader, versionId: number): string | null {
  return database.value<string | null>('SELECT title FROM versions WHERE id = ?', [versionId]) ?? null;
}

export function headingsOfVersion(database: Reader, versionId: number): string[] {
  const sql = `SELECT value ->> 'text' FROM observations, json_each(seen, '$.headings')
    WHERE version_id = ? AND value ->> 'slot' <> 'title'`;
  return database.rows<[string]>(sql, [versionId]).flat();
}

export function firstSeenAtOf(database: Reader, versionId: number): number {
  return database.value<number>('SELECT first_seen_at FROM versions WHERE id = ?', [versionId]) ?? 0;
}

export function storageOf(database: Reader, versionId: number): { imported: boolean; stored: boolean } {
  const sql = 'SELECT imported, segment_id NOT NULL FROM versions WHERE id = ?';
  const [[imported, stored] = []] = database.rows<number[]>(sql, [versionId]);
  return { imported: imported === 1, stored: stored === 1 };
}

/** Those whose bodies are in the archive. */
export function storedVersionIds(database: Reader): number[] {
  return database.rows<[number]>('SELECT id FROM versions WHERE segment_id IS NOT NULL').flat();
}

/** The pages' current versions that have a body and repeat no other, ordered by address and not by when they came. */
export function storedOriginalIds(database: Reader): number[] {
  const sql = `SELECT versions.id FROM pages JOIN versions ON versions.id = version_id
    WHERE segment_id NOT NULL AND copy_of IS NULL ORDER BY url`;
  return database.rows<[number]>(sql).flat();
}

/** A site's stored versions, the garbled first. Once an encoding has been chosen, none is marked so any more. */
export function likelyGarbledIds(database: Reader, site: string, limit: number): number[] {
  const sql = `SELECT versions.id FROM sites JOIN pages ON site_id = sites.id JOIN versions ON versions.id = version_id
    WHERE name = ? AND segment_id NOT NULL ORDER BY obstacle IS 'encoding' DESC, versions.id LIMIT ?`;
  return database.rows<[number]>(sql, [site, limit]).flat();
}

export function countReadPages(database: Reader): number {
  return database.value<number>('SELECT count(version_id) FROM pages') ?? 0;
}

/** When the latest round of visits first found a page changed; null while no page has changed. */
export function latestChangesBeganAt(database: Reader): number | null {
  const replaced = 'versions AS old JOIN pages ON pages.id = old.page_id AND pages.version_id != old.id';
  const sql = `SELECT min(newest.first_seen_at) FROM ${replaced} JOIN versions AS newest ON newest.id = pages.version_id
               WHERE newest.first_seen_at >= (SELECT max(old.last_seen_at) FROM ${replaced})`;
  return database.value<number | null>(sql) ?? null;
}
