import { closeSync, openSync, readSync } from 'node:fs';
import { open, readdir, rm, stat, truncate } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf, Problem } from '../../model/problem.ts';
import type { Reader } from '../database.ts';
import type { Writer } from '../disk/committer.ts';
import { makeFolder, PRIVATE_FILE, syncFolder } from '../disk/files.ts';
import { insertSegment, setSegmentBytes } from '../tables/segments.ts';
import { unpackRecord } from './warc.ts';

export interface RecordLocation {
  segmentId: number;
  offset: number;
  bytes: number;
}

interface Unsaved extends RecordLocation {
  record: Uint8Array;
}

/** Small enough that erasing a person rewrites little. */
const SEGMENT_BYTES = 64 * 2 ** 20;
export const SEGMENT_NAME = /^(\d{6,})\.warc\.gz$/;

/** Page bodies, in WARC files that only grow. The database says how much of each file counts. */
export class Archive {
  readonly #folder: string;
  readonly #database: Reader;
  readonly #segmentBytes: number;
  readonly #unsaved: Unsaved[] = [];

  constructor(folder: string, database: Reader, segmentBytes = SEGMENT_BYTES) {
    this.#folder = folder;
    this.#database = database;
    this.#segmentBytes = segmentBytes;
  }

  fileOf(segmentId: number): string {
    return join(this.#folder, `${String(segmentId).padStart(6, '0')}.warc.gz`);
  }

  /** The record reaches the disk with the writer's batch, and before it. */
  append(writer: Writer, record: Uint8Array): RecordLocation {
    const last = writer.get<{ id: number; bytes: number }>('SELECT id, bytes FROM segments ORDER BY id DESC LIMIT 1');
    const { id: segmentId, bytes: offset } =
      last && last.bytes < this.#segmentBytes ? last : { id: insertSegment(writer), bytes: 0 };
    setSegmentBytes(writer, segmentId, offset + record.length);
    const location = { segmentId, offset, bytes: record.length };
    this.#unsaved.push({ ...location, record });
    return location;
  }

  /** The packed record, as `append` was given it. Read at once: in a crawl, each `await` of a file lasts a batch of pages. */
  readRecord({ segmentId, offset, bytes }: RecordLocation): Uint8Array {
    const unsaved = this.#unsaved.find((one) => one.segmentId === segmentId && one.offset === offset);
    if (unsaved) return unsaved.record;
    const record = Buffer.alloc(bytes);
    const file = openSync(this.fileOf(segmentId), 'r');
    try {
      return record.subarray(0, readSync(file, record, 0, bytes, offset));
    } finally {
      closeSync(file);
    }
  }

  async readBody(location: RecordLocation): Promise<Uint8Array> {
    try {
      return await unpackRecord(this.readRecord(location));
    } catch (error) {
      const details = { file: this.fileOf(location.segmentId), offset: location.offset, cause: messageOf(error) };
      const message = `The stored copy of this page is damaged (${details.file}, byte ${details.offset}: ${details.cause}).`;
      throw new Problem('archive-damaged', message, details);
    }
  }

  /** Runs a change to the database, and takes back the records that it appended if it throws. */
  alongWith<Result>(change: () => Result): Result {
    const recordsBefore = this.#unsaved.length;
    try {
      return change();
    } catch (error) {
      this.#unsaved.length = recordsBefore;
      throw error;
    }
  }

  async save(): Promise<void> {
    const due = [...this.#unsaved];
    for (const segmentId of new Set(due.map((unsaved) => unsaved.segmentId))) {
      await this.#saveRun(due.filter((unsaved) => unsaved.segmentId === segmentId));
    }
    this.#unsaved.splice(0, due.length);
  }

  /** Removes what no committed batch refers to: a torn tail, or a file that an erasure left behind. */
  async dropUncommitted(): Promise<void> {
    for (const segmentId of await this.#segmentsOnDisk()) {
      const file = this.fileOf(segmentId);
      const committedBytes = this.#database.value<number>('SELECT bytes FROM segments WHERE id = ?', [segmentId]);
      if (!committedBytes) await rm(file);
      else if ((await stat(file)).size > committedBytes) await truncate(file, committedBytes);
    }
  }

  /** The segments that hold less than was committed, with the length that is left. */
  async shortSegments(): Promise<{ segmentId: number; bytes: number }[]> {
    const onDisk = new Set(await this.#segmentsOnDisk());
    const short = [];
    for (const [segmentId, committedBytes] of this.#database.rows<[number, number]>('SELECT id, bytes FROM segments')) {
      const bytes = onDisk.has(segmentId) ? (await stat(this.fileOf(segmentId))).size : 0;
      if (bytes < committedBytes) short.push({ segmentId, bytes });
    }
    return short;
  }

  async #segmentsOnDisk(): Promise<number[]> {
    await makeFolder(this.#folder);
    return (await readdir(this.#folder)).flatMap((name) => SEGMENT_NAME.exec(name)?.[1] ?? []).map(Number);
  }

  /** Writes records that follow one another in one segment. */
  async #saveRun(run: Unsaved[]): Promise<void> {
    const [first] = run;
    if (!first) return;
    const handle = await open(this.fileOf(first.segmentId), 'a', PRIVATE_FILE);
    try {
      await handle.appendFile(Buffer.concat(run.map(({ record }) => record)));
      await handle.datasync();
    } finally {
      await handle.close();
    }
    if (first.offset === 0) await syncFolder(this.#folder);
  }
}
