import type { Reader } from '../database.ts';
import type { Writer } from '../disk/committer.ts';

export function homeSiteIds(database: Reader): Set<number> {
  return new Set(database.rows<[number]>('SELECT site_id FROM home_sites').flat());
}

export function addHomeSite(writer: Writer, siteId: number): void {
  writer.run('INSERT OR IGNORE INTO home_sites VALUES (?)', [siteId]);
}

export function deleteHomeSite(writer: Writer, siteId: number): void {
  writer.run('DELETE FROM home_sites WHERE site_id = ?', [siteId]);
}

/** Changes whenever a site is let in, removed or brought back. */
export function sitesStamp(database: Reader): unknown[][] {
  return database.rows(`SELECT (SELECT count(*) FROM home_sites), (SELECT removals FROM changes),
    (SELECT total(id) FROM decisions WHERE NOT undone AND decision ->> 'kind' = 'remove-site')`);
}
