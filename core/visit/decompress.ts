import { promisify } from 'node:util';
import { brotliDecompress, unzip } from 'node:zlib';

const DECOMPRESSORS = new Map([
  ['gzip', promisify(unzip)],
  ['x-gzip', promisify(unzip)],
  ['deflate', promisify(unzip)],
  ['br', promisify(brotliDecompress)],
]);

/** Undoes a Content-Encoding. Past `maxBytes` it rejects with `ERR_BUFFER_TOO_LARGE`. */
export async function decompress(bytes: Uint8Array, encoding: string | undefined, maxBytes: number): Promise<Buffer> {
  const decompressor = bytes.length > 0 && DECOMPRESSORS.get(encoding?.trim().toLowerCase() ?? '');
  if (decompressor) return decompressor(bytes, { maxOutputLength: maxBytes });
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}
