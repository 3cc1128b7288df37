import { MIMEType } from 'node:util';
import { decodeBuffer, getEncoding, type SnifferOptions } from 'encoding-sniffer';
import type { Source } from '../model/pages/findings.ts';
import { isGarbled } from './garbled.ts';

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

type Encoded = Pick<Source, 'body' | 'contentType' | 'encoding'>;

function labelsOf({ body, contentType, encoding }: Encoded): SnifferOptions {
  const charset = mediaTypeOf(contentType)?.params.get('charset') ?? undefined;
  const own = {
    transportLayerEncodingLabel: charset,
    maxBytes: charset ? undefined : LATE_CHARSET_BYTES,
    defaultEncoding: 'utf-8',
  };
  // An old site often has newer pages too, which the analyst's choice must not spoil.
  return encoding && isGarbled(body, getEncoding(body, own)) ? { userEncoding: encoding } : own;
}

/** The standard's name for the encoding that `decodeSource` uses. */
export function encodingOf(source: Encoded): string {
  return getEncoding(source.body, labelsOf(source));
}

export function decodeSource(source: Encoded): string {
  const { body, contentType } = source;
  const text = decodeBuffer(Buffer.from(body.buffer, body.byteOffset, body.byteLength), labelsOf(source));
  return mediaTypeOf(contentType)?.essence === 'application/xhtml+xml' ? closeEmptyElements(text) : text;
}
