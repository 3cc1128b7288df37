import { MIMEType } from 'node:util';
import { decodeBuffer } from 'encoding-sniffer';
import type { Source } from '../model/findings.ts';

/** A browser also heeds a <meta> that comes after the standard's first 1,024 bytes, and old pages rely on that. */
const LATE_CHARSET_BYTES = 16_384;

/** Null for a missing or malformed Content-Type, which says nothing either way. */
export function mediaTypeOf(contentType: string | null): MIMEType | null {
  try {
    return contentType ? new MIMEType(contentType) : null;
  } catch {
    return null;
  }
}

/** In XHTML `<span/>` is empty, but the HTML parser would put the rest of the page inside it. */
function closeEmptyElements(xhtml: string): string {
  return xhtml.replace(/<(?!br\b)([a-z][a-z\d]*)(\s[^<>]*)?\/>/g, '<$1$2></$1>');
}

export function decodeSource({ body, contentType }: Pick<Source, 'body' | 'contentType'>): string {
  const mediaType = mediaTypeOf(contentType);
  const charset = mediaType?.params.get('charset') ?? undefined;
  const text = decodeBuffer(Buffer.from(body.buffer, body.byteOffset, body.byteLength), {
    transportLayerEncodingLabel: charset,
    maxBytes: charset ? undefined : LATE_CHARSET_BYTES,
    defaultEncoding: 'utf-8',
  });
  return mediaType?.essence === 'application/xhtml+xml' ? closeEmptyElements(text) : text;
}
