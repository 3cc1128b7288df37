// Every write to `segments`: how many bytes of each archive file count.

import type { Writer } from '../disk/committer.ts';

export function insertSegment(writer: Writer): number {
  return writer.insert('INSERT INTO segments (bytes) VALUES (0)', []);
}

export function setSegmentBytes(writer: Writer, segmentId: number, bytes: number): void {
  writer.run('UPDATE segments SET bytes = ? WHERE id = ?', [bytes, segmentId]);
}

/** To the end of the last record that a version points at. */
export function trimSegment(writer: Writer, segmentId: number): void {
  writer.run(
    `UPDATE segments SET bytes = (SELECT coalesce(max(record_offset + record_bytes), 0) FROM versions WHERE segment_id = ?1)
     WHERE id = ?1`,
    [segmentId],
  );
}

export function deleteSegment(writer: Writer, segmentId: number): void {
  writer.run('DELETE FROM segments WHERE id = ?', [segmentId]);
}
