// Brings the analyst's own files into a project, through the same extraction as a crawl.

import { Readable } from 'node:stream';
import { storePermitted } from '../crawl/consent/consent.ts';
import { TalkPairs } from '../crawl/reports/talk-pairs.ts';
import { harvestSettings } from '../crawl/settings.ts';
import { emptyReport, type ImportReport, MAX_LISTED_FAULTS } from '../model/harvest/import.ts';
import type { Reading } from '../model/pages/reading.ts';
import { Problem } from '../model/problem.ts';
import type { Writer } from '../store/disk/committer.ts';
import { erasedHashes } from '../store/erasure/erased.ts';
import { importedClaims } from '../store/pages/claims.ts';
import { beginImport, logChange, pageStateOf } from '../store/pages/import-log.ts';
import { importedCopy, noteRedirect } from '../store/pages/imports.ts';
import { guidanceFor } from '../store/pages/site-models.ts';
import { lastVersionIdOf, type StoredReading } from '../store/pages/versions.ts';
import { MAX_DATABASE_BYTES, type Project } from '../store/project.ts';
import { siteOf } from '../url/site.ts';
import type { ReadRequest } from '../visit/reading/read.ts';
import { type Arrival, type ArrivedDocument, arrivalsOf } from './arrivals.ts';
import { fileProblem, notAPage, partlyRead } from './files/file-problems.ts';
import type { ListedFile } from './files/list-files.ts';
import { type ImportScan, scanFiles } from './files/scan.ts';
import type { Readers } from './readers.ts';
import { Revisits } from './saved/revisits.ts';
import { SharedAddresses } from './saved/shared-addresses.ts';
import type { WarcRedirect } from './saved/warc.ts';

export interface ImportOptions {
  /** The site of the pages that do not say theirs. Null if the analyst was asked, and does not know. */
  url?: string | null;
  /** Ends with a question, before anything is imported, if there are such pages. */
  mayAsk?: boolean;
  /** Resolves when the stored pages have been read under their sites' final models. */
  settle(): Promise<void>;
}

interface ReadDocument extends Pick<ArrivedDocument, 'hasAddress' | 'payloadDigest'> {
  reading: Reading;
  fault: Problem | null;
}

type Outcome = Exclude<Arrival, ArrivedDocument> | ReadDocument;

const REPORT_EVERY_MS = 200;

export function readDocument(project: Project, readers: Readers, { source, capturedAt }: ReadRequest) {
  const erased = erasedHashes(project.database);
  return readers.read({ source, capturedAt, erased, ...guidanceFor(project.database, source.url) });
}

/**
 * Stores a reading as the analyst's own, unless they have brought this very copy before. A file's date changes when it
 * is copied, so only an archive's date makes the same body a new sighting.
 */
export function storeImported(
  project: Project,
  reading: Reading,
  { isDated = false, importIdIn }: { isDated?: boolean; importIdIn?(writer: Writer): number } = {},
): Omit<StoredReading, 'pageId'> & { isCut?: boolean } {
  if (project.sizeBytes >= MAX_DATABASE_BYTES) {
    throw new Problem('import-full', 'The project is full. Import the rest into a new one.');
  }
  const knownId = importedCopy(project.database, reading.url, reading.digest, isDated ? reading.capturedAt : null);
  if (knownId !== undefined) return { versionId: knownId, isNew: false, findings: reading.findings };
  const options = { imported: true, includeOptedOut: harvestSettings.read(project.database).includeOptedOut };
  const stored = project.write((writer) => {
    const before = pageStateOf(writer, reading.url);
    const result = storePermitted(writer, project.archive, reading, options);
    if (result.isNew && importIdIn) logChange(writer, importIdIn(writer), before, result.pageId, result.versionId);
    return result;
  });
  project.emit('stored', stored);
  return stored;
}

/** One import. A bad file loses only itself. */
class Import {
  readonly #project: Project;
  readonly #readers: Readers;
  readonly #revisits: Revisits;
  readonly #report = emptyReport();
  #reportedAt = performance.now();

  constructor(project: Project, readers: Readers) {
    this.#project = project;
    this.#readers = readers;
    this.#revisits = new Revisits(project);
  }

  async *run(
    listed: readonly (ListedFile | Problem)[],
    { url, mayAsk, settle }: ImportOptions,
  ): AsyncGenerator<ImportReport> {
    const { database } = this.#project;
    const { files, question, guessed } = yield* this.#scan(listed, url);
    if (question && mayAsk) return yield await this.#reached({ stage: 'asking', question });
    yield await this.#reached({ stage: 'reading', filesDone: 0, files: files.length, ...(guessed && { guessed }) });
    const lastVersionId = lastVersionIdOf(database);
    const noted = files.flatMap((file) =>
      'address' in file && file.address?.from === 'saver' ? file.address.url : [],
    );
    const addresses = new SharedAddresses(database, noted);
    yield* this.#take(arrivalsOf(this.#readers, files), addresses);
    yield* this.#take(this.#revisits.documents(), addresses);
    yield await this.#reached({ stage: 'learning' });
    await settle();
    // A site's model changes what its pages claim, and talk runs across pages, so the last count is made afresh.
    const accounts = importedClaims(database, 'account_claims', lastVersionId);
    const talk = await new TalkPairs().read(database, [lastVersionId, lastVersionIdOf(database)]);
    const ties = importedClaims(database, 'tie_claims', lastVersionId) + talk;
    yield await this.#reached({ stage: 'done', accounts, ties });
  }

  async *#scan(
    listed: readonly (ListedFile | Problem)[],
    url?: string | null,
  ): AsyncGenerator<ImportReport, ImportScan> {
    const steps = scanFiles(listed, url);
    try {
      for (;;) {
        const step = await steps.next();
        if (step.done) return step.value;
        if (this.#isReportDue) yield await this.#reached({ filesDone: step.value.done, files: step.value.total });
      }
    } finally {
      await steps.return({ files: [], question: null });
    }
  }

  async *#take(arrivals: AsyncIterable<Arrival>, addresses: SharedAddresses): AsyncGenerator<ImportReport> {
    const outcomes = Readable.from(arrivals, { highWaterMark: 1 }).map(
      (arrival: Arrival) =>
        typeof arrival === 'object' && 'source' in arrival
          ? this.#read({ ...arrival, source: addresses.placed(arrival) })
          : arrival,
      { concurrency: 2 * this.#readers.concurrency },
    );
    for await (const outcome of outcomes) {
      this.#record(outcome);
      if (this.#isReportDue) yield await this.#reached({});
    }
  }

  async #read(document: ArrivedDocument): Promise<Outcome> {
    const { name, isChosen, hasAddress, payloadDigest, captureUrl } = document;
    try {
      const reading = { ...(await readDocument(this.#project, this.#readers, document)), captureUrl };
      const { format, accounts, lists, obstacle } = reading.findings;
      const fault = partlyRead(name, obstacle);
      if (format === 'html' || accounts.length + lists.length > 0) return { reading, hasAddress, payloadDigest, fault };
      if (fault && (isChosen || format === 'rdf')) return fault;
      return isChosen ? notAPage(name) : 'other';
    } catch (error) {
      return fileProblem(error, name);
    }
  }

  #record(outcome: Outcome): void {
    const report = this.#report;
    if (outcome === 'file-done') report.filesDone++;
    else if (typeof outcome === 'string') {
      report.skipped++;
      report.left[outcome] = (report.left[outcome] ?? 0) + 1;
    } else if (outcome instanceof Problem) {
      const { code, message, details } = outcome;
      if (++report.faultCount <= MAX_LISTED_FAULTS) report.faults.push({ code, message, data: details });
    } else if ('target' in outcome) {
      this.#redirect(outcome);
    } else if ('reading' in outcome) this.#store(outcome);
    else this.#revisits.add(outcome);
  }

  #store({ reading, fault, hasAddress, payloadDigest }: ReadDocument): void {
    const report = this.#report;
    if (fault) this.#record(fault);
    const stored = storeImported(this.#project, reading, {
      isDated: payloadDigest !== undefined,
      importIdIn: this.#importIdIn,
    });
    if (payloadDigest) this.#revisits.noteBody(payloadDigest, stored.versionId);
    report[stored.isNew ? 'added' : 'known']++;
    if (stored.isCut) report.optedOut = (report.optedOut ?? 0) + 1;
    if (reading.findings.obstacle === 'encoding') {
      report.garbled ??= { pages: 0, site: siteOf(reading.url) };
      report.garbled.pages++;
    }
    if (!stored.isNew) return;
    report.withoutAddress += Number(!hasAddress);
    report.accounts += stored.findings.accounts.length;
    report.ties += stored.findings.ties.length;
  }

  #redirect({ url, target }: WarcRedirect): void {
    this.#project.write((writer) => {
      const before = pageStateOf(writer, url);
      const pageId = noteRedirect(writer, url, target);
      if (pageId !== undefined) logChange(writer, this.#importIdIn(writer), before, pageId);
    });
    this.#record('redirect');
  }

  /** An import that changes nothing is not logged. */
  readonly #importIdIn = (writer: Writer): number => {
    this.#report.importId ??= beginImport(writer, Date.now());
    return this.#report.importId;
  };

  get #isReportDue(): boolean {
    return performance.now() - this.#reportedAt >= REPORT_EVERY_MS;
  }

  /** Reports only what is on the disk. */
  async #reached(change: Partial<ImportReport>): Promise<ImportReport> {
    await this.#project.saved();
    this.#reportedAt = performance.now();
    return structuredClone(Object.assign(this.#report, change));
  }
}

/** Reports as it goes, and stops when its reader does. The last report is the result. */
export function importFiles(
  project: Project,
  readers: Readers,
  files: readonly (ListedFile | Problem)[],
  options: ImportOptions,
): AsyncGenerator<ImportReport> {
  return new Import(project, readers).run(files, options);
}
