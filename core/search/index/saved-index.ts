import { rm } from 'node:fs/promises';
import { draftOf } from '../../store/files.ts';
import { emptyRoom, loadRoom, removeIndexFiles, saveDatabase } from './file.ts';
import type { Room } from './room.ts';
import { type IndexedPage, TextIndex } from './text-index.ts';

/** sql.js holds the index in memory. Past this it takes no more pages. */
export const MAX_INDEX_BYTES = 2 ** 30;
const MIN_REST_MS = 30_000;
/** Saving takes at most a fiftieth of the time. */
const REST_PER_SAVE = 50;

/** The index with its file. It needs no journal: what a kill loses is read again from the archive. */
export class SavedIndex {
  index: TextIndex;
  #room: Room;
  /** Null where nothing may be written. */
  readonly #file: string | null;
  #isSaved = true;
  #nextSaveAt = performance.now() + MIN_REST_MS;

  static async open(file: string, readOnly: boolean): Promise<SavedIndex> {
    const room = await loadRoom(file);
    if (!readOnly) await (room ? rm(draftOf(file), { force: true }) : removeIndexFiles(file));
    return new SavedIndex(room ?? (await emptyRoom()), readOnly ? null : file);
  }

  private constructor(room: Room, file: string | null) {
    this.#room = room;
    this.index = new TextIndex(room.database);
    this.#file = file;
  }

  get isFull(): boolean {
    return this.index.database.sizeBytes >= MAX_INDEX_BYTES;
  }

  async add(pages: readonly IndexedPage[]): Promise<void> {
    if (pages.length === 0 || this.isFull) return;
    if (this.#room.isTight) {
      await this.index.flush();
      this.#moveTo(await this.#room.larger(MAX_INDEX_BYTES));
    }
    await this.index.add(pages);
    this.#isSaved = false;
    // A full disk is the project's to report. The index stays whole in memory, and tries again later.
    if (performance.now() >= this.#nextSaveAt) await this.#save().catch(() => undefined);
  }

  async discard(): Promise<void> {
    if (this.#file) await removeIndexFiles(this.#file);
    const room = await emptyRoom();
    this.index.database.close();
    this.#moveTo(room);
    this.#isSaved = true;
  }

  close(): Promise<void> {
    return this.#save().finally(() => this.index.database.close());
  }

  #moveTo(room: Room): void {
    this.#room = room;
    this.index = new TextIndex(room.database);
  }

  async #save(): Promise<void> {
    const file = this.#file;
    if (this.#isSaved || !file) return;
    const startedAt = performance.now();
    try {
      await this.index.whileWhole(() => saveDatabase(file, this.#room.file));
      this.#isSaved = true;
    } finally {
      const now = performance.now();
      this.#nextSaveAt = now + Math.max(MIN_REST_MS, REST_PER_SAVE * (now - startedAt));
    }
  }
}
