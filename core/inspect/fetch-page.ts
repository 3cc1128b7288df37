// The Inspector's own requests. They keep a crawl's manners, and apply none of its policies to what comes back.

import { PoliteFetcher, type PoliteOptions } from '../crawl/polite-fetcher.ts';
import { readEntry } from '../crawl/seeds/entry.ts';
import type { Source } from '../model/findings.ts';
import { Problem } from '../model/problem.ts';

/** A browser asks for a page's files all at once. Parea asks for one at a time, with a short pause. */
const PAUSE_MS = 100;

export interface InspectorFetchOptions extends Omit<PoliteOptions, 'trustedOrigin' | 'delayMs'> {
  /** An address that the analyst typed may be private. Where it redirects to, and what it embeds, may not. */
  typedUrl: string | null;
}

/** The address that somebody means by what they typed, with or without its scheme. */
export function typedAddress(text: string): string {
  const entry = readEntry(text.trim());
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

export function fetchPage(url: string, options: InspectorFetchOptions): Promise<Source> {
  const fetcher = inspectorFetcher(options);
  return fetcher.fetch(url).finally(() => fetcher.close());
}
