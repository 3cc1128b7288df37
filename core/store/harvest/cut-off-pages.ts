// Removing a site takes with it the pages that only it led to.

import type { Reader } from '../database.ts';
import { removedSites } from '../decisions/removed.ts';
import type { Writer } from '../disk/committer.ts';
import { UNRELATED } from './trails.ts';

const ON_SITES = 'site_id IN (SELECT id FROM sites WHERE name IN (SELECT value FROM json_each(?1)))';

/** The pages off the home sites that people, or with `?3` any links, lead to without passing through the sites `?1`. */
const REACHED = `
  WITH RECURSIVE reached (id, hops) AS (
    SELECT id, 0 FROM pages WHERE site_id IN home_sites AND (version_id OR state = 'redirected') AND NOT ${ON_SITES}
    UNION SELECT pages.id, max(1, reached.hops + leads.hops)
      FROM reached JOIN leads ON page_id = reached.id JOIN pages ON pages.id = target_id
      WHERE reached.hops + leads.hops <= ?2 AND site_id NOT IN home_sites AND NOT ${ON_SITES}
    UNION SELECT target.id, reached.hops
      FROM reached JOIN pages AS source ON source.id = reached.id
        JOIN (SELECT id FROM pages WHERE NOT ${ON_SITES}) AS target ON target.id = source.redirect_id
    UNION SELECT pages.id, 0
      FROM reached CROSS JOIN versions ON ?3 AND page_id = reached.id CROSS JOIN links ON links.version_id = versions.id
        CROSS JOIN pages ON pages.id = target_id
      WHERE NOT nofollow AND site_id NOT IN home_sites AND NOT ${ON_SITES}
  )
  SELECT id FROM reached`;

function reachedWithout(database: Reader, sites: string[]): Set<number> {
  const farthest = database.value<number>(
    `SELECT max(hops) FROM trails JOIN pages ON id = page_id WHERE role <> 'sitemap' AND (version_id OR state = 'queued')`,
  );
  const parameters = [JSON.stringify(sites), farthest ?? 0, Number(farthest === UNRELATED)];
  return new Set(database.rows<[number]>(REACHED, parameters).flat());
}

export function onlyReachedThrough(database: Reader, sites: string[]): Set<number> {
  if (sites.length === 0) return new Set();
  const kept = reachedWithout(database, sites);
  for (const [id] of database.rows<[number]>('SELECT page_id FROM versions WHERE imported')) kept.add(id);
  return new Set([...reachedWithout(database, [])].filter((id) => !kept.has(id)));
}

/** Makes `cut_off_pages` agree with the decisions in force. */
export function updateCutOff(writer: Writer): void {
  const wanted = onlyReachedThrough(writer, [...removedSites(writer)]);
  for (const [id] of writer.rows<[number]>('SELECT page_id FROM cut_off_pages')) {
    if (!wanted.delete(id)) writer.run('DELETE FROM cut_off_pages WHERE page_id = ?', [id]);
  }
  for (const id of wanted) writer.run('INSERT INTO cut_off_pages VALUES (?)', [id]);
}

const CUT_OFF_BY_SITE = `SELECT site_id, total(state = 'fetched')
  FROM cut_off_pages CROSS JOIN pages ON id = page_id GROUP BY site_id`;

/** How many fetched pages of each site are cut off. */
export function cutOffBySite(database: Reader): Map<number, number> {
  return new Map(database.rows<[number, number]>(CUT_OFF_BY_SITE));
}
