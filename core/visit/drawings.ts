import QuickLRU from 'quick-lru';
import { DEFAULT_SETTINGS } from '../model/harvest/settings.ts';
import type { Source } from '../model/pages/findings.ts';
import { documentOfAddress } from '../url/normalise.ts';
import type { Ask, Drawer, Drawing } from './drawer.ts';
import type { Fetched, Fetcher, FetchRequest } from './http/fetcher.ts';
import { HostTurns } from './http/host-turns.ts';

const MAX_SHELLS = 16;
const MAX_SHELL_AGE_MS = 600_000;

/** Keeps other machines away from a host for one request, and for the delay after it. */
export type HoldHost = (
  host: string,
  delayMs: number,
  fetch: () => Promise<Fetched>,
  signal: AbortSignal,
) => Promise<Fetched>;

export interface DrawingJob {
  source: Source;
  userAgent: string;
  allowPrivate: boolean;
  delayMs: number;
  maxListRows?: number;
  holdHost?: HoldHost;
}

/**
 * A visitor's drawings. The frontier keeps a page's own host for it, but the page may ask any other. So all the visitor's
 * requests take turns here, those of plain visits too.
 */
export class Drawings {
  readonly #drawer: Drawer;
  readonly #fetcher: Fetcher;
  readonly #turns = new HostTurns();
  readonly #shells = new QuickLRU<string, Fetched>({ maxSize: MAX_SHELLS, maxAge: MAX_SHELL_AGE_MS });

  constructor(drawer: Drawer, fetcher: Fetcher) {
    this.#drawer = drawer;
    this.#fetcher = fetcher;
  }

  /** A visit's own request. All routes have one document, which is asked for once. */
  async fetch(request: FetchRequest, signal: AbortSignal): Promise<Fetched> {
    const { url, delayMs = 0 } = request;
    const document = documentOfAddress(url);
    const shell = document !== url && this.#shells.get(document);
    if (shell) return shell;
    const fetched = await this.#turns.take(url, delayMs, () => this.#fetcher.fetch(request, signal), signal);
    if (document !== url && 'body' in fetched && fetched.body) this.#shells.set(document, fetched);
    return fetched;
  }

  /** How long an address's host has asked to be left alone. */
  waitMsAt(url: string): number | null {
    return this.#turns.waitMsAt(url) || null;
  }

  /** A page that failed waits as long as any host that it needs has asked. */
  async draw(job: DrawingJob, signal: AbortSignal): Promise<Drawing & { waitMs: number | null }> {
    const { source, userAgent, allowPrivate, maxListRows = DEFAULT_SETTINGS.maxPeoplePerList, holdHost } = job;
    const ownHost = new URL(source.url).host;
    const asked = [source.url];
    const ask: Ask = ({ crawlDelayMs = 0, ...given }, ending) => {
      const { url } = given;
      const { host } = new URL(url);
      const delayMs = Math.max(job.delayMs, crawlDelayMs);
      const request = { ...given, allowPrivate, delayMs, headers: { ...given.headers, 'user-agent': userAgent } };
      const fetch = () => this.#fetcher.fetch(request, ending);
      const fetchHeld = holdHost && host !== ownHost ? () => holdHost(host, delayMs, fetch, ending) : fetch;
      asked.push(url);
      return this.#turns.take(url, delayMs, fetchHeld, ending);
    };
    const drawing = await this.#drawer.draw({ source, userAgent, maxListRows, ask }, signal);
    const awaited = drawing.outcome === 'unread' ? asked : [source.url];
    return { ...drawing, waitMs: Math.max(...awaited.map((url) => this.#turns.waitMsAt(url))) || null };
  }

  close(): Promise<void> {
    this.#shells.clear();
    return this.#drawer.close();
  }
}
