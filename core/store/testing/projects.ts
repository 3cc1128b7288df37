import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { cutArrival } from '../../visit/cut/readings.ts';
import { read } from '../../visit/reading/read.ts';
import { erasedFrom, erasedHashes } from '../erasure/erased.ts';
import { storeReading } from '../pages/versions.ts';
import { Project } from '../project.ts';

/** A new folder that is removed when the test ends. */
export async function scratchFolder() {
  const folder = await mkdtemp(join(tmpdir(), 'parea παρέα '));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

/** A project that is closed when the test ends; in a new folder unless one is given. */
export async function openProject(folder = undefined, options = {}) {
  const project = await Project.open(folder ?? (await scratchFolder()), { mode: 'create', ...options });
  onTestFinished(() => project.close());
  return project;
}

/** Extracts and stores a document as a crawl would. */
export async function storePage(
  project,
  url,
  text,
  { contentType = 'text/html', capturedAt = 0, list = undefined } = {},
) {
  const whole = await read({ source: { url, contentType, list, body: Buffer.from(text) }, capturedAt }, () => []);
  const erased = erasedHashes(project.database);
  const reading = erased
    ? await cutArrival({ reading: whole, list, erased }, { readTerms: () => [], erasedFrom })
    : whole;
  return project.write((writer) => storeReading(writer, project.archive, reading, { imported: false }));
}
