import { Readable } from 'node:stream';
import type { Planner } from '../../crawl/plan/planner.ts';
import type { Clearance } from '../../model/decisions/erasure.ts';
import type { ExtractionProgress } from '../../model/harvest/import.ts';
import type { ListOf } from '../../model/pages/claims.ts';
import type { Findings } from '../../model/pages/findings.ts';
import type { Rereading } from '../../model/pages/reading.ts';
import { erasedHashes, erasureCount } from '../../store/erasure/erased.ts';
import { guidanceFor } from '../../store/pages/site-models.ts';
import { loadSource, replaceReading } from '../../store/pages/versions.ts';
import type { Project } from '../../store/project.ts';
import { firstSeenAtOf } from '../../store/queries/versions.ts';
import type { RereadRequest } from '../../visit/reading/reread.ts';
import type { Readers } from '../readers.ts';
import { leadFollower } from './new-leads.ts';

const REPORT_EVERY_MS = 200;

interface Reread {
  versionId: number;
  reading: Rereading & Clearance;
  list: ListOf | undefined;
}

/** All that a second reading of a version is given. Null if it has no stored copy. */
export async function rereadRequestFor(
  { database, archive }: Project,
  versionId: number,
): Promise<RereadRequest | null> {
  const source = await loadSource(database, archive, versionId);
  const capturedAt = firstSeenAtOf(database, versionId);
  return source && { source, capturedAt, ...guidanceFor(database, source.url) };
}

async function reread(project: Project, readers: Readers, versionId: number): Promise<Reread | 'unread'> {
  const request = await rereadRequestFor(project, versionId);
  if (!request) return 'unread';
  const erased = erasedHashes(project.database);
  return { versionId, reading: await readers.reread({ ...request, erased }), list: request.source.list };
}

/** What a version's stored copy says, with nothing stored. Null if it cannot be read. */
export async function findingsOf(project: Project, readers: Readers, versionId: number): Promise<Findings | null> {
  const result = await reread(project, readers, versionId).catch(() => 'unread' as const);
  return result === 'unread' ? null : result.reading.findings;
}

/** Extracts versions again from the archive. Each is replaced whole, so the caller can stop at any report. */
export async function* extractAgain(
  project: Project,
  readers: Readers,
  versionIds: readonly number[],
  runningPlanner: () => Planner | null = () => null,
): AsyncGenerator<ExtractionProgress> {
  const progress = { done: 0, total: versionIds.length, failed: 0 };
  yield { ...progress };
  const results = Readable.from(versionIds).map((id: number) => reread(project, readers, id).catch(() => 'unread'), {
    concurrency: readers.concurrency,
  });
  const followLeads = leadFollower(project.database, runningPlanner);
  const store = ({ versionId, reading, list }: Reread) => {
    const changed = project.write((writer) => {
      const findings = replaceReading(writer, project.archive, versionId, reading);
      if (findings) followLeads(writer, versionId, findings, list);
      return findings;
    });
    if (changed) project.emit('reread', versionId, changed);
  };
  let reportedAt = Date.now();
  for await (let result of results) {
    // Somebody was erased while it was being read.
    while (result !== 'unread' && (result.reading.erasures ?? 0) !== erasureCount(project.database)) {
      result = await reread(project, readers, result.versionId).catch(() => 'unread');
    }
    if (result === 'unread') progress.failed++;
    else store(result);
    if (++progress.done < progress.total && Date.now() - reportedAt < REPORT_EVERY_MS) continue;
    await project.saved();
    yield { ...progress };
    reportedAt = Date.now();
  }
}
