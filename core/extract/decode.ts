import { MIMEType } from 'node:util';
import { decodeBuffer } from 'encoding-sniffer';
import type { Source } from '../model/findings.ts';

/** Null for a missing or malformed Content-Type, which says nothing either way. */
export function mediaTypeOf(contentType: string | null): MIMEType | null {
  try {
    return contentType ? new MIMEType(contentType) : null;
  } catch {
    return null;
  }
}

export function decodeSource({ body, contentType }: Pick<Source, 'body' | 'contentType'>): string {
  return decodeBuffer(Buffer.from(body.buffer, body.byteOffset, body.byteLength), {
    transportLayerEncodingLabel: mediaTypeOf(contentType)?.params.get('charset') ?? undefined,
    defaultEncoding: 'utf-8',
  });
}
