import { MAX_REPORT_ROWS } from '../../model/harvest/harvest.ts';
import type { Reader } from '../database.ts';
import type { Writer } from '../disk/committer.ts';

export function insertSeed(writer: Writer, pageId: number): void {
  writer.run('INSERT OR IGNORE INTO seeds VALUES (?)', [pageId]);
}

export function deleteSeeds(writer: Writer, pageIds: number[]): void {
  writer.run('DELETE FROM seeds WHERE page_id IN (SELECT value FROM json_each(?))', [JSON.stringify(pageIds)]);
}

export function hasSeed(database: Reader, siteId: number): boolean {
  return database.value('SELECT 1 FROM seeds JOIN pages ON id = page_id WHERE site_id = ?', [siteId]) === 1;
}

export function seededSites(database: Reader): number[] {
  return database.rows<[number]>('SELECT DISTINCT site_id FROM seeds JOIN pages ON id = page_id').flat();
}

export function unreadSeedsOf(database: Reader, siteId: number): [id: number, url: string][] {
  return database.rows(
    'SELECT id, url FROM seeds JOIN pages ON id = page_id WHERE site_id = ? AND version_id IS NULL',
    [siteId],
  );
}

export function seedAddresses(database: Reader): string[] {
  const sql = `SELECT url FROM seeds JOIN pages ON id = page_id WHERE reason IS NOT 'vetoed' ORDER BY id LIMIT ?`;
  return database.rows<[string]>(sql, [MAX_REPORT_ROWS]).flat();
}

/** What the analyst gave for a site: its own seeds, and those that led there by a redirect, as a parked one may. */
export function seedsOfSite(database: Reader, site: string): string[] {
  const sql = `WITH RECURSIVE chain (seed_id, id) AS (
      SELECT page_id, page_id FROM seeds
      UNION SELECT seed_id, redirect_id FROM chain JOIN pages USING (id) WHERE state = 'redirected')
    SELECT url FROM pages WHERE reason IS NOT 'vetoed' AND id IN (
      SELECT seed_id FROM chain JOIN pages USING (id) WHERE site_id = (SELECT id FROM sites WHERE name = ?))
    ORDER BY id`;
  return database.rows<[string]>(sql, [site]).flat();
}
