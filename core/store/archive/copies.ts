// A body that a version no longer points at stays in its file until `compactArchive` runs.

import type { CutCopy } from '../../model/decisions/erasure.ts';
import type { Reader } from '../database.ts';
import type { Writer } from '../disk/committer.ts';
import { noteUnfinishedErasure, uncut } from '../erasure/erased.ts';
import { trimSegment } from '../tables/segments.ts';
import { clearCopies, clearCopiesPast, setCopy } from '../tables/versions.ts';
import type { Archive } from './archive.ts';

export function dropCopies(writer: Writer, versionIds: number[]): void {
  if (clearCopies(writer, versionIds) > 0) noteUnfinishedErasure(writer, versionIds);
}

/** The version keeps the digest of the whole page, by which the same page is known when it comes again. */
export function replaceCopy(
  writer: Writer,
  archive: Archive,
  versionId: number,
  { contentType, record }: CutCopy,
): void {
  setCopy(writer, versionId, contentType, archive.append(writer, record));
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
  const lost = clearCopiesPast(writer, segmentId, bytes);
  trimSegment(writer, segmentId);
  return lost;
}
