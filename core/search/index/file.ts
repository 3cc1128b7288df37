import { rm } from 'node:fs/promises';
import { crc32 } from 'node:zlib';
import { VERSION } from '../../model/version.ts';
import { Database } from '../../store/database.ts';
import { draftOf, readIfPresent, replaceFile } from '../../store/disk/files.ts';
import { INDEX_TUNING } from './shards.ts';

/** Another release may read other text off a page, so it builds the index again. Raise the number with the schema. */
const EDITION = `${VERSION} 7`;

/** The main database. FTS4's tables, here and in the shards, are contentless: they hold positions. */
const SCHEMA = `
CREATE TABLE edition (name TEXT NOT NULL);
CREATE TABLE shards (text_table TEXT, number INTEGER, file TEXT NOT NULL, PRIMARY KEY (text_table, number));

CREATE TABLE documents (
  id INTEGER PRIMARY KEY,
  version_id INTEGER NOT NULL,
  signature TEXT NOT NULL,
  length INTEGER NOT NULL,  -- in words
  is_greek INTEGER NOT NULL,
  terms TEXT NOT NULL,      -- JSON: [word, is only in the host]
  links TEXT NOT NULL       -- JSON: page ids
);
CREATE INDEX documents_by_version ON documents (version_id);

CREATE TABLE anchors (id INTEGER PRIMARY KEY, target_id INTEGER NOT NULL, source_id INTEGER NOT NULL, text TEXT NOT NULL);
CREATE UNIQUE INDEX anchors_by_target ON anchors (target_id, text);
CREATE VIRTUAL TABLE anchor_text USING fts4 (content='', matchinfo=fts3, text);

CREATE TABLE post_pages (version_id INTEGER PRIMARY KEY, stamp TEXT NOT NULL, shard INTEGER NOT NULL);

CREATE TABLE vocabulary (token TEXT PRIMARY KEY, sound TEXT NOT NULL) WITHOUT ROWID;
CREATE INDEX vocabulary_by_sound ON vocabulary (sound);`;

/** A checksum follows the database in its file. SQLite's own check would take seconds, and miss a changed word. */
const CHECKSUM_BYTES = 4;

function checksumOf(bytes: Uint8Array): Buffer {
  const checksum = Buffer.alloc(CHECKSUM_BYTES);
  checksum.writeUInt32BE(crc32(bytes));
  return checksum;
}

export function saveIndex(file: string, database: Database): Promise<void> {
  return database.exportTo((bytes) => replaceFile(file, [bytes, checksumOf(bytes)]));
}

export async function emptyIndex(): Promise<Database> {
  const database = await Database.load(undefined, INDEX_TUNING);
  database.script(SCHEMA);
  database.run('INSERT INTO edition VALUES (?)', [EDITION]);
  return database;
}

/** Null if the file is missing, damaged or of another edition. The archive has everything, so that is no failure. */
export async function loadIndex(file: string): Promise<Database | null> {
  let database: Database | undefined;
  try {
    const whole = await readIfPresent(file);
    const bytes = whole?.subarray(0, -CHECKSUM_BYTES);
    if (!bytes || !whole?.subarray(-CHECKSUM_BYTES).equals(checksumOf(bytes))) return null;
    database = await Database.load(bytes, INDEX_TUNING);
    if (database.value('SELECT name FROM edition') === EDITION) return database;
  } catch {
    // Closed below, as an outdated one is.
  }
  database?.close();
  return null;
}

export async function removeIndexFiles(file: string): Promise<void> {
  await Promise.all([file, draftOf(file)].map((path) => rm(path, { force: true, maxRetries: 5 })));
}
