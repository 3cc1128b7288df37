import { promisify } from 'node:util';
import { brotliDecompress, constants, inflateRaw, unzip } from 'node:zlib';

/** RFC 1950, 2.2. Old servers send `deflate` without it. */
function hasZlibHeader([method = 0, flags = 0]: Uint8Array): boolean {
  return (method & 0x0f) === 8 && (method * 256 + flags) % 31 === 0;
}

/** Undoes a Content-Encoding. Past `maxBytes` it rejects with `ERR_BUFFER_TOO_LARGE`. */
export async function decompress(bytes: Uint8Array, encoding: string | undefined, maxBytes: number): Promise<Buffer> {
  const name = bytes.length > 0 ? (encoding?.trim().toLowerCase() ?? '') : '';
  if (name === 'br') return promisify(brotliDecompress)(bytes, { maxOutputLength: maxBytes });
  if (!['gzip', 'x-gzip', 'deflate'].includes(name))
    return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const isRaw = bytes[0] !== 0x1f && !hasZlibHeader(bytes);
  // As a browser does, this takes a stream that lacks its trailer.
  return promisify(isRaw ? inflateRaw : unzip)(bytes, {
    maxOutputLength: maxBytes,
    finishFlush: constants.Z_SYNC_FLUSH,
  });
}
