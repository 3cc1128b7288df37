import { dateOfSteady } from '../../model/clock.ts';
import type { SiteReport } from '../../model/harvest/harvest.ts';
import type { Reader } from '../../store/database.ts';
import { deletedSites, removedSites } from '../../store/decisions/removed.ts';
import { cutOffBySite } from '../../store/harvest/cut-off-pages.ts';
import { type SiteRow, siteRows } from '../../store/harvest/page-counts.ts';
import { hasCheckedPages } from '../../store/harvest/refresh/check-results.ts';
import { MAX_ASKED_WAIT_MS } from '../../visit/http/headers.ts';
import type { HostQueue } from '../run/host-queue.ts';
import { shortfallOf } from './shortfall.ts';
import type { LiveTotals } from './tally.ts';

/** For a wait that `mendWaits` may not have seen yet. */
function isWaitRunning(notBefore: number, now: number): boolean {
  return notBefore > now && notBefore <= now + MAX_ASKED_WAIT_MS;
}

export interface SiteQuery {
  /** Part of a name. */
  filter: string;
  offset: number;
  limit: number;
}

export interface Activity {
  tally: LiveTotals;
  /** Null when no crawl is running. */
  hosts: Iterable<HostQueue> | null;
  now: number;
}

type SiteStanding = Pick<SiteReport, 'state'> & Partial<Pick<SiteReport, 'reason' | 'shortfall' | 'nextAttemptAt'>>;

function standingAtRest(database: Reader, { id, pages, notBefore }: SiteRow, { tally, now }: Activity): SiteStanding {
  if (notBefore && isWaitRunning(notBefore, now)) return { state: 'waiting', reason: 'busy', nextAttemptAt: notBefore };
  const hasPeople = tally.accountsBySite.has(id);
  const shortfall = shortfallOf({ database, id, pages, hasPeople });
  if (shortfall?.cause === 'unchecked') {
    return { state: hasCheckedPages(database, id) ? 'partly-checked' : 'unchecked', shortfall };
  }
  if (!hasPeople) return { state: pages === 0 ? 'blocked' : 'no-people', shortfall };
  return { state: shortfall ? 'partial' : 'finished', shortfall };
}

/** Home sites first, then by pages fetched. */
export function siteReports(database: Reader, { filter, offset, limit }: SiteQuery, activity: Activity) {
  const { tally, hosts, now } = activity;
  const removed = removedSites(database);
  const backingOff = new Map<number, HostQueue>();
  for (const host of hosts ?? [])
    if (host.backoffReason && dateOfSteady(host.pace.notBefore) > now) backingOff.set(host.siteId, host);
  const standingOf = (row: SiteRow): SiteStanding => {
    if (removed.has(row.site)) return { state: 'removed' };
    if (row.queued === 0 || !hosts) return standingAtRest(database, row, activity);
    const host = backingOff.get(row.id);
    if (host) return { state: 'waiting', reason: host.backoffReason, nextAttemptAt: dateOfSteady(host.pace.notBefore) };
    return { state: 'crawling' };
  };
  const cutOff = cutOffBySite(database);
  const wentWithAnother = ({ id, site, pages }: SiteRow) => (cutOff.get(id) ?? -1) >= pages && !removed.has(site);
  const deleted = deletedSites(database);
  const isListed = (row: SiteRow) => !wentWithAnother(row) && !(row.pages === 0 && deleted?.has(row.site));
  const rows = siteRows(database, filter.trim().toLowerCase()).filter(isListed);
  const sites = rows.slice(offset, offset + limit).map((row): SiteReport => {
    const { site, pages, queued, failed, skipped, crawlDelayMs } = row;
    const { state, reason = null, shortfall = null, nextAttemptAt = null } = standingOf(row);
    const counts = { pages, queued, failed, skipped, accounts: tally.accountsBySite.get(row.id) ?? 0 };
    return { site, isHome: row.isHome === 1, state, reason, shortfall, nextAttemptAt, crawlDelayMs, ...counts };
  });
  return { total: rows.length, sites };
}
