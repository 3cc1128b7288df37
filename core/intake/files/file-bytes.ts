// A file's bytes, whether it lies on the disk or in a zip, and whether or not it is gzipped.

import { on } from 'node:events';
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { pipeline, Readable } from 'node:stream';
import { crc32, createGunzip, createInflateRaw } from 'node:zlib';
import { isBomb, unpacksTooFar } from './file-problems.ts';
import { diskPath } from './name-bytes.ts';

interface ZipMember {
  offset: number;
  packedBytes: number;
  bytes: number;
  isDeflated: boolean;
  checksum: number;
}

export interface FileLocation {
  path: string;
  /** What the analyst calls it. An upload lies under another name. */
  name: string;
  /** Where it lies in the zip at `path`. */
  member?: ZipMember;
}

const WAITING_CHUNKS = 16;

async function* memberBytes({ path, name }: FileLocation, member: ZipMember): AsyncGenerator<Buffer> {
  if (member.packedBytes === 0) return;
  const packed = createReadStream(diskPath(path), {
    start: member.offset,
    end: member.offset + member.packedBytes - 1,
  });
  let bytes = 0;
  let checksum = 0;
  for await (const chunk of member.isDeflated ? pipeline(packed, createInflateRaw(), () => undefined) : packed) {
    bytes += chunk.length;
    if (bytes > member.bytes) throw unpacksTooFar(name);
    checksum = crc32(chunk, checksum);
    yield chunk;
  }
  if (checksum !== member.checksum) throw new Error('its checksum is wrong');
}

/** node:zlib checks each member's checksum, which warcio does not. */
async function* gunzipped(file: FileLocation, chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const size = file.member?.bytes ?? (await stat(diskPath(file.path))).size;
  const packed = Readable.from(chunks, { objectMode: false });
  const gunzip = packed.pipe(createGunzip());
  packed.on('error', (error) => gunzip.destroy(error));
  let bytes = 0;
  try {
    // Iterating the stream itself would drop what it still holds when it fails.
    for await (const [chunk] of on(gunzip, 'data', { close: ['end'], highWaterMark: WAITING_CHUNKS })) {
      bytes += chunk.length;
      if (isBomb(file.member?.packedBytes ?? size, bytes)) throw unpacksTooFar(file.name);
      yield chunk;
    }
    // zlib takes a zero byte between members for padding, and ends there without a word.
    if (gunzip.bytesWritten < size) throw new Error('a part of the file is blank');
  } finally {
    packed.destroy();
    gunzip.destroy();
  }
}

/** All that comes before a fault is given out before the fault is thrown. */
export async function* fileBytes(file: FileLocation): AsyncGenerator<Buffer> {
  const chunks = file.member
    ? memberBytes(file, file.member)
    : createReadStream(diskPath(file.path))[Symbol.asyncIterator]();
  try {
    const { done, value: first } = await chunks.next();
    if (done) return;
    const whole = (async function* () {
      yield first;
      yield* chunks;
    })();
    yield* first[0] === 0x1f && first[1] === 0x8b ? gunzipped(file, whole) : whole;
  } finally {
    await chunks.return?.(undefined);
  }
}

/** Stops as soon as it has `wantedBytes`, or a little more. With `upToDamage`, gives what came before a fault. */
export async function firstBytes(
  file: FileLocation,
  wantedBytes: number,
  { upToDamage = false } = {},
): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  try {
    for await (const chunk of fileBytes(file)) {
      chunks.push(chunk);
      bytes += chunk.length;
      if (bytes >= wantedBytes) break;
    }
  } catch (error) {
    if (!upToDamage || bytes === 0) throw error;
  }
  return Buffer.concat(chunks);
}
