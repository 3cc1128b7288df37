import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Project } from '../project.ts';
import { deleteSegment, insertSegment } from '../tables/segments.ts';
import { moveCopy } from '../tables/versions.ts';
import type { RecordLocation } from './archive.ts';

/** A segment that is longer than its versions' records holds a body that no version wants any more. */
const STALE_SEGMENTS = `
  SELECT id FROM segments LEFT JOIN (
    SELECT segment_id, sum(record_bytes) AS wanted FROM versions GROUP BY segment_id
  ) ON segment_id = id WHERE bytes > coalesce(wanted, 0)`;

const RECORDS_PER_COMMIT = 500;

/**
 * Removes the unwanted bodies from the disk. Each wanted neighbour is appended again by an ordinary write, and a file
 * goes only once nothing refers to it, so after a kill the project is whole and this can simply run again.
 */
export async function compactArchive(project: Project): Promise<void> {
  const { archive, database } = project;
  const stale = database.rows<[number]>(STALE_SEGMENTS).flat();
  if (stale.length > 0) project.write(insertSegment);
  for (const segmentId of stale) {
    const wanted = database.all<RecordLocation & { id: number }>(
      `SELECT id, segment_id AS segmentId, record_offset AS offset, record_bytes AS bytes
       FROM versions WHERE segment_id = ? ORDER BY record_offset`,
      [segmentId],
    );
    for (const [done, version] of wanted.entries()) {
      project.write((writer) => {
        // Its copy may have been cut or let go since the list was made.
        if (writer.value('SELECT segment_id FROM versions WHERE id = ?', [version.id]) !== segmentId) return;
        moveCopy(writer, version.id, archive.append(writer, archive.readRecord(version)));
      });
      if ((done + 1) % RECORDS_PER_COMMIT === 0) await project.saved();
      await nextTurn();
    }
    project.write((writer) => deleteSegment(writer, segmentId));
    await project.saved();
    await archive.dropUncommitted();
  }
}
