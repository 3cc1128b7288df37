// The Inspector's own requests. They keep a crawl's manners, and apply none of its policies to what comes back.

import { PoliteFetcher, type PoliteOptions } from '../crawl/polite-fetcher.ts';
import { parseSeed } from '../crawl/seeds/parse.ts';
import type { PageReason } from '../model/harvest/page-reasons.ts';
import type { Source } from '../model/pages/findings.ts';
import { Problem } from '../model/problem.ts';
import { MAY_LACK_HTTPS, overHttp } from '../url/bare-host.ts';
import type { Drawer } from '../visit/drawer.ts';

/** A browser asks for a page's files all at once. Parea asks for one at a time, with a short pause. */
const PAUSE_MS = 100;
const MAX_SCRIPT_REDIRECTS = 3;

export interface InspectorDrawing {
  drawer: Drawer;
  maxListRows: number;
  isNeeded(source: Source): Promise<boolean>;
}

export interface InspectorFetchOptions extends Omit<PoliteOptions, 'trustedOrigin' | 'delayMs'> {
  /** An address that the analyst typed may be private. Where it redirects to, and what it embeds, may not. */
  typedUrl: string | null;
  /** It was typed without a scheme, so http will do where https does not answer. */
  isBare?: boolean;
  drawing?: InspectorDrawing;
}

/** The address that somebody means by what they typed, with or without its scheme. */
export function typedAddress(text: string): string {
  const entry = parseSeed(text.trim());
  if ('url' in entry && entry.kind === 'address') return entry.url;
  throw new Problem('bad-address', `“${text}” is not the address of a web page.`, { address: text });
}

export function inspectorFetcher({ typedUrl, ...options }: InspectorFetchOptions): PoliteFetcher {
  return new PoliteFetcher({
    ...options,
    // A dispatcher answers from memory, and no site waits to be spared.
    delayMs: options.dispatcher ? 0 : PAUSE_MS,
    trustedOrigin: typedUrl ? new URL(typedUrl).origin : undefined,
  });
}

async function fetchDrawn(url: string, fetcher: PoliteFetcher, drawing: InspectorDrawing, hops = 0): Promise<Source> {
  const source = await fetcher.fetch(url);
  if (hops >= MAX_SCRIPT_REDIRECTS || !(await drawing.isNeeded(source))) return source;
  const drawn = await fetcher.draw(source, drawing.drawer, drawing.maxListRows);
  return typeof drawn === 'string' ? fetchDrawn(drawn, fetcher, drawing, hops + 1) : drawn;
}

function fetchAt(url: string, { drawing, ...options }: InspectorFetchOptions): Promise<Source> {
  const fetcher = inspectorFetcher(options);
  const page = drawing ? fetchDrawn(url, fetcher, drawing) : fetcher.fetch(url);
  return page.finally(() => Promise.all([fetcher.close(), drawing?.drawer.close()]));
}

function isUnanswered(error: unknown): boolean {
  return (
    error instanceof Problem &&
    error.details.status === 0 &&
    MAY_LACK_HTTPS.includes(error.details.reason as PageReason)
  );
}

export async function fetchPage(url: string, options: InspectorFetchOptions): Promise<Source> {
  try {
    return await fetchAt(url, options);
  } catch (error) {
    const plain = options.isBare && isUnanswered(error) && overHttp(url);
    if (!plain) throw error;
    return fetchAt(plain, { ...options, typedUrl: options.typedUrl && plain });
  }
}
