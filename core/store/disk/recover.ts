import { messageOf, Problem } from '../../model/problem.ts';
import { Database } from '../database.ts';
import { APPLICATION_ID, formatOf, migrate } from '../migrations.ts';
import { readIfPresent } from './files.ts';
import { damagedJournal, readBatches } from './journal.ts';
import { projectPathsOf } from './paths.ts';

/** A project's database as it was at its last acknowledged write. */
export interface Recovered {
  database: Database;
  lastBatch: number;
  /** The length of the journal without its torn tail. */
  journalBytes: number;
  /** The database is new or was migrated, so a journal could not be replayed on the file. */
  needsSnapshot: boolean;
}

function notAProject(path: string, cause: string): Problem {
  return new Problem('not-a-project', `${path} is not a Parea project: ${cause}.`, { path, cause });
}

/** Where an SQLite file's header keeps its `application_id`. */
const APPLICATION_ID_OFFSET = 68;
export const HEADER_BYTES = APPLICATION_ID_OFFSET + 4;

export function hasProjectHeader(bytes: Buffer): boolean {
  return bytes.length >= HEADER_BYTES && bytes.readInt32BE(APPLICATION_ID_OFFSET) === APPLICATION_ID;
}

function unloadable(bytes: Buffer, path: string, cause: string): Problem {
  if (!hasProjectHeader(bytes)) return notAProject(path, cause);
  const message = `${path} is cut short or damaged, so nothing was opened or changed. Copy it again, or restore a backup.`;
  return new Problem('project-damaged', message, { path });
}

async function loadSnapshot(bytes: Buffer, file: string, newestFormat: number): Promise<Database> {
  const database = await Database.load(bytes).catch((error: unknown) => {
    throw unloadable(bytes, file, messageOf(error));
  });
  const format = formatOf(database);
  const isProject = database.value('PRAGMA application_id') === APPLICATION_ID;
  if (isProject && format <= newestFormat) return database;
  database.close();
  if (!isProject) throw notAProject(file, 'another program made this file');
  const message = `This project was saved by a newer Parea (format ${format}; this one reads up to ${newestFormat}). Update Parea to open it.`;
  throw new Problem('newer-format', message, { format, newestFormat });
}

function replay(database: Database, journal: Buffer): Pick<Recovered, 'lastBatch' | 'journalBytes'> {
  let lastBatch = database.value<number>('SELECT last_batch FROM snapshot') ?? 0;
  let journalBytes = 0;
  database.run('BEGIN');
  for (const [batch, endOffset] of readBatches(journal)) {
    if (batch.number > lastBatch + 1) throw damagedJournal(journalBytes);
    if (batch.number > lastBatch) {
      for (const [sql, parameters] of batch.writes) database.run(sql, parameters);
      lastBatch = batch.number;
    }
    journalBytes = endOffset;
  }
  database.run('COMMIT');
  return { lastBatch, journalBytes };
}

/** Loads, replays and migrates in memory. It changes no file, so it is safe beside a writer. */
export async function recover(folder: string, migrations: readonly string[]): Promise<Recovered> {
  const layout = projectPathsOf(folder);
  // The journal first: a snapshot taken between the two reads covers it, where the other order would leave a gap.
  const journal = await readIfPresent(layout.journal);
  const snapshot = await readIfPresent(layout.snapshot);
  if (!snapshot) throw notAProject(folder, 'it holds no project.sqlite');
  const database = await loadSnapshot(snapshot, layout.snapshot, migrations.length);
  try {
    const replayed = replay(database, journal ?? Buffer.alloc(0));
    return { database, ...replayed, needsSnapshot: migrate(database, migrations) };
  } catch (error) {
    database.close();
    throw error;
  }
}

export async function beginAfresh(migrations: readonly string[]): Promise<Recovered> {
  const database = await Database.load();
  return { database, lastBatch: 0, journalBytes: 0, needsSnapshot: migrate(database, migrations) };
}
