import { on } from 'node:events';
import { open } from 'node:fs/promises';
import { createGunzip } from 'node:zlib';

const GZIP_MAGIC = Buffer.from([0x1f, 0x8b]);
const WAITING_CHUNKS = 16;

/**
 * An archive's bytes, unzipped if need be. node:zlib checks each member's checksum, which warcio does not. All that
 * comes before a fault is given out before the fault is thrown.
 */
export async function* warcBytes(path: string): AsyncGenerator<Uint8Array> {
  const handle = await open(path);
  const { buffer: magic } = await handle.read(Buffer.alloc(2), 0, 2, 0);
  const { size } = await handle.stat();
  const file = handle.createReadStream({ start: 0 });
  if (!magic.equals(GZIP_MAGIC)) return yield* file;
  const gunzip = file.pipe(createGunzip());
  file.on('error', (error) => gunzip.destroy(error));
  try {
    // Iterating the stream itself would drop what it still holds when it fails.
    for await (const [chunk] of on(gunzip, 'data', { close: ['end'], highWaterMark: WAITING_CHUNKS })) yield chunk;
    // zlib takes a zero byte between members for padding, and ends there without a word.
    if (gunzip.bytesWritten < size) throw new Error('a part of the file is blank');
  } finally {
    file.destroy();
    gunzip.destroy();
  }
}
