// Triggers keep `page_counts`, so all of these are reads.

import type { ReasonCount, SiteReport, UnfetchedPage } from '../../model/harvest/harvest.ts';
import type { PageReason } from '../../model/harvest/page-reasons.ts';
import type { Reader } from '../database.ts';
import type { PageRow } from './trails.ts';

const OF_SITE = '(?1 IS NULL OR site_id = (SELECT id FROM sites WHERE name = ?1))';

const AWAITING_VERDICT = `doubts CROSS JOIN pages ON id = page_id WHERE NOT believed AND state <> 'queued'`;

export function pageCounts(database: Reader) {
  const counts = new Map(database.rows<[string, number]>('SELECT state, sum(pages) FROM page_counts GROUP BY state'));
  const count = (sql: string) => database.value<number>(`SELECT count(*) FROM ${sql}`) ?? 0;
  const cutOff = count(`cut_off_pages CROSS JOIN pages ON id = page_id WHERE state = 'fetched'`);
  return {
    seeds: count('seeds'),
    pages: (counts.get('fetched') ?? 0) - cutOff,
    queued: (counts.get('queued') ?? 0) + count('checks WHERE due') + count(AWAITING_VERDICT),
    failed: counts.get('failed') ?? 0,
    skipped: counts.get('skipped') ?? 0,
  };
}

/** Of one site or of all, the commonest first. */
export function reasonCounts(database: Reader, site: string | null): ReasonCount[] {
  return database.all(
    `SELECT state, reason, sum(pages) AS pages FROM page_counts WHERE reason <> '' AND pages > 0 AND ${OF_SITE}
     GROUP BY state, reason ORDER BY 3 DESC, reason`,
    [site],
  );
}

export function unfetchedPages(database: Reader, site: string | null, reason: PageReason, limit: number) {
  return database.all<UnfetchedPage>(
    `SELECT url, http_status AS httpStatus
     FROM (SELECT site_id, state FROM page_counts WHERE reason = ?2 AND pages > 0 AND ${OF_SITE})
       CROSS JOIN pages USING (site_id, state)
     WHERE reason = ?2 LIMIT ?3`,
    [site, reason, limit],
  );
}

export function countPages(database: Reader, state: PageRow['state']): number {
  return database.value<number>('SELECT total(pages) FROM page_counts WHERE state = ?', [state]) ?? 0;
}

export function countSitePages(database: Reader, siteId: number, states: PageRow['state'][]): number {
  const sql = 'SELECT total(pages) FROM page_counts WHERE site_id = ? AND state IN (SELECT value FROM json_each(?))';
  return database.value<number>(sql, [siteId, JSON.stringify(states)]) ?? 0;
}

const COMMONEST_REASON = `SELECT reason FROM page_counts WHERE site_id = ? AND reason <> '' AND pages > 0
  ORDER BY state = 'failed' OR reason IN ('robots', 'private-address') DESC, pages DESC`;

export function commonestReason(database: Reader, siteId: number): PageReason | undefined {
  return database.value(COMMONEST_REASON, [siteId]);
}

export type SiteRow = Pick<SiteReport, 'site' | 'pages' | 'queued' | 'failed' | 'skipped' | 'crawlDelayMs'> & {
  id: number;
  isHome: number;
  notBefore: number | null;
};

const sumWhere = (condition: string) => `total(pages) FILTER (WHERE ${condition})`;

// A site that was only linked to is not listed: it is among the outside sites.
const SITES = `
  SELECT id, name AS site, id IN home_sites AS isHome, crawl_delay_ms AS crawlDelayMs, not_before AS notBefore,
    ${sumWhere(`state = 'fetched'`)} AS pages, ${sumWhere(`state = 'queued'`)} AS queued,
    ${sumWhere(`state = 'failed'`)} AS failed, ${sumWhere(`state = 'skipped'`)} AS skipped
  FROM page_counts JOIN sites ON id = page_counts.site_id LEFT JOIN site_waits ON site_waits.site_id = id
  WHERE instr(name, ?) AND (name NOT LIKE '%.invalid' OR id IN home_sites) GROUP BY id
  HAVING ${sumWhere(`state IN ('fetched', 'queued', 'failed') OR reason IN ('robots', 'private-address', 'removed')`)} > 0
    OR (isHome AND skipped > 0)
  ORDER BY isHome DESC, 6 DESC, name`;

export function siteRows(database: Reader, namePart: string): SiteRow[] {
  return database.all(SITES, [namePart]);
}
