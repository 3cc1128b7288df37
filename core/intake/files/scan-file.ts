// A first look at a file: what it is, and what it says of where it came from.

import { basename } from 'node:path';
import { decodeSource, mediaTypeOf } from '../../extract/decode.ts';
import { syntaxOf } from '../../extract/format.ts';
import { httrackRedirectIn, isHttrackIndex } from '../mirror/httrack.ts';
import { linksIn } from '../mirror/relink.ts';
import { isMhtml } from '../saved/mhtml.ts';
import { declaredLinksIn, inventedAddress, type SavedAddress, savedAddressOf } from '../saved/saved-address.ts';
import { unwrapCapture } from '../saved/saved-capture.ts';
import { HEAD_BYTES, typeByName } from '../saved/saved-file.ts';
import { type FileLocation, firstBytes } from './file-bytes.ts';
import { type FileKind, kindOf } from './file-kind.ts';
import { decodePath } from './name-bytes.ts';

export interface FileScan {
  /** `page` is HTML, and `copier` a page that the copying program wrote. An unreadable file is `text`, and fails later. */
  kind: FileKind | 'page' | 'copier';
  address?: SavedAddress | null;
  /** The link by which a copy's page stands in for a redirect. */
  movedTo?: string;
  /** The copier saved the page at `address` in this very file, whatever the file is called. */
  holdsAddress?: boolean;
  /** Only of a sample. */
  links?: string[];
  title?: string;
}

const SAMPLE_BYTES = 256 * 2 ** 10;

/** wget points the canonical link at the file that it saved that page in, and leaves `og:url` as it was. */
async function holdsAddress(file: FileLocation, head: string, url: string): Promise<boolean> {
  const [canonical = ''] = declaredLinksIn(head);
  if (decodePath(canonical) !== basename(file.name).normalize()) return false;
  // A later page of a list may share the address of the first, and then links to it.
  const body = await firstBytes(file, SAMPLE_BYTES, { upToDamage: true });
  return !body.includes(`href="${url.replaceAll('&', '&amp;')}"`);
}

async function look(file: FileLocation, isSample: boolean): Promise<FileScan> {
  const wantedBytes = isSample ? SAMPLE_BYTES : HEAD_BYTES;
  const body = (await firstBytes(file, wantedBytes, { upToDamage: true })).subarray(0, wantedBytes);
  const kind = kindOf(body);
  if (kind !== 'text' || isMhtml(body)) return { kind };
  const contentType = typeByName(file.name);
  const text = decodeSource({ body, contentType });
  const mediaType = mediaTypeOf(contentType)?.essence ?? '';
  if (syntaxOf(text, mediaType) !== 'html') return { kind };
  const said = savedAddressOf(text, mediaType);
  const source = { url: said?.url ?? inventedAddress(''), contentType, body };
  const captured = unwrapCapture({ source, capturedAt: 0, hasAddress: said !== null });
  const address = said ?? (captured.hasAddress ? ({ url: captured.source.url, from: 'saver' } as const) : null);
  if (address?.from !== 'httrack' && isHttrackIndex(text)) return { kind: 'copier' };
  const isHeld = said?.from === 'canonical' && (await holdsAddress(file, text, said.url));
  const page = { kind: 'page', address, movedTo: httrackRedirectIn(text), holdsAddress: isHeld } as const;
  if (!isSample) return page;
  const links = [...new Set(linksIn(body).map(({ value }) => value))];
  return { ...page, links, title: /<title>([^<]{0,300})/i.exec(text)?.[1] };
}

/** With `isSample`, also its links. */
export function scanFile(file: FileLocation, isSample: boolean): Promise<FileScan> {
  return look(file, isSample).catch(() => ({ kind: 'text' }));
}
