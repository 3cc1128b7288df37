import { rm } from 'node:fs/promises';
import type { Database } from '../../store/database.ts';
import { draftOf } from '../../store/disk/files.ts';
import { projectPathsOf } from '../../store/disk/paths.ts';
import { emptyIndex, loadIndex, removeIndexFiles, saveIndex } from './file.ts';
import { ShardFiles } from './shard-files.ts';
import { SHARD_BYTES } from './shards.ts';
import { TextIndex } from './text-index.ts';

/** With this much in memory, the index takes no more pages. Sealed shards do not count. */
const MAX_INDEX_BYTES = 2 ** 30;
const MIN_REST_MS = 30_000;
/** Saving takes at most a fiftieth of the time. */
const REST_PER_SAVE = 50;

export interface IndexOptions {
  /** The project's. */
  folder: string;
  readOnly: boolean;
  shardBytes?: number;
}

const shardsListedIn = (database: Database) => database.rows<[string]>('SELECT file FROM shards').flat();

/** Null unless the main file and all the shards that it lists are whole. */
async function loadWhole(file: string, shardFiles: ShardFiles): Promise<Database | null> {
  const database = await loadIndex(file);
  try {
    if (database) shardFiles.hold(shardsListedIn(database));
    return database;
  } catch {
    shardFiles.close();
    database?.close();
    return null;
  }
}

/** The index with its files. It needs no journal: what a kill loses is read again from the archive. */
export class SavedIndex {
  index: TextIndex;
  readonly #options: IndexOptions;
  readonly #file: string;
  readonly #shardFiles: ShardFiles;
  #isSaved = true;
  #nextSaveAt = performance.now() + MIN_REST_MS;

  static async open(options: IndexOptions): Promise<SavedIndex> {
    const { searchIndex: file, searchShards } = projectPathsOf(options.folder);
    const shardFiles = new ShardFiles(searchShards);
    const database = await loadWhole(file, shardFiles);
    if (!options.readOnly) {
      await (database ? rm(draftOf(file), { force: true }) : removeIndexFiles(file));
      await shardFiles.keepOnly(database ? shardsListedIn(database) : []);
    }
    return new SavedIndex(database ?? (await emptyIndex()), shardFiles, options);
  }

  private constructor(database: Database, shardFiles: ShardFiles, options: IndexOptions) {
    this.index = new TextIndex(database, shardFiles);
    this.#options = options;
    this.#file = projectPathsOf(options.folder).searchIndex;
    this.#shardFiles = shardFiles;
  }

  get isFull(): boolean {
    return this.index.bytesInMemory >= MAX_INDEX_BYTES;
  }

  async grow(add: (index: TextIndex) => Promise<void>): Promise<void> {
    if (this.isFull) return;
    await add(this.index);
    const { readOnly, shardBytes = SHARD_BYTES } = this.#options;
    if (readOnly) return;
    this.#isSaved = false;
    try {
      for (const shards of this.index.shards) await shards.sealPast(shardBytes);
      if (performance.now() >= this.#nextSaveAt) await this.#save();
    } catch {
      // A full disk is the project's to report. The index stays whole in memory, and tries again later.
    }
  }

  async discard(): Promise<void> {
    const [old, database] = [this.index, await emptyIndex()];
    // First, since a query may come while the files go.
    this.index = new TextIndex(database, this.#shardFiles);
    this.#isSaved = true;
    old.close();
    this.#shardFiles.close();
    if (this.#options.readOnly) return;
    await removeIndexFiles(this.#file);
    await this.#shardFiles.keepOnly([]);
  }

  close(): Promise<void> {
    return this.#save().finally(() => {
      this.index.close();
      this.#shardFiles.close();
    });
  }

  /** The main file changes last, so that after a kill it lists shards that are there and agree with it. */
  async #save(): Promise<void> {
    if (this.#isSaved) return;
    const { database, shards } = this.index;
    const startedAt = performance.now();
    try {
      for (const one of shards) await one.save();
      await saveIndex(this.#file, database);
      this.#isSaved = true;
      await this.#shardFiles.keepOnly(shardsListedIn(database));
    } finally {
      const now = performance.now();
      this.#nextSaveAt = now + Math.max(MIN_REST_MS, REST_PER_SAVE * (now - startedAt));
    }
  }
}
