import { Readable } from 'node:stream';
import type { ExtractionProgress } from '../model/import.ts';
import { correctionsFor } from '../store/corrections.ts';
import type { Project } from '../store/project.ts';
import { loadSource, replaceReading } from '../store/versions.ts';
import { siteOf } from '../url/site.ts';
import type { Readers } from './readers.ts';

const REPORT_EVERY_MS = 200;

export function storedVersions({ database }: Project): number[] {
  return database.rows<[number]>('SELECT id FROM versions WHERE segment_id IS NOT NULL').flat();
}

async function reread({ database, archive }: Project, readers: Readers, versionId: number) {
  const source = await loadSource(database, archive, versionId);
  return source && readers.reread({ source, corrections: correctionsFor(database, siteOf(source.url)) });
}

/** Extracts versions again from the archive. Each is replaced whole, so the caller can stop at any report. */
export async function* extractAgain(
  project: Project,
  readers: Readers,
  versionIds: readonly number[],
): AsyncGenerator<ExtractionProgress> {
  const progress = { done: 0, total: versionIds.length, failed: 0 };
  yield { ...progress };
  const results = Readable.from(versionIds).map(
    async (id: number) => [id, await reread(project, readers, id).catch(() => null)],
    { concurrency: readers.concurrency },
  );
  let reportedAt = Date.now();
  for await (const [id, reading] of results) {
    if (reading) project.write((writer) => replaceReading(writer, id, reading));
    else progress.failed++;
    if (++progress.done < progress.total && Date.now() - reportedAt < REPORT_EVERY_MS) continue;
    await project.saved();
    yield { ...progress };
    reportedAt = Date.now();
  }
}
