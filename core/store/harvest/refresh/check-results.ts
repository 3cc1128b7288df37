// The latest check for changes: what became of each page, and the counts.

import { z } from 'zod';
import type {
  CheckedPage,
  CheckOutcome,
  CheckReason,
  CheckReport,
  UncheckedSite,
} from '../../../model/harvest/check.ts';
import type { Reader } from '../../database.ts';
import type { Writer } from '../../disk/committer.ts';
import { lastVersionIdOf } from '../../pages/versions.ts';
import { Setting } from '../../settings.ts';
import { isAnyDue, setDue } from './checks.ts';
import { deleteDoubt, deleteDoubts } from './doubts.ts';

const latestCheck = new Setting(
  'latest-check',
  z.object({ startedAt: z.number(), lastVersionId: z.number(), hasEnded: z.boolean() }).nullable().default(null),
);

/** Its pages are those that are due. What is stored after `lastVersionId` is its doing. */
export function beginCheck(writer: Writer, startedAt: number, lastVersionId = lastVersionIdOf(writer)): void {
  deleteDoubts(writer);
  writer.run('DELETE FROM check_results');
  latestCheck.write(writer, { startedAt, lastVersionId, hasEnded: false });
  addDuePages(writer);
}

export function addDuePages(writer: Writer): void {
  writer.run(`INSERT OR IGNORE INTO check_results SELECT page_id, 'waiting', NULL FROM checks WHERE due`);
}

export function isCheckUnderWay(database: Reader): boolean {
  return latestCheck.read(database)?.hasEnded === false;
}

/** Those of the check that is under way. */
export function sitesOfCheck(database: Reader): Set<number> {
  const sql = 'SELECT DISTINCT site_id FROM check_results CROSS JOIN pages ON id = page_id';
  return new Set(isCheckUnderWay(database) ? database.rows<[number]>(sql).flat() : []);
}

/** The versions after this one were stored during the latest check. */
export function lastVersionBeforeCheck(database: Reader): number {
  return latestCheck.read(database)?.lastVersionId ?? 0;
}

/** For the start of a run, which would put the counts of a finished check out of date. */
export function takeUpCheck(writer: Writer, now: number): void {
  if (isCheckUnderWay(writer)) addDuePages(writer);
  else if (isAnyDue(writer)) beginCheck(writer, now);
  else if (latestCheck.read(writer)) {
    writer.run('DELETE FROM check_results');
    latestCheck.write(writer, null);
  }
}

/** Null leaves a page out of the counts: one that was not held when the check began, and still is not. */
export function noteOutcome(writer: Writer, pageId: number, outcome: CheckOutcome | null, reason?: CheckReason): void {
  const waiting = `page_id = ? AND outcome = 'waiting'`;
  deleteDoubt(writer, pageId);
  setDue(writer, pageId, false);
  if (!outcome) writer.run(`DELETE FROM check_results WHERE ${waiting}`, [pageId]);
  else
    writer.run(`UPDATE check_results SET outcome = ?, reason = ? WHERE ${waiting}`, [outcome, reason ?? null, pageId]);
}

export function endCheck(writer: Writer): void {
  const check = latestCheck.read(writer);
  if (check) latestCheck.write(writer, { ...check, hasEnded: true });
  // These left the check by another way, such as being queued afresh.
  writer.run(`DELETE FROM check_results WHERE outcome = 'waiting'`);
}

// A page that has only moved is not new.
const ADDED = `SELECT count(DISTINCT page_id) FROM versions WHERE id > ?1 AND NOT imported
  AND page_id NOT IN (SELECT redirect_id FROM check_results CROSS JOIN pages ON pages.id = page_id
    WHERE outcome = 'moved' AND redirect_id NOT NULL)
  AND NOT EXISTS (SELECT 1 FROM versions AS old WHERE old.page_id = versions.page_id AND old.id <= ?1)`;

const BY_SITE = `SELECT name, outcome, check_results.reason, count(*)
  FROM check_results CROSS JOIN pages ON pages.id = page_id CROSS JOIN sites ON sites.id = site_id
  GROUP BY 1, 2, 3 ORDER BY 4 DESC, 1, 3`;

/** Null before the first check, and once another crawl has begun. */
export function checkReport(database: Reader): CheckReport | null {
  const check = latestCheck.read(database);
  if (!check) return null;
  const added = database.value<number>(ADDED, [check.lastVersionId]) ?? 0;
  const pages = { changed: 0, unchanged: 0, moved: 0, gone: 0, unchecked: 0, waiting: 0, added };
  const sites = new Map<string, UncheckedSite>();
  for (const row of database.rows<[string, CheckOutcome | 'waiting', CheckReason | null, number]>(BY_SITE)) {
    const [site, outcome, reason, count] = row;
    const ofSite = sites.get(site) ?? { site, checked: 0, unchecked: 0, reasons: [] };
    sites.set(site, ofSite);
    pages[outcome] += count;
    if (outcome !== 'waiting') ofSite[outcome === 'unchecked' ? outcome : 'checked'] += count;
    if (reason) ofSite.reasons.push({ reason, pages: count });
  }
  const uncheckedSites = [...sites.values()].filter(({ unchecked }) => unchecked > 0);
  uncheckedSites.sort((one, other) => other.unchecked - one.unchecked);
  return { startedAt: check.startedAt, pages, uncheckedSites };
}

export function checkedPages(database: Reader, outcome: CheckOutcome, limit: number): CheckedPage[] {
  return database.all(
    `SELECT url, coalesce(title, '') AS title, check_results.reason, last_seen_at AS lastSeenAt
     FROM check_results CROSS JOIN pages ON pages.id = check_results.page_id JOIN versions ON versions.id = version_id
     WHERE outcome = ? ORDER BY pages.id LIMIT ?`,
    [outcome, limit],
  );
}

const UNCHECKED_OF_SITE = `SELECT count(*) AS pages, min(url) AS url, check_results.reason,
    sum(count(*)) OVER () AS allPages
  FROM pages CROSS JOIN check_results ON page_id = id WHERE site_id = ? AND outcome = 'unchecked'
  GROUP BY 3 ORDER BY 1 DESC`;

/** How many of a site's pages could not be checked, with the commonest reason. */
export function uncheckedOfSite(database: Reader, siteId: number) {
  if (!latestCheck.read(database)) return undefined;
  const found = database.get<{ allPages: number; url: string; reason: CheckReason }>(UNCHECKED_OF_SITE, [siteId]);
  return found && { pages: found.allPages, url: found.url, reason: found.reason };
}

export function hasCheckedPages(database: Reader, siteId: number): boolean {
  const sql = `SELECT 1 FROM pages CROSS JOIN check_results ON page_id = id
    WHERE site_id = ? AND outcome NOT IN ('unchecked', 'waiting')`;
  return database.value(sql, [siteId]) !== undefined;
}
