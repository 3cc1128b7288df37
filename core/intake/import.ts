// Brings the analyst's own files into a project, through the same extraction as a crawl.

import { Readable } from 'node:stream';
import { storePermitted } from '../crawl/consent/consent.ts';
import { TalkPairs } from '../crawl/reports/talk-pairs.ts';
import { harvestSettings } from '../crawl/settings.ts';
import { type ImportReport, isArchiveName, MAX_LISTED_FAULTS } from '../model/import.ts';
import { Problem } from '../model/problem.ts';
import type { Reading } from '../model/reading.ts';
import { importedClaims } from '../store/claims.ts';
import { MAX_DATABASE_BYTES, type Project } from '../store/project.ts';
import { guidanceFor } from '../store/site-models.ts';
import type { StoredReading } from '../store/versions.ts';
import type { ReadRequest } from '../visit/read.ts';
import { fileProblem, notAPage, partlyRead } from './file-problems.ts';
import type { ListedFile } from './list-files.ts';
import type { Readers } from './readers.ts';
import { type Entry, warcEntries } from './warc.ts';

const REPORT_EVERY_MS = 200;

type Step = { file: ListedFile; entry?: Entry } | Problem | 'file-done';
type Outcome = { reading: Reading; hasAddress: boolean; fault: Problem | null } | Problem | 'other' | 'file-done';

async function* stepsOf(files: readonly (ListedFile | Problem)[]): AsyncGenerator<Step> {
  for (const file of files) {
    if (file instanceof Problem) yield file;
    else if (!isArchiveName(file.name)) yield { file };
    else for await (const entry of warcEntries(file)) yield { file: { ...file, isChosen: false }, entry };
    yield 'file-done';
  }
}

export function readDocument(project: Project, readers: Readers, { source, capturedAt }: ReadRequest) {
  return readers.read({ source, capturedAt, ...guidanceFor(project.database, source.url) });
}

async function outcomeOf(project: Project, readers: Readers, step: Step): Promise<Outcome> {
  if (step === 'file-done' || step instanceof Problem) return step;
  const { file } = step;
  try {
    const entry = step.entry ?? (await readers.openSaved(file));
    if (entry === 'other' || entry instanceof Problem) return entry;
    const reading = await readDocument(project, readers, entry);
    const { format, accounts, lists, obstacle } = reading.findings;
    const fault = partlyRead(file.name, obstacle);
    if (format === 'html' || accounts.length + lists.length > 0)
      return { reading, hasAddress: entry.hasAddress, fault };
    if (fault && (file.isChosen || format === 'rdf')) return fault;
    return file.isChosen ? notAPage(file.name) : 'other';
  } catch (error) {
    return fileProblem(error, file.name);
  }
}

/** Stores a reading as the analyst's own, unless they have brought this very copy before. */
export function storeImported(project: Project, reading: Reading): Omit<StoredReading, 'pageId'> & { isCut?: boolean } {
  if (project.sizeBytes >= MAX_DATABASE_BYTES) {
    throw new Problem('import-full', 'The project is full. Import the rest into a new one.');
  }
  const knownId = project.database.value<number>(
    `SELECT versions.id FROM pages JOIN versions ON page_id = pages.id
     WHERE url = ? AND digest = ? AND imported AND segment_id IS NOT NULL`,
    [reading.url, reading.digest],
  );
  if (knownId !== undefined) return { versionId: knownId, isNew: false, findings: reading.findings };
  const options = { imported: true, includeOptedOut: harvestSettings.read(project.database).includeOptedOut };
  const stored = project.write((writer) => storePermitted(writer, project.archive, reading, options));
  project.emit('stored', stored);
  return stored;
}

function record(project: Project, report: ImportReport, outcome: Outcome): void {
  if (outcome === 'file-done') report.filesDone++;
  else if (outcome === 'other') report.skipped++;
  else if (outcome instanceof Problem) {
    const { code, message, details } = outcome;
    if (++report.faultCount <= MAX_LISTED_FAULTS) report.faults.push({ code, message, data: details });
  } else {
    if (outcome.fault) record(project, report, outcome.fault);
    const stored = storeImported(project, outcome.reading);
    report[stored.isNew ? 'added' : 'known']++;
    if (stored.isCut) report.optedOut = (report.optedOut ?? 0) + 1;
    if (!stored.isNew) return;
    report.withoutAddress += Number(!outcome.hasAddress);
    report.accounts += stored.findings.accounts.length;
    report.ties += stored.findings.ties.length;
  }
}

/** Reports as it goes, and only what is on the disk; the last report is the result. A bad file loses only itself. */
export async function* importFiles(
  project: Project,
  readers: Readers,
  files: readonly (ListedFile | Problem)[],
  settle: () => Promise<void>,
): AsyncGenerator<ImportReport> {
  const counts = { filesDone: 0, added: 0, known: 0, withoutAddress: 0, skipped: 0, accounts: 0, ties: 0 };
  const report: ImportReport = { ...counts, files: files.length, faultCount: 0, faults: [] };
  const outcomes = Readable.from(stepsOf(files), { highWaterMark: 1 }).map(
    (step: Step) => outcomeOf(project, readers, step),
    { concurrency: 2 * readers.concurrency },
  );
  const lastVersionId = project.database.value<number | null>('SELECT max(id) FROM versions') ?? 0;
  let reportedAt = Date.now();
  for await (const outcome of outcomes) {
    record(project, report, outcome);
    if (Date.now() - reportedAt < REPORT_EVERY_MS) continue;
    await project.saved();
    yield structuredClone(report);
    reportedAt = Date.now();
  }
  await settle();
  // A site's model changes what its pages claim, and talk runs across pages, so the last count is made afresh.
  report.accounts = importedClaims(project.database, 'account_claims', lastVersionId);
  report.ties =
    importedClaims(project.database, 'tie_claims', lastVersionId) +
    new TalkPairs().read(project.database, lastVersionId).count;
  await project.saved();
  yield report;
}
