import { z } from 'zod';
import type { Reader } from '../database.ts';
import { Setting } from '../settings.ts';
import { decisionsOfKind } from './decisions.ts';

/** Deleted for good. Crawls stay away from each until it is given as a seed. */
export const deletedSites = new Setting('deleted-sites', z.array(z.string()).default([]));

export function removedSites(database: Reader): Set<string> {
  return new Set(decisionsOfKind(database, 'remove-site').map(({ site }) => site));
}

/** The ids of the pages on removed sites, and of those that only such a site led to. Nothing derived may use them. */
export function removedPages(database: Reader): Set<number> {
  const rows = database.rows<[number]>(
    `SELECT pages.id FROM sites JOIN pages ON site_id = sites.id WHERE name IN (SELECT value FROM json_each(?))
     UNION ALL SELECT page_id FROM cut_off_pages`,
    [JSON.stringify([...removedSites(database)])],
  );
  return new Set(rows.flat());
}
