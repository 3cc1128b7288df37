import type { OutsideSite } from '../../model/harvest/harvest.ts';
import { AMONG } from '../cascade.ts';
import type { Reader } from '../database.ts';
import { removedSites } from '../decisions/removed.ts';
import type { Writer } from '../disk/committer.ts';

export function addSiteLink(writer: Writer, sourceId: number, targetId: number): void {
  writer.run('INSERT OR IGNORE INTO site_links VALUES (?, ?)', [targetId, sourceId]);
}

/** The sites that the scope kept out, by how many crawled sites link to them. */
export function outsideSites(database: Reader, limit: number): OutsideSite[] {
  return database.all(
    `SELECT name AS site, max(1, (SELECT count(*) FROM site_links WHERE target_id = sites.id
              AND source_id NOT IN (SELECT id FROM sites WHERE name IN (SELECT value FROM json_each(?1))))) AS linkingSites,
            pages AS addresses,
            (SELECT url FROM pages WHERE site_id = sites.id AND state = 'skipped' AND reason = 'out-of-scope') AS exampleUrl
     FROM page_counts JOIN sites ON sites.id = site_id
     WHERE reason = 'out-of-scope' AND pages > 0 AND site_id NOT IN home_sites
       AND name NOT IN (SELECT value FROM json_each(?1))
     ORDER BY 2 DESC, 3 DESC, 1 LIMIT ?2`,
    [JSON.stringify([...removedSites(database)]), limit],
  );
}

export function deleteLinksOfUnreadSites(writer: Writer, siteIds: number[]): void {
  writer.run(
    `DELETE FROM site_links WHERE source_id ${AMONG} AND source_id NOT IN (SELECT site_id FROM pages WHERE version_id)`,
    [JSON.stringify(siteIds)],
  );
}
