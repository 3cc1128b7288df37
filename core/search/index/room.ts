import { Database } from '../../store/database.ts';

/** More than a batch of pages and a segment commonly add. */
const SPARE_BYTES = 64 * 2 ** 20;
/** The file is in memory too, so a large cache would only hold it twice. */
const SMALL_CACHE = 'PRAGMA cache_size = -8192';

/**
 * A database, and the bytes that its file grows into. Left alone, sql.js copies the whole file each time it grows by an
 * eighth, and again to save it. SQLite ignores the zeros past its last page, and they take no memory until they are written.
 * Never VACUUM it: that would move the file out of these bytes.
 */
export class Room {
  readonly database: Database;
  readonly #bytes: Uint8Array;

  static async of(bytes: Buffer): Promise<Room> {
    return new Room(await Database.load(bytes), bytes);
  }

  private constructor(database: Database, bytes: Uint8Array) {
    this.database = database;
    this.#bytes = bytes;
    database.script(SMALL_CACHE);
  }

  get isTight(): boolean {
    return this.database.sizeBytes + SPARE_BYTES > this.#bytes.length;
  }

  /** Holds until the next write. No transaction may be open. */
  get file(): Uint8Array {
    const { sizeBytes } = this.database;
    if (sizeBytes <= this.#bytes.length) return this.#bytes.subarray(0, sizeBytes);
    const outgrown = this.database.export();
    this.database.script(SMALL_CACHE);
    return outgrown;
  }

  /** Doubles the room, but not far past what the file may reach. Closes this one. */
  async larger(maxBytes: number): Promise<Room> {
    const { file } = this;
    const bytes = Buffer.alloc(Math.max(file.length, Math.min(2 * file.length, maxBytes)) + 2 * SPARE_BYTES);
    bytes.set(file);
    const room = await Room.of(bytes);
    this.database.close();
    return room;
  }
}
