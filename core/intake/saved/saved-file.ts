import { stat } from 'node:fs/promises';
import { lookup } from 'mrmime';
import { decodeSource, mediaTypeOf } from '../../extract/decode.ts';
import type { Source } from '../../model/pages/findings.ts';
import { Problem } from '../../model/problem.ts';
import { httrackNoteIn } from '../../url/httrack-note.ts';
import { normaliseUrl } from '../../url/normalise.ts';
import { type FileLocation, firstBytes } from '../files/file-bytes.ts';
import { kindOf, packageIn } from '../files/file-kind.ts';
import { emptyFile, fileProblem, MAX_DOCUMENT_BYTES, notAPage, packedFile, tooLarge } from '../files/file-problems.ts';
import { givenAddress } from '../files/given.ts';
import { diskPath } from '../files/name-bytes.ts';
import { isMhtml, mhtmlParts } from './mhtml.ts';
import { inventedAddress, savedAddressOf } from './saved-address.ts';
import { unwrapCapture } from './saved-capture.ts';
import { isSelfExtracting, selfExtractedPage } from './self-extracting.ts';

/** Holds a saver's note and, as a rule, all of a page's head. */
export const HEAD_BYTES = 32 * 2 ** 10;

export interface SavedFile extends FileLocation {
  /** For a file that does not say where it came from. */
  fallbackUrl?: string;
  /** Part of a copied site, whose links the importer has yet to mend. */
  isCopied?: boolean;
  /** These overrule what the file says of itself. */
  url?: string | null;
  contentType?: string | null;
  savedAt?: number;
}

export interface SavedDocument {
  source: Source;
  capturedAt: number;
  /** False when the address had to be invented. */
  hasAddress: boolean;
  /** Its address is only its canonical one, which other pages may share. */
  isCanonical?: boolean;
  /** Where a web archive shows it, if it was saved from one. */
  captureUrl?: string;
  /** The styles and pictures that were saved with it. */
  assets: Source[];
}

function manyPages(file: string): Problem {
  return new Problem('many-pages', `${file} can hold many pages. Import it, and inspect them there.`, { file });
}

/** Null for text, which may be a page. */
function refusalOf(name: string, start: Buffer): Problem | null {
  const kind = kindOf(start);
  if (kind === 'text') return null;
  if (kind === 'package') return packedFile(name, packageIn(start) ?? '');
  return { warc: manyPages, zip: manyPages, binary: notAPage, empty: emptyFile }[kind](name);
}

/** Of what the file holds once it is gunzipped. */
export function typeByName(name: string): string | null {
  return lookup(name.replace(/\.gz$/i, '')) ?? null;
}

async function read(file: SavedFile): Promise<SavedDocument> {
  const { path, name, url, contentType, savedAt } = file;
  const facts = await stat(diskPath(path));
  if (facts.isDirectory()) throw manyPages(name);
  const isTooLarge = (file.member?.bytes ?? facts.size) > MAX_DOCUMENT_BYTES;
  const bytes = await firstBytes(file, isTooLarge ? 1 : MAX_DOCUMENT_BYTES + 1);
  const refusal = refusalOf(name, bytes);
  if (refusal) throw refusal;
  if (isTooLarge || bytes.length > MAX_DOCUMENT_BYTES) throw tooLarge(name);
  const whole = { url: '', contentType: contentType ?? typeByName(name), body: bytes };
  const [page = whole, ...assets] = isMhtml(bytes) ? await mhtmlParts(bytes) : [];
  const text = decodeSource({ ...page, body: page.body.subarray(0, url ? HEAD_BYTES : undefined) });
  const known = url ? givenAddress(url) : normaliseUrl(page.url);
  const said = known ? null : savedAddressOf(text, mediaTypeOf(page.contentType)?.essence ?? '');
  const address = known ?? said?.url;
  const body = isSelfExtracting(text) ? selfExtractedPage(bytes, name) : page.body;
  const saved = {
    source: { ...page, body, url: address ?? inventedAddress(body) },
    capturedAt: httrackNoteIn(text)?.copiedAt ?? Math.round(savedAt ?? facts.mtimeMs),
    hasAddress: address !== undefined,
    isCanonical: said?.from === 'canonical',
    assets,
  };
  const document = file.isCopied ? saved : unwrapCapture(saved);
  if (document.hasAddress || !file.fallbackUrl) return document;
  return { ...document, source: { ...document.source, url: file.fallbackUrl }, hasAddress: true };
}

/** One document, as a browser or a person saved it. */
export function readSavedFile(file: SavedFile): Promise<SavedDocument> {
  return read(file).catch((error) => {
    throw fileProblem(error, file.name);
  });
}
