// Which capture of a page holds: the newest, whatever the order in which they arrived.

import type { Reader } from '../database.ts';
import type { Writer } from '../disk/committer.ts';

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
    if (is !== was) writer.run('UPDATE pages SET superseded = ? WHERE id = ?', [is, id]);
  }
}

/** Whether the page has a capture later than this moment. */
export function hasLaterCapture(database: Reader, pageId: number, capturedAt: number): boolean {
  const sql = 'SELECT last_seen_at > ? FROM pages CROSS JOIN versions ON versions.id = version_id WHERE pages.id = ?';
  return database.value(sql, [capturedAt, pageId]) === 1;
}

/** A page that was withdrawn after the capture stays so. `capturedAt` is null for what the site has just served. */
export function makeCurrent(writer: Writer, pageId: number, versionId: number, capturedAt: number | null): void {
  const staysGone = writer.value('SELECT withdrawn_at > ? FROM pages WHERE id = ?', [capturedAt, pageId]) === 1;
  const back = staysGone ? '' : `, state = 'fetched', reason = NULL, redirect_id = NULL, withdrawn_at = NULL`;
  writer.run(`UPDATE pages SET version_id = ?${back} WHERE id = ?`, [versionId, pageId]);
}

/** The site has shown that the page is no longer at its address. Its versions stay, as the past. */
export function withdraw(writer: Writer, pageId: number, at: number): void {
  writer.run('UPDATE pages SET withdrawn_at = ? WHERE id = ? AND version_id NOT NULL', [at, pageId]);
}

export function noteSeenAgain(writer: Writer, pageId: number, at: number): void {
  writer.run(
    'UPDATE versions SET last_seen_at = max(last_seen_at, ?) WHERE id = (SELECT version_id FROM pages WHERE id = ?)',
    [at, pageId],
  );
}

/** Does nothing if the version is another page's. */
export function restoreCurrent(writer: Writer, pageId: number, versionId: number): void {
  const sql = 'UPDATE pages SET version_id = ?1 WHERE id = ?2 AND id = (SELECT page_id FROM versions WHERE id = ?1)';
  writer.run(sql, [versionId, pageId]);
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
