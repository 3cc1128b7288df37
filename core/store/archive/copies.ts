// A body that a version no longer points at stays in its file until `compactArchive` runs.

import type { CutCopy } from '../../model/decisions/erasure.ts';
import type { Reader } from '../database.ts';
import type { Writer } from '../disk/committer.ts';
import { noteUnfinishedErasure, uncut } from '../erasure/erased.ts';
import type { Archive } from './archive.ts';

export function dropCopies(writer: Writer, versionIds: number[]): void {
  const dropped = writer.run(
    `UPDATE versions SET segment_id = NULL, record_offset = NULL, record_bytes = NULL
     WHERE id IN (SELECT value FROM json_each(?)) AND segment_id NOT NULL`,
    [JSON.stringify(versionIds)],
  );
  if (dropped > 0) noteUnfinishedErasure(writer, versionIds);
}

/** The version keeps the digest of the whole page, by which the same page is known when it comes again. */
export function replaceCopy(
  writer: Writer,
  archive: Archive,
  versionId: number,
  { contentType, record }: CutCopy,
): void {
  const { segmentId, offset, bytes } = archive.append(writer, record);
  writer.run('UPDATE versions SET content_type = ?, segment_id = ?, record_offset = ?, record_bytes = ? WHERE id = ?', [
    contentType,
    segmentId,
    offset,
    bytes,
    versionId,
  ]);
  // An erasure notes all of its own at once.
  if (!uncut.read(writer)?.versionIds.includes(versionId)) noteUnfinishedErasure(writer, [versionId]);
}

export function storedVersionAt(database: Reader, url: string): number | undefined {
  return database.value<number>(
    `SELECT versions.id FROM pages AS asked JOIN pages ON pages.id = coalesce(asked.redirect_id, asked.id)
       JOIN versions ON versions.id = pages.version_id WHERE asked.url = ? AND segment_id IS NOT NULL`,
    [url],
  );
}

export function storedCopyOf(database: Reader, versionId: number) {
  return database.get<{ capturedAt: number; imported: number }>(
    'SELECT first_seen_at AS capturedAt, imported FROM versions WHERE id = ? AND segment_id IS NOT NULL',
    [versionId],
  );
}

/** Marks the versions that a shortened segment no longer holds whole, and returns how many there are. */
export function forgetCopiesPast(writer: Writer, segmentId: number, bytes: number): number {
  const lost = writer.run(
    `UPDATE versions SET segment_id = NULL, record_offset = NULL, record_bytes = NULL
     WHERE segment_id = ? AND record_offset + record_bytes > ?`,
    [segmentId, bytes],
  );
  writer.run(
    `UPDATE segments SET bytes = (SELECT coalesce(max(record_offset + record_bytes), 0) FROM versions WHERE segment_id = ?1)
     WHERE id = ?1`,
    [segmentId],
  );
  return lost;
}
