// What a file is, by its first bytes. Its name may say otherwise.

export type FileKind = 'text' | 'warc' | 'zip' | 'package' | 'binary' | 'empty';

const SNIFFED_BYTES = 512;

/** In Latin-1. Each package is named as people know it. */
const PACKAGES: Record<string, (start: string) => boolean> = {
  tar: (start) => start.startsWith('ustar', 257),
  RAR: (start) => start.startsWith('Rar!\x1a'),
  '7z': (start) => start.startsWith('7z\xbc\xaf'),
  xz: (start) => start.startsWith('\xfd7zXZ'),
  bzip2: (start) => /^BZh\d1AY&SY/.test(start),
  zstd: (start) => start.startsWith('\x28\xb5\x2f\xfd') || start.startsWith('\x5d\x2a\x4d\x18'),
  gzip: (start) => start.startsWith('\x1f\x8b'),
  'Safari web archive': (start) => start.startsWith('bplist0'),
  zip: (start) => start.startsWith('PK\x03\x04') || start.startsWith('PK\x05\x06'),
};

/** The WHATWG's MIME Sniffing, 7.1, less the stray control characters that old pages have. */
function isBinary(start: string): boolean {
  if (/^(?:\xff\xfe|\xfe\xff)/.test(start)) return false;
  if (/^(?:\xef\xbb\xbf)?\s*</.test(start)) return false;
  return /^(?:%PDF|%!PS|\{\\rtf|GIF8[79]a|\x89PNG|\xff\xd8\xff)/.test(start) || start.includes('\0');
}

export function packageIn(bytes: Buffer): string | undefined {
  const start = bytes.toString('latin1', 0, SNIFFED_BYTES);
  return Object.keys(PACKAGES).find((format) => PACKAGES[format]?.(start));
}

export function kindOf(bytes: Buffer): FileKind {
  const start = bytes.toString('latin1', 0, SNIFFED_BYTES);
  const format = packageIn(bytes);
  if (format) return format === 'zip' ? 'zip' : 'package';
  if (/^WARC\/\d/.test(start)) return 'warc';
  if (bytes.length <= SNIFFED_BYTES && /^(?:\xef\xbb\xbf|\xff\xfe)?\s*$/.test(start)) return 'empty';
  return isBinary(start) ? 'binary' : 'text';
}
