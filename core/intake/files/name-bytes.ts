// On Linux a file's name is any bytes, and wget gives it those of its address, in the site's own encoding.

import { isUtf8 } from 'node:buffer';

/** A path holds a byte that is no UTF-8 as this plus the byte: a lone surrogate, which no text has. */
const STRAY_BASE = 0xdc00;
const STRAY_BYTE = /([\udc80-\udcff])/gu;

export function nameOfBytes(bytes: Buffer): string {
  return bytes.toString('latin1').replace(/[\x80-\xff]+/g, (letters) => {
    const run = Buffer.from(letters, 'latin1');
    return isUtf8(run) ? run.toString() : Array.from(run, (byte) => String.fromCharCode(STRAY_BASE + byte)).join('');
  });
}

/** As the system's calls take it. A name on Windows may really hold a lone surrogate. */
export function diskPath(path: string): string | Buffer {
  const pieces = path.split(STRAY_BYTE);
  if (pieces.length === 1 || process.platform === 'win32') return path;
  return Buffer.concat(
    pieces.map((piece, at) => (at % 2 ? Buffer.of(piece.charCodeAt(0) - STRAY_BASE) : Buffer.from(piece))),
  );
}

/** With such bytes escaped, as they were in the address. */
export function shownPath(path: string): string {
  return path.replace(STRAY_BYTE, (stray) => `%${(stray.charCodeAt(0) - STRAY_BASE).toString(16).toUpperCase()}`);
}

/** The path that an address or a link spells. What is no UTF-8 stays escaped, as in `shownPath`. */
export function decodePath(path: string): string {
  const decode = (escapes: string) => shownPath(nameOfBytes(Buffer.from(escapes.replaceAll('%', ''), 'hex')));
  return path.replace(/(?:%[\da-f]{2})+/gi, decode).normalize();
}
