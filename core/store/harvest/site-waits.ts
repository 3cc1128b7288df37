// The waits that sites have asked for, kept from one run to the next. Only the date can measure those, and it may be set.

import type { Reader } from '../database.ts';
import type { Writer } from '../disk/committer.ts';

export function saveWait(writer: Writer, siteId: number, waitMs: number, now: number): void {
  writer.run(
    `INSERT INTO site_waits (site_id, asked_at, not_before) VALUES (?1, ?2, ?3)
     ON CONFLICT DO UPDATE SET asked_at = ?2, not_before = ?3`,
    [siteId, now, now + Math.ceil(waitMs)],
  );
}

/** A wait that seems to have been asked for in the future begins now. One too long to have been read right is dropped. */
export function mendWaits(writer: Writer, now: number, maxWaitMs: number): void {
  writer.run('UPDATE site_waits SET not_before = not_before - asked_at + ?1, asked_at = ?1 WHERE asked_at > ?1', [now]);
  writer.run('UPDATE site_waits SET not_before = 0 WHERE not_before > ?', [now + maxWaitMs]);
}

export function savedWaitMs(database: Reader, siteId: number, now: number): number {
  return Math.max(
    0,
    (database.value<number>('SELECT not_before FROM site_waits WHERE site_id = ?', [siteId]) ?? 0) - now,
  );
}

export function saveCrawlDelay(writer: Writer, siteId: number, delayMs: number): void {
  const sql = `INSERT INTO site_waits (site_id, crawl_delay_ms) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET crawl_delay_ms = ?2`;
  writer.run(sql, [siteId, Math.min(delayMs, Number.MAX_SAFE_INTEGER)]);
}
