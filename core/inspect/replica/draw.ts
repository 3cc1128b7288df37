import { decodeSource, mediaTypeOf } from '../../extract/decode.ts';
import { isBinaryType, syntaxOf } from '../../extract/format.ts';
import { HtmlPage } from '../../extract/html/page.ts';
import type { Source } from '../../model/pages/findings.ts';
import type { Replica, Transcript } from '../../model/pages/replica.ts';
import { Problem } from '../../model/problem.ts';
import { AssetCache, type Assets, type Wanted } from './asset-cache.ts';
import { replicaOf } from './replica.ts';

/** A larger page is shown as text. */
const MAX_DRAWN_ELEMENTS = 150_000;
const MAX_TRANSCRIPT_CHARS = 1_000_000;

export interface DrawRequest {
  source: Source;
  assets: Assets;
}

export interface PageView {
  view: Replica | Transcript;
  /** What the page asks for and has not been given. */
  wanted: Wanted;
}

/** Servers send JSON on one line, and may escape every slash and Greek letter in it. */
function readableJson(text: string): string {
  try {
    return JSON.stringify(JSON.parse(text), null, 2);
  } catch {
    return text;
  }
}

function drawablePage(url: string, markup: string): HtmlPage | null {
  try {
    const page = new HtmlPage(url, markup);
    return page.elements.length <= MAX_DRAWN_ELEMENTS ? page : null;
  } catch (error) {
    if (error instanceof Problem) return null;
    throw error;
  }
}

/** A document as the Inspector shows it. */
export function draw({ source, assets }: DrawRequest): PageView {
  const mediaType = mediaTypeOf(source.contentType)?.essence ?? '';
  const decoded = isBinaryType(mediaType) ? '' : decodeSource(source);
  const syntax = syntaxOf(decoded, mediaType);
  const page = syntax === 'html' ? drawablePage(source.url, decoded) : null;
  const cache = new AssetCache(assets);
  if (page) return { view: replicaOf(page, cache), wanted: cache.wanted };
  const text = syntax === 'json' && decoded.length <= MAX_TRANSCRIPT_CHARS ? readableJson(decoded) : decoded;
  const view = {
    kind: 'text',
    text: text.slice(0, MAX_TRANSCRIPT_CHARS),
    isCut: text.length > MAX_TRANSCRIPT_CHARS,
  } as const;
  return { view, wanted: cache.wanted };
}
