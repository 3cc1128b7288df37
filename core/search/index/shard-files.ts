import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { makeFolder, replaceFile } from '../../store/disk/files.ts';
import { SHARD_NAME } from '../../store/disk/paths.ts';

const nameOf = (stem: string, bytes: Uint8Array) => `${stem}-${crc32(bytes).toString(16)}.sqlite`;

/**
 * The shards on the disk. A file never changes, and its name holds its checksum. Those in use are held open, so that a
 * reader keeps its index when the writer beside it discards the files.
 */
export class ShardFiles {
  readonly #folder: string;
  readonly #descriptors = new Map<string, number>();
  #buffer = Buffer.alloc(0);

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** Throws if one is missing or damaged. */
  hold(names: readonly string[]): void {
    for (const name of names) this.#open(name);
    for (const name of names) {
      if (nameOf(name.replace(/-\w+\.sqlite$/, ''), this.read(name)) !== name) throw new Error(`${name} is damaged.`);
    }
  }

  /** The bytes last until the next call: a query reads every shard, and would otherwise leave them all as garbage. */
  read(name: string): Buffer {
    const descriptor = this.#open(name);
    const { size } = fstatSync(descriptor);
    if (size > this.#buffer.length) this.#buffer = Buffer.alloc(2 * size);
    return this.#buffer.subarray(0, readSync(descriptor, this.#buffer, 0, size, 0));
  }

  /** Returns the file's name. */
  async write(stem: string, bytes: Uint8Array): Promise<string> {
    const name = nameOf(stem, bytes);
    if (this.#descriptors.has(name)) return name;
    await makeFolder(this.#folder);
    await replaceFile(join(this.#folder, name), bytes);
    this.#open(name);
    return name;
  }

  /** Deletes every other shard, and the drafts that a kill left. */
  async keepOnly(names: readonly string[]): Promise<void> {
    const isUnwanted = (name: string) => SHARD_NAME.test(name) && !names.includes(name);
    this.#release([...this.#descriptors.keys()].filter(isUnwanted));
    for (const name of (await readdir(this.#folder).catch(() => [])).filter(isUnwanted)) {
      await rm(join(this.#folder, name), { force: true, maxRetries: 5 });
    }
  }

  close(): void {
    this.#release([...this.#descriptors.keys()]);
    this.#buffer = Buffer.alloc(0);
  }

  #open(name: string): number {
    const descriptor = this.#descriptors.get(name) ?? openSync(join(this.#folder, name), 'r');
    this.#descriptors.set(name, descriptor);
    return descriptor;
  }

  #release(names: string[]): void {
    for (const name of names) {
      closeSync(this.#open(name));
      this.#descriptors.delete(name);
    }
  }
}
