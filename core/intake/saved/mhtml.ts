import { Readable } from 'node:stream';
import { parseMhtml } from 'mhtml-stream';
import type { Source } from '../../model/pages/findings.ts';

const HEADER_BYTES = 4_096;

export function isMhtml(bytes: Buffer): boolean {
  const [headers = ''] = bytes.toString('latin1', 0, HEADER_BYTES).split(/\r?\n\r?\n/);
  return /^[\w-]+:/.test(headers) && /^content-type:\s*multipart\/related/im.test(headers);
}

/** The parser knows only CRLF, which a mail program or an editor may have changed. */
function withCrlf(bytes: Buffer): Buffer {
  return bytes.subarray(0, HEADER_BYTES).includes('\r\n')
    ? bytes
    : Buffer.from(bytes.toString('latin1').replaceAll('\n', '\r\n'), 'latin1');
}

/** The parser parts the bytes at each CRLF, so putting those back gives a binary part as it was. */
async function* asBinary(lines: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let separator = '';
  for await (const line of lines) {
    yield Buffer.from(separator);
    yield line;
    separator = '\r\n';
  }
}

/** The parts of a page that a browser saved as a single file (RFC 2557): the page first, then its styles and pictures. */
export async function mhtmlParts(bytes: Buffer): Promise<Source[]> {
  const parts: Source[] = [];
  const decoderOverrides = new Map([['binary', asBinary]]);
  // Only this address has what follows `#`.
  let shownAt: string | null = null;
  for await (const { headers, content } of parseMhtml(Readable.from([withCrlf(bytes)]), { decoderOverrides })) {
    const contentType = headers.get('Content-Type');
    shownAt ??= headers.get('Snapshot-Content-Location');
    if (/^multipart\//i.test(contentType ?? '')) continue;
    const url = (parts.length === 0 && shownAt) || headers.get('Content-Location');
    parts.push({ url: url ?? '', contentType, body: content });
  }
  return parts;
}
