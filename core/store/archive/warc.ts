import { createHash } from 'node:crypto';
import { gunzipSync, gzipSync } from 'node:zlib';
import { WARCParser, WARCRecord, WARCSerializer } from 'warcio';

export interface PageCopy {
  url: string;
  capturedAt: number;
  contentType: string | null;
  /** After any Content-Encoding is undone. */
  body: Uint8Array;
}

export function digestOf(body: Uint8Array): string {
  return createHash('sha256').update(body).digest('hex');
}

/**
 * One gzip member holding one WARC record. It is a `resource` and not a `response`, because the body is decoded and
 * the headers, cookies among them, are not kept.
 */
export async function packRecord(copy: PageCopy, sha256 = digestOf(copy.body)): Promise<Uint8Array> {
  const { url, capturedAt, contentType, body } = copy;
  // A server's header is hostile: kept to printable ASCII, it cannot start a header of its own.
  const type = contentType?.replace(/[^ -~]/g, '').trim() || 'application/octet-stream';
  const date = new Date(capturedAt).toISOString();
  // Given the digests, warcio does not work them out itself, slowly and twice.
  const digest = `sha256:${sha256}`;
  const warcHeaders = { 'Content-Type': type, 'WARC-Payload-Digest': digest, 'WARC-Block-Digest': digest };
  const record = WARCRecord.create({ url, date, type: 'resource', warcVersion: 'WARC/1.1', warcHeaders }, [body]);
  // node:zlib at its fastest level takes half the time of warcio's own gzip.
  return gzipSync(await WARCSerializer.serialize(record), { level: 1 });
}

/** The body in a packed record. Throws if gzip's checksum does not hold, which warcio alone would let pass. */
export async function unpackRecord(packed: Uint8Array): Promise<Uint8Array> {
  const record = await WARCParser.parse([gunzipSync(packed)]);
  if (!record) throw new Error('no WARC record');
  return record.readFully();
}
