import { readFile, stat } from 'node:fs/promises';
import { lookup } from 'mrmime';
import { decodeSource, mediaTypeOf } from '../extract/decode.ts';
import type { Source } from '../model/findings.ts';
import { isArchiveName } from '../model/import.ts';
import { Problem } from '../model/problem.ts';
import { normaliseUrl } from '../url/normalise.ts';
import { fileProblem, MAX_DOCUMENT_BYTES, tooLarge } from './file-problems.ts';
import { isMhtml, mhtmlParts } from './mhtml.ts';
import { inventedAddress, savedAddressOf } from './saved-address.ts';

export interface SavedFile {
  path: string;
  /** What the analyst calls it. An upload lies under another name. */
  name: string;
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
  /** The styles and pictures that were saved with it. */
  assets: Source[];
}

function givenAddress(address: string): string {
  const url = normaliseUrl(address);
  if (!url) throw new Problem('bad-address', `“${address}” is not the address of a web page.`, { address });
  return url;
}

async function read({ path, name, url, contentType, savedAt }: SavedFile): Promise<SavedDocument> {
  const facts = await stat(path);
  if (facts.isDirectory() || isArchiveName(name)) {
    throw new Problem('many-pages', `${name} can hold many pages. Import it, and inspect them there.`, { file: name });
  }
  if (facts.size > MAX_DOCUMENT_BYTES) throw tooLarge(name);
  const bytes = await readFile(path);
  const whole = { url: '', contentType: contentType ?? lookup(name) ?? null, body: bytes };
  const [page = whole, ...assets] = isMhtml(bytes) ? await mhtmlParts(bytes) : [];
  const address = url
    ? givenAddress(url)
    : (normaliseUrl(page.url) ?? savedAddressOf(decodeSource(page), mediaTypeOf(page.contentType)?.essence ?? ''));
  return {
    source: { ...page, url: address ?? inventedAddress(page.body) },
    capturedAt: Math.round(savedAt ?? facts.mtimeMs),
    hasAddress: address !== null,
    assets,
  };
}

/** One document, as a browser or a person saved it. */
export function readSavedFile(file: SavedFile): Promise<SavedDocument> {
  return read(file).catch((error) => {
    throw fileProblem(error, file.name);
  });
}
