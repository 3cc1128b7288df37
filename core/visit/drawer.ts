// What a visit needs of a browser. `core/browser` provides it.

import type { PageReason } from '../model/harvest/page-reasons.ts';
import type { Findings, Source } from '../model/pages/findings.ts';
import { documentOfAddress } from '../url/normalise.ts';
import type { Fetched, FetchRequest } from './http/fetcher.ts';

export interface Asking extends Pick<FetchRequest, 'url' | 'headers' | 'mayCut'> {
  /** What the host's robots.txt asks for. */
  crawlDelayMs?: number;
}

/** Makes one request, through the guard, in its host's turn and under Parea's name. */
export type Ask = (request: Asking, signal: AbortSignal) => Promise<Fetched>;

export interface DrawJob {
  /** The page as its server sent it. */
  source: Source;
  userAgent: string;
  /** A list is left alone once it is this long. */
  maxListRows: number;
  ask: Ask;
}

export type Drawing =
  | { outcome: 'drawn'; source: Source }
  /** The page's script went to another address. */
  | { outcome: 'redirect'; url: string }
  | { outcome: 'unread'; reason: PageReason };

export interface Drawer {
  /** Rejects only when `signal` aborts. */
  draw(job: DrawJob, signal: AbortSignal): Promise<Drawing>;
  /** Ends every browser. The next drawing starts one. */
  close(): Promise<void>;
}

/** A shell that names a file of its data, as a fediverse server's does, needs no browser. */
export function needsDrawing(url: string, { obstacle, format, accounts, leads }: Findings): boolean {
  // No server sees a route, so the HTML that it sends for one is another page's.
  const isUnseenRoute = format === 'html' && !obstacle && accounts.length === 0 && documentOfAddress(url) !== url;
  return (obstacle === 'needs-javascript' || isUnseenRoute) && !leads.some(({ role }) => role === 'document');
}
