// Which capture of a page holds: the newest, whatever the order in which they arrived.

import type { Reader } from '../database.ts';
import type { Writer } from '../disk/committer.ts';
import { setSuperseded } from '../tables/pages.ts';

/** With and without TLS and `www.`. An old capture often has the address that a site has since left. */
function spellingsOf(url: string): string[] {
  const rest = url.replace(/^https?:\/\/(?:www\.)?/, '');
  return ['http://', 'https://', 'http://www.', 'https://www.'].map((start) => start + rest);
}

/** Of the spellings of one address, an imported capture gives way to a newer one. Call it when a page's version changes. */
export function supersedeOlderSpellings(writer: Writer, url: string): void {
  const spellings = writer.rows<[id: number, superseded: number, imported: number, seenAt: number]>(
    `SELECT pages.id, superseded, imported, last_seen_at
     FROM pages CROSS JOIN versions ON versions.id = version_id WHERE url IN (?, ?, ?, ?)`,
    spellingsOf(url),
  );
  const newestAt = Math.max(...spellings.map(([, , , seenAt]) => seenAt));
  for (const [id, was, imported, seenAt] of spellings) {
    const is = Number(imported === 1 && seenAt < newestAt);
    if (is !== was) setSuperseded(writer, id, is === 1);
  }
}

/** Whether the page has a capture later than this moment. */
export function hasLaterCapture(database: Reader, pageId: number, capturedAt: number): boolean {
  const sql = 'SELECT last_seen_at > ? FROM pages CROSS JOIN versions ON versions.id = version_id WHERE pages.id = ?';
  return database.value(sql, [capturedAt, pageId]) === 1;
}

/** In the pages' order, less those that have none. */
export function currentVersionIds(database: Reader, pageIds: readonly number[]): number[] {
  const sql = 'SELECT version_id FROM json_each(?) CROSS JOIN pages ON pages.id = value WHERE version_id ORDER BY key';
  return database.rows<[number]>(sql, [JSON.stringify(pageIds)]).flat();
}

export function currentFormatOf(database: Reader, pageId: number): string | undefined {
  return database.value('SELECT format FROM pages JOIN versions ON versions.id = version_id WHERE pages.id = ?', [
    pageId,
  ]);
}
