// One batch a line: a CRC-32 in hex, a space, and JSON. A line counts once its newline is on the disk.

import { type FileHandle, open, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { crc32 } from 'node:zlib';
import { Problem } from '../../model/problem.ts';
import type { Parameters } from '../database.ts';
import { PRIVATE_FILE, syncFolder } from './files.ts';

export type Write = [sql: string, parameters: Parameters];

export interface Batch {
  number: number;
  writes: Write[];
}

type StoredBatch = [number: number, statements: string[], writes: [statement: number, parameters: Parameters][]];

const NEWLINE = 0x0a;
const CHECKSUM_CHARS = 8;

function checksumOf(json: Uint8Array): string {
  return crc32(json).toString(16).padStart(CHECKSUM_CHARS, '0');
}

export function encodeBatch({ number, writes }: Batch): Buffer {
  const statements = [...new Set(writes.map(([sql]) => sql))];
  const stored: StoredBatch = [number, statements, writes.map(([sql, values]) => [statements.indexOf(sql), values])];
  const json = Buffer.from(JSON.stringify(stored));
  return Buffer.concat([Buffer.from(`${checksumOf(json)} `), json, Buffer.of(NEWLINE)]);
}

function decodeBatch(line: Buffer): Batch | null {
  const json = line.subarray(CHECKSUM_CHARS + 1);
  if (line.toString('latin1', 0, CHECKSUM_CHARS + 1) !== `${checksumOf(json)} `) return null;
  const [number, statements, writes] = JSON.parse(json.toString()) as StoredBatch;
  return { number, writes: writes.map(([statement, values]) => [statements[statement] ?? '', values]) };
}

export function damagedJournal(offset: number): Problem {
  const message =
    `The project's journal is damaged at byte ${offset}, so nothing was opened or changed. ` +
    'Restore the folder from a backup or, to go back to the last snapshot, move the file "journal" out of a copy of it.';
  return new Problem('journal-damaged', message, { offset });
}

/** The whole batches, each with the offset where it ends. A torn last line was never acknowledged, and is left out. */
export function* readBatches(journal: Buffer): Generator<[batch: Batch, endOffset: number]> {
  let start = 0;
  for (let end = journal.indexOf(NEWLINE); end >= 0; end = journal.indexOf(NEWLINE, start)) {
    const line = journal.subarray(start, end);
    const batch = decodeBatch(line);
    // After a power cut the last line can be complete but for blocks that never reached the disk, and read as zeros.
    if (!batch && end === journal.length - 1 && line.includes(0)) return;
    if (!batch) throw damagedJournal(start);
    start = end + 1;
    yield [batch, start];
  }
}

export class JournalWriter {
  readonly #file: string;
  #handle: FileHandle | null = null;
  #sizeBytes: number;

  /** Whatever the file holds past `wholeBytes` is cut off before the first new batch. */
  constructor(file: string, wholeBytes: number) {
    this.#file = file;
    this.#sizeBytes = wholeBytes;
  }

  get sizeBytes(): number {
    return this.#sizeBytes;
  }

  async append(batch: Batch): Promise<void> {
    const line = encodeBatch(batch);
    if (!this.#handle) {
      // Not on the handle that appends, which Windows would not let truncate.
      const cutter = await open(this.#file, this.#sizeBytes ? 'r+' : 'w', PRIVATE_FILE);
      await cutter.truncate(this.#sizeBytes).finally(() => cutter.close());
      this.#handle = await open(this.#file, 'a');
      await syncFolder(dirname(this.#file));
    }
    await this.#handle.appendFile(line);
    await this.#handle.datasync();
    this.#sizeBytes += line.length;
  }

  /** Removes the file instead of emptying it, so that a reader who has it open still sees it whole. */
  async discard(): Promise<void> {
    await this.close();
    await rm(this.#file, { force: true });
    this.#sizeBytes = 0;
  }

  async close(): Promise<void> {
    await this.#handle?.close();
    this.#handle = null;
  }
}
