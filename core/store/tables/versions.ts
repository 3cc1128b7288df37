// Every write to `versions`.

import type { Findings } from '../../model/pages/findings.ts';
import type { Reading } from '../../model/pages/reading.ts';
import type { RecordLocation } from '../archive/archive.ts';
import { AMONG } from '../cascade.ts';
import type { Writer } from '../disk/committer.ts';

type NewVersion = Pick<Reading, 'capturedAt' | 'contentType' | 'digest'> & { pageId: number; imported: boolean };

export function insertVersion(writer: Writer, version: NewVersion, copy: RecordLocation | null): number {
  const { pageId, capturedAt, imported, contentType, digest } = version;
  const location = copy ? [copy.segmentId, copy.offset, copy.bytes] : [null, null, null];
  return writer.insert(
    `INSERT INTO versions
       (page_id, first_seen_at, last_seen_at, imported, content_type, digest, segment_id, record_offset, record_bytes)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    [pageId, capturedAt, capturedAt, Number(imported), contentType, digest, ...location],
  );
}

// When it was seen.

export function widenSeen(writer: Writer, versionId: number, at: number): void {
  const seen = 'first_seen_at = min(first_seen_at, ?1), last_seen_at = max(last_seen_at, ?1)';
  writer.run(`UPDATE versions SET ${seen} WHERE id = ?2`, [at, versionId]);
}

export function noteSeenAgain(writer: Writer, pageId: number, at: number): void {
  writer.run(
    'UPDATE versions SET last_seen_at = max(last_seen_at, ?) WHERE id = (SELECT version_id FROM pages WHERE id = ?)',
    [at, pageId],
  );
}

// What was read from it.

export function setPageFacts(writer: Writer, versionId: number, findings: Findings): void {
  const { format, title, language, canonical, noindex, obstacle, template } = findings;
  writer.run(
    // A `noindex` may have come from a response header, which the archive does not keep.
    `UPDATE versions SET format = ?, title = ?, language = ?, canonical = ?, noindex = max(coalesce(noindex, 0), ?),
       obstacle = ?, template = ? WHERE id = ?`,
    [format, title, language, canonical, Number(noindex), obstacle, template, versionId],
  );
}

export function markAsCopy(writer: Writer, versionId: number, originalId: number): void {
  writer.run('UPDATE versions SET copy_of = ? WHERE id = ?', [originalId, versionId]);
}

export function setTitle(writer: Writer, versionId: number, title: string): void {
  writer.run('UPDATE versions SET title = ? WHERE id = ?', [title, versionId]);
}

export function stampVersion(writer: Writer, versionId: number, stamp: string | null): void {
  writer.run('UPDATE versions SET correction_stamp = ? WHERE id = ?', [stamp, versionId]);
}

export function clearCanonical(writer: Writer, versionId: number): void {
  writer.run('UPDATE versions SET canonical = NULL WHERE id = ?', [versionId]);
}

/** With their canonical addresses. */
export function clearTitlesOf(writer: Writer, pageIds: number[]): void {
  writer.run(`UPDATE versions SET title = '', canonical = NULL WHERE page_id ${AMONG}`, [JSON.stringify(pageIds)]);
}

export function setOwner(writer: Writer, versionId: number, accountId: number | null): void {
  writer.run('UPDATE versions SET owner_id = ? WHERE id = ?', [accountId, versionId]);
}

/** Of every version that these accounts own, or of one. */
export function clearOwners(writer: Writer, accountIds: number[], versionId?: number): void {
  const sql = `UPDATE versions SET owner_id = NULL WHERE owner_id ${AMONG}`;
  if (versionId === undefined) writer.run(sql, [JSON.stringify(accountIds)]);
  else writer.run(`${sql} AND id = ?2`, [JSON.stringify(accountIds), versionId]);
}

// Its stored copy.

const NO_COPY = 'segment_id = NULL, record_offset = NULL, record_bytes = NULL';

export function setCopy(writer: Writer, versionId: number, contentType: string | null, copy: RecordLocation): void {
  const sql = 'UPDATE versions SET content_type = ?, segment_id = ?, record_offset = ?, record_bytes = ? WHERE id = ?';
  writer.run(sql, [contentType, copy.segmentId, copy.offset, copy.bytes, versionId]);
}

export function moveCopy(writer: Writer, versionId: number, { segmentId, offset }: RecordLocation): void {
  writer.run('UPDATE versions SET segment_id = ?, record_offset = ? WHERE id = ?', [segmentId, offset, versionId]);
}

/** Returns how many had one. */
export function clearCopies(writer: Writer, versionIds: number[]): number {
  const sql = `UPDATE versions SET ${NO_COPY} WHERE id ${AMONG} AND segment_id NOT NULL`;
  return writer.run(sql, [JSON.stringify(versionIds)]);
}

/** Returns how many reached past that length of the segment. */
export function clearCopiesPast(writer: Writer, segmentId: number, bytes: number): number {
  const sql = `UPDATE versions SET ${NO_COPY} WHERE segment_id = ? AND record_offset + record_bytes > ?`;
  return writer.run(sql, [segmentId, bytes]);
}

/** Takes its copy and its words. Says whether it had any. */
export function emptyVersion(writer: Writer, versionId: number): boolean {
  const sql = `UPDATE versions SET ${NO_COPY}, title = '', canonical = NULL, noindex = 1, obstacle = NULL, template = '',
    copy_of = NULL WHERE id = ? AND (segment_id NOT NULL OR title <> '')`;
  return writer.run(sql, [versionId]) > 0;
}
