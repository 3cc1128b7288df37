import type { PageReason, SiteReport, SiteState } from '../../model/harvest.ts';
import type { Reader } from '../../store/database.ts';
import { removedSites } from '../../store/removed.ts';
import type { Host } from '../run/host.ts';
import type { Tally } from './tally.ts';

type SiteRow = Pick<SiteReport, 'site' | 'pages' | 'queued' | 'failed' | 'skipped' | 'crawlDelayMs'> & {
  id: number;
  isHome: number;
  capped: number;
  notBefore: number | null;
};

const sumWhere = (condition: string) => `total(pages) FILTER (WHERE ${condition})`;

// A site that was only linked to is not listed: it is among the outside sites.
const SITES = `
  SELECT id, name AS site, id IN home_sites AS isHome, crawl_delay_ms AS crawlDelayMs, not_before AS notBefore,
    ${sumWhere(`state = 'fetched'`)} AS pages, ${sumWhere(`state = 'queued'`)} AS queued,
    ${sumWhere(`state = 'failed'`)} AS failed, ${sumWhere(`state = 'skipped'`)} AS skipped,
    ${sumWhere(`reason = 'site-cap'`)} AS capped
  FROM page_counts JOIN sites ON id = page_counts.site_id LEFT JOIN site_waits ON site_waits.site_id = id
  WHERE instr(name, ?) AND (name NOT LIKE '%.invalid' OR id IN home_sites) GROUP BY id
  HAVING ${sumWhere(`state IN ('fetched', 'queued', 'failed') OR reason IN ('robots', 'private-address', 'removed')`)} > 0
    OR (isHome AND skipped > 0)
  ORDER BY isHome DESC, 6 DESC, name`;

const CUT_OFF_BY_SITE = `SELECT site_id, total(state = 'fetched')
  FROM cut_off_pages CROSS JOIN pages ON id = page_id GROUP BY site_id`;

const COMMONEST_REASON = `SELECT reason FROM page_counts WHERE site_id = ? AND reason <> '' AND pages > 0
  ORDER BY state = 'failed' OR reason IN ('robots', 'private-address') DESC, pages DESC`;

/** Only what most of a site's first pages show is a likely cause: any site has one login page. */
const COMMON_OBSTACLE = `
  WITH first AS (SELECT obstacle FROM pages CROSS JOIN versions ON versions.id = version_id
                 WHERE site_id = ? AND state = 'fetched' LIMIT 50)
  SELECT obstacle FROM first WHERE obstacle IN ('needs-javascript', 'login', 'challenge')
  GROUP BY obstacle HAVING 2 * count(*) >= (SELECT count(*) FROM first) ORDER BY count(*) DESC`;

export interface SiteQuery {
  /** Part of a name. */
  filter: string;
  offset: number;
  limit: number;
}

export interface Activity {
  tally: Tally;
  /** Null when no crawl is running. */
  hosts: Iterable<Host> | null;
  now: number;
}

type Standing = Pick<SiteReport, 'state'> & Partial<Pick<SiteReport, 'reason' | 'nextAttemptAt'>>;

function standingAtRest(database: Reader, row: SiteRow, { tally, now }: Activity): Standing {
  if (row.notBefore && row.notBefore > now) return { state: 'waiting', reason: 'busy', nextAttemptAt: row.notBefore };
  if (row.capped > 0) return { state: 'capped' };
  if (row.pages === 0) return { state: 'blocked', reason: database.value<PageReason>(COMMONEST_REASON, [row.id]) };
  if (tally.accountsBySite.has(row.id)) return { state: 'finished' };
  return { state: database.value<SiteState>(COMMON_OBSTACLE, [row.id]) ?? 'no-people' };
}

/** Home sites first, then by pages fetched. */
export function siteReports(database: Reader, { filter, offset, limit }: SiteQuery, activity: Activity) {
  const { tally, hosts, now } = activity;
  const removed = removedSites(database);
  const setBack = new Map<number, Host>();
  for (const host of hosts ?? []) if (host.setback && host.pace.notBefore > now) setBack.set(host.siteId, host);
  const standingOf = (row: SiteRow): Standing => {
    if (removed.has(row.site)) return { state: 'removed' };
    if (row.queued === 0) return standingAtRest(database, row, activity);
    const host = setBack.get(row.id);
    if (host) return { state: 'waiting', reason: host.setback, nextAttemptAt: host.pace.notBefore };
    return { state: hosts ? 'crawling' : 'queued' };
  };
  const cutOff = new Map(database.rows<[number, number]>(CUT_OFF_BY_SITE));
  const wentWithAnother = ({ id, site, pages }: SiteRow) => (cutOff.get(id) ?? -1) >= pages && !removed.has(site);
  const rows = database.all<SiteRow>(SITES, [filter.trim().toLowerCase()]).filter((row) => !wentWithAnother(row));
  const sites = rows.slice(offset, offset + limit).map((row): SiteReport => {
    const { site, pages, queued, failed, skipped, crawlDelayMs } = row;
    const { state, reason = null, nextAttemptAt = null } = standingOf(row);
    const counts = { pages, queued, failed, skipped, accounts: tally.accountsBySite.get(row.id) ?? 0 };
    return { site, isHome: row.isHome === 1, state, reason, nextAttemptAt, crawlDelayMs, ...counts };
  });
  return { total: rows.length, sites };
}
