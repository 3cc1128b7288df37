import { Readable } from 'node:stream';
import { parseMhtml } from 'mhtml-stream';
import type { Source } from '../model/findings.ts';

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

/** The parts of a page that a browser saved as a single file (RFC 2557): the page first, then its styles and pictures. */
export async function mhtmlParts(bytes: Buffer): Promise<Source[]> {
  const parts: Source[] = [];
  for await (const { headers, content } of parseMhtml(Readable.from([withCrlf(bytes)]))) {
    const contentType = headers.get('Content-Type');
    if (/^multipart\//i.test(contentType ?? '')) continue;
    parts.push({ url: headers.get('Content-Location') ?? '', contentType, body: content });
  }
  return parts;
}
