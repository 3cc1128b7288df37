// Reads the pages out of a WARC archive (ISO 28500), whoever wrote it.

import { AsyncIterReader, WARCParser, type WARCRecord } from 'warcio';
import { mediaTypeOf } from '../extract/decode.ts';
import { codeOf, messageOf, Problem } from '../model/problem.ts';
import { normaliseUrl } from '../url/normalise.ts';
import { decompress } from '../visit/decompress.ts';
import { en } from '../words/format.ts';
import { fileProblem, MAX_DOCUMENT_BYTES, notAPage, tooLarge } from './file-problems.ts';
import type { SavedDocument, SavedFile } from './saved-file.ts';
import { warcBytes } from './warc-bytes.ts';

/** A page; the reason why a page cannot be had; or a capture of something else, such as a picture or an error. */
export type Entry = SavedDocument | Problem | 'other';

const DOCUMENT_TYPE = /html|json|[/+]xml$|turtle|n3|n-triples|text\/plain|octet-stream|^$/;
const MAX_HTTP_HEAD_BYTES = 256 * 2 ** 10;

interface Answer {
  isSuccess: boolean;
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
function answerIn(block: Buffer, { warcType, warcContentType }: WARCRecord): Answer {
  if (warcType === 'resource') {
    return { isSuccess: true, header: (name) => (name === 'content-type' && warcContentType) || null, sent: block };
  }
  const start = block.toString('latin1', 0, MAX_HTTP_HEAD_BYTES);
  const end = /\r?\n\r?\n/.exec(start);
  const head = start.slice(0, end?.index ?? 0);
  return {
    isSuccess: /^HTTP\S* 200\b/.test(head),
    header: (name) => new RegExp(`^${name}:(.*)`, 'im').exec(head)?.[1]?.trim() ?? null,
    sent: block.subarray(head.length + (end?.[0].length ?? 0)),
  };
}

async function bodyOf({ header, sent }: Answer): Promise<Uint8Array> {
  const isChunked = /chunked/i.test(header('transfer-encoding') ?? '');
  const whole = isChunked ? await new AsyncIterReader([sent], null, true).readFully() : sent;
  const encoding = header('content-encoding')?.toLowerCase() ?? '';
  if (encoding === 'zstd') throw new Error('it is compressed with zstd');
  return decompress(whole, encoding, MAX_DOCUMENT_BYTES);
}

async function entryOf(record: WARCRecord, { name }: SavedFile): Promise<Entry | null> {
  const { warcType, warcContentLength } = record;
  // wget puts the address in angle brackets, as the grammar of WARC 1.0 had it.
  const url = normaliseUrl(record.warcTargetURI?.replace(/^<|>$/g, '') ?? '');
  const isTooLarge = warcContentLength > MAX_DOCUMENT_BYTES;
  const block = await blockOf(record, isTooLarge ? MAX_HTTP_HEAD_BYTES : warcContentLength);
  if (url === null || (warcType !== 'response' && warcType !== 'resource')) return null;
  const answer = answerIn(block, record);
  const contentType = answer.header('content-type');
  if (!answer.isSuccess || !DOCUMENT_TYPE.test(mediaTypeOf(contentType)?.essence ?? '')) return 'other';
  const file = `${name}: ${url}`;
  if (isTooLarge) return tooLarge(file);
  try {
    const source = { url, contentType, body: await bodyOf(answer) };
    return { source, capturedAt: Date.parse(record.warcDate ?? '') || Date.now(), hasAddress: true, assets: [] };
  } catch (error) {
    return codeOf(error) === 'ERR_BUFFER_TOO_LARGE' ? tooLarge(file) : fileProblem(error, file);
  }
}

function isWhole({ warcHeaders, warcType }: WARCRecord): boolean {
  const length = warcHeaders.headers.get('content-length') ?? '';
  return /^WARC\/\d\.\d+$/.test(warcHeaders.statusline) && Boolean(warcType) && /^\d+$/.test(length);
}

/** Damage ends the archive with a problem, after the pages that came before it. */
export async function* warcEntries(file: SavedFile): AsyncGenerator<Entry> {
  const bytes = warcBytes(file.path);
  const reader = new AsyncIterReader(bytes, null);
  let records = 0;
  try {
    for await (const record of new WARCParser(reader, { parseHttp: false })) {
      if (!isWhole(record)) throw new Error('a record has no proper header');
      const entry = await entryOf(record, file);
      records++;
      if (entry) yield entry;
    }
    // The parser stops at a blank line, wherever that is.
    for await (const line of reader.iterLines()) if (line.trim()) throw new Error('a record has no proper header');
    if (records === 0) yield notAPage(file.name);
  } catch (error) {
    const cause = messageOf(error);
    const message = `${file.name} is cut short or damaged after ${records} ${en.plural(records, 'record', 'records')}: ${cause}. Any pages before that are imported.`;
    yield new Problem('warc-damaged', message, { file: file.name, records, cause });
  } finally {
    await bytes.return(undefined);
  }
}
