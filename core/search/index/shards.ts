import type { Database, Reader } from '../../store/database.ts';
import type { ShardFiles } from './shard-files.ts';

/** A smaller shard takes less memory, and a query then has more of them to open. */
export const SHARD_BYTES = 12 * 2 ** 20;

/** The index never rolls back, and erases by starting again. Its file is in memory already, so a cache saves little. */
export const INDEX_TUNING = 'PRAGMA journal_mode = off; PRAGMA secure_delete = off; PRAGMA cache_size = -2048;';

export interface ShardLayout {
  /** The FTS4 table, which also names the files. */
  table: string;
  schema: string;
}

/**
 * Tables that grow with every page, as a row of small databases. sql.js holds a database whole in memory, so only the last
 * shard, which takes the new rows, stays there. The others are sealed, and are read from the disk one at a time.
 */
export class Shards {
  open: Database;
  readonly #main: Database;
  readonly #files: ShardFiles;
  readonly #layout: ShardLayout;
  readonly #sealed: string[];
  /** The open shard's size when it last could not be written. */
  #failedAtBytes = 0;

  constructor(main: Database, files: ShardFiles, layout: ShardLayout) {
    this.#main = main;
    this.#files = files;
    this.#layout = layout;
    const sql = 'SELECT file FROM shards WHERE text_table = ? ORDER BY number';
    this.#sealed = main.rows<[string]>(sql, [layout.table]).flat();
    const last = this.#sealed.pop();
    this.open = last ? this.#load(Buffer.from(files.read(last))) : this.#create();
  }

  get openNumber(): number {
    return this.#sealed.length;
  }

  /** A shard lasts until the next is taken, so use it at once. */
  *each(isWanted = (_number: number) => true): Generator<[shard: Reader, number: number]> {
    for (const [number, file] of this.#sealed.entries()) {
      if (!isWanted(number)) continue;
      const shard = this.#load(this.#files.read(file));
      try {
        yield [shard, number];
      } finally {
        shard.close();
      }
    }
    if (isWanted(this.openNumber)) yield [this.open, this.openNumber];
  }

  async sealPast(bytes: number): Promise<void> {
    const { open } = this;
    if (open.sizeBytes < this.#failedAtBytes + bytes) return;
    const { table } = this.#layout;
    // FTS4 looks for a word in each of its segments, and this leaves one.
    open.script(`INSERT INTO ${table} (${table}) VALUES ('optimize'); VACUUM`);
    this.#failedAtBytes = open.sizeBytes;
    this.#sealed.push(await this.#writeOpen());
    this.#failedAtBytes = 0;
    this.open = this.#create();
    open.close();
  }

  /** Writes the open shard, and lists them all in the main database. */
  async save(): Promise<void> {
    for (const [number, file] of [...this.#sealed, await this.#writeOpen()].entries()) {
      this.#main.run('INSERT OR REPLACE INTO shards VALUES (?, ?, ?)', [this.#layout.table, number, file]);
    }
  }

  #writeOpen(): Promise<string> {
    return this.open.exportTo((bytes) => this.#files.write(`${this.#layout.table}-${this.openNumber}`, bytes));
  }

  #load(bytes?: Uint8Array): Database {
    return this.#main.sibling(bytes, INDEX_TUNING);
  }

  #create(): Database {
    const shard = this.#load();
    shard.script(this.#layout.schema);
    return shard;
  }
}
