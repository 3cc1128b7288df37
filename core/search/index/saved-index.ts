import { rm } from 'node:fs/promises';
import type { Database } from '../../store/database.ts';
import { draftOf } from '../../store/disk/files.ts';
import { emptyIndex, loadIndex, removeIndexFiles, saveIndex } from './file.ts';
import { TextIndex } from './text-index.ts';

/** sql.js holds the index in memory. Past this it takes no more pages. */
export const MAX_INDEX_BYTES = 2 ** 30;
const MIN_REST_MS = 30_000;
/** Saving takes at most a fiftieth of the time. */
const REST_PER_SAVE = 50;

/** The index with its file. It needs no journal: what a kill loses is read again from the archive. */
export class SavedIndex {
  index: TextIndex;
  /** Null where nothing may be written. */
  readonly #file: string | null;
  #isSaved = true;
  #nextSaveAt = performance.now() + MIN_REST_MS;

  static async open(file: string, readOnly: boolean): Promise<SavedIndex> {
    const database = await loadIndex(file);
    if (!readOnly) await (database ? rm(draftOf(file), { force: true }) : removeIndexFiles(file));
    return new SavedIndex(database ?? (await emptyIndex()), readOnly ? null : file);
  }

  private constructor(database: Database, file: string | null) {
    this.index = new TextIndex(database);
    this.#file = file;
  }

  get isFull(): boolean {
    return this.index.database.sizeBytes >= MAX_INDEX_BYTES;
  }

  async grow(add: (index: TextIndex) => Promise<void>): Promise<void> {
    if (this.isFull) return;
    await add(this.index);
    this.#isSaved = false;
    // A full disk is the project's to report. The index stays whole in memory, and tries again later.
    if (performance.now() >= this.#nextSaveAt) await this.#save().catch(() => undefined);
  }

  async discard(): Promise<void> {
    if (this.#file) await removeIndexFiles(this.#file);
    const database = await emptyIndex();
    this.index.database.close();
    this.index = new TextIndex(database);
    this.#isSaved = true;
  }

  close(): Promise<void> {
    return this.#save().finally(() => this.index.database.close());
  }

  async #save(): Promise<void> {
    const file = this.#file;
    if (this.#isSaved || !file) return;
    const startedAt = performance.now();
    try {
      await saveIndex(file, this.index.database);
      this.#isSaved = true;
    } finally {
      const now = performance.now();
      this.#nextSaveAt = now + Math.max(MIN_REST_MS, REST_PER_SAVE * (now - startedAt));
    }
  }
}
