// Reads the pages out of a WARC archive (ISO 28500), whoever wrote it.

import { AsyncIterReader, WARCParser, type WARCRecord } from 'warcio';
import { mediaTypeOf } from '../../extract/decode.ts';
import type { LeftReason } from '../../model/harvest/import.ts';
import { codeOf, messageOf, Problem } from '../../model/problem.ts';
import { normaliseUrl } from '../../url/normalise.ts';
import { decompress } from '../../visit/http/decompress.ts';
import { en } from '../../words/format.ts';
import { fileBytes } from '../files/file-bytes.ts';
import { kindOf } from '../files/file-kind.ts';
import { fileProblem, MAX_DOCUMENT_BYTES, notAPage, tooLarge } from '../files/file-problems.ts';
import type { SavedDocument, SavedFile } from './saved-file.ts';

interface WarcCapture extends SavedDocument {
  /** What a revisit record calls this body. */
  payloadDigest: string | null;
}

/** A capture that holds no body, since an earlier one had the same. */
export interface Revisit {
  url: string;
  capturedAt: number;
  payloadDigest: string | null;
  /** Null if the record knows it only by its digest. */
  original: { url: string; capturedAt: number } | null;
}

export interface WarcRedirect {
  url: string;
  target: string;
}

/** With a problem for a page that cannot be had, and a reason for a capture of something else. */
export type WarcEntry = WarcCapture | Revisit | WarcRedirect | Problem | LeftReason;

const DOCUMENT_TYPE = /html|json|[/+]xml$|turtle|n3|n-triples|text\/plain|octet-stream|^$/;
const MAX_HTTP_HEAD_BYTES = 256 * 2 ** 10;
/** The parser keeps a record's header whole, however long it is. */
const MAX_RECORD_HEAD_BYTES = 2 ** 20;

interface RecordedResponse {
  status: number;
  header(name: string): string | null;
  sent: Buffer;
}

/** Only the start of a record that is not wanted whole. warcio returns a torn record short, with no error. */
async function blockOf(record: WARCRecord, keptBytes: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of record.reader) {
    if (bytes < keptBytes) chunks.push(chunk);
    bytes += chunk.length;
  }
  if (bytes < record.warcContentLength) throw new Error('it ends in the middle of a record');
  return Buffer.concat(chunks);
}

/** warcio's own parser runs on into the next record when a server sent no headers, or bare line feeds. */
function answerIn(block: Buffer, { warcType, warcContentType }: WARCRecord): RecordedResponse {
  if (warcType === 'resource') {
    return { status: 200, header: (name) => (name === 'content-type' && warcContentType) || null, sent: block };
  }
  const start = block.toString('latin1', 0, MAX_HTTP_HEAD_BYTES);
  const end = /\r?\n\r?\n/.exec(start);
  const head = start.slice(0, end?.index ?? (warcType === 'revisit' ? undefined : 0));
  return {
    status: Number(/^HTTP\S* (\d{3})\b/.exec(head)?.[1]),
    header: (name) => new RegExp(`^${name}:(.*)`, 'im').exec(head)?.[1]?.trim() ?? null,
    sent: block.subarray(head.length + (end?.[0].length ?? 0)),
  };
}

/** Some recorders store the body as the browser got it, unpacked, under the headers that the server sent. */
async function bodyOf({ header, sent }: RecordedResponse): Promise<Uint8Array> {
  const isChunked = /chunked/i.test(header('transfer-encoding') ?? '');
  const whole = isChunked ? await new AsyncIterReader([sent], null, true).readFully() : sent;
  const encoding = header('content-encoding')?.toLowerCase() ?? '';
  const start = Buffer.from(whole.subarray(0, 1_024));
  if (kindOf(start) === 'text' && /^\s*(?:<[!?a-z]|\{\s*"|\[\s*\{|@prefix)/i.test(start.toString())) return whole;
  if (encoding === 'zstd') throw new Error('it is compressed with zstd');
  return decompress(whole, encoding, MAX_DOCUMENT_BYTES);
}

/** wget puts an address in angle brackets, as the grammar of WARC 1.0 had it. */
function addressIn(written: string | null | undefined): string | null {
  return normaliseUrl(written?.replace(/^<|>$/g, '') ?? '');
}

async function entryOf(record: WARCRecord, block: Buffer, { name }: SavedFile): Promise<WarcEntry | null> {
  const { warcType, warcPayloadDigest } = record;
  const url = addressIn(record.warcTargetURI);
  if (url === null || !['response', 'resource', 'revisit'].includes(warcType ?? '')) return null;
  const answer = answerIn(block, record);
  const { status, header } = answer;
  const isRevisit = warcType === 'revisit';
  const target = status >= 300 && status < 400 && header('location') && normaliseUrl(header('location') ?? '', url);
  if (target) return { url, target };
  // A revisit may have no headers at all, or those of "304 Not Modified".
  if (status !== 200 && !(isRevisit && (!status || status === 304))) return 'error';
  const contentType = header('content-type');
  if (!DOCUMENT_TYPE.test(mediaTypeOf(contentType)?.essence ?? '')) return 'other';
  const capturedAt = Date.parse(record.warcDate ?? '') || Date.now();
  const payloadDigest = warcPayloadDigest ?? null;
  if (isRevisit) {
    const originalUrl = addressIn(record.warcRefersToTargetURI) ?? (status === 304 ? url : null);
    const originalAt = Date.parse(record.warcRefersToDate ?? '') || capturedAt;
    const original = originalUrl ? { url: originalUrl, capturedAt: originalAt } : null;
    return { url, capturedAt, payloadDigest, original };
  }
  const file = `${name}: ${url}`;
  if (record.warcContentLength > MAX_DOCUMENT_BYTES) return tooLarge(file);
  try {
    const body = await bodyOf(answer);
    if (body.length === 0) return 'empty';
    return { source: { url, contentType, body }, capturedAt, hasAddress: true, assets: [], payloadDigest };
  } catch (error) {
    return codeOf(error) === 'ERR_BUFFER_TOO_LARGE' ? tooLarge(file) : fileProblem(error, file);
  }
}

function isWhole({ warcHeaders, warcType }: WARCRecord): boolean {
  const length = warcHeaders.headers.get('content-length') ?? '';
  return /^WARC\/\d\.\d+$/.test(warcHeaders.statusline) && Boolean(warcType) && /^\d+$/.test(length);
}

/** Damage ends the archive with a problem, after the pages that came before it. */
export async function* warcEntries(file: SavedFile): AsyncGenerator<WarcEntry> {
  let allowedBytes = MAX_RECORD_HEAD_BYTES;
  const bytes = (async function* () {
    for await (const chunk of fileBytes(file)) {
      allowedBytes -= chunk.length;
      if (allowedBytes < 0) throw new Error('a record’s header is longer than 1 MB');
      yield chunk;
    }
  })();
  const reader = new AsyncIterReader(bytes, null);
  let records = 0;
  try {
    for await (const record of new WARCParser(reader, { parseHttp: false })) {
      if (!isWhole(record)) throw new Error('a record has no proper header');
      const length = record.warcContentLength;
      allowedBytes = Number.POSITIVE_INFINITY;
      const block = await blockOf(record, length > MAX_DOCUMENT_BYTES ? MAX_HTTP_HEAD_BYTES : length);
      allowedBytes = MAX_RECORD_HEAD_BYTES;
      const entry = await entryOf(record, block, file);
      records++;
      if (entry) yield entry;
    }
    // The parser stops at a blank line, wherever that is.
    for await (const line of reader.iterLines()) if (line.trim()) throw new Error('a record has no proper header');
    if (records === 0) yield notAPage(file.name);
  } catch (error) {
    if (error instanceof Problem) return yield error;
    const cause = messageOf(error);
    const message = `${file.name} is cut short or damaged after ${records} ${en.plural(records, 'record', 'records')}: ${cause}. Any pages before that are imported.`;
    yield new Problem('warc-damaged', message, { file: file.name, records, cause });
  } finally {
    await bytes.return(undefined);
  }
}
