import type { PageReason } from '../model/harvest/page-reasons.ts';
import { DEFAULT_DELAY_MS } from '../model/harvest/settings.ts';
import type { Source } from '../model/pages/findings.ts';
import { Problem } from '../model/problem.ts';
import { normaliseUrl } from '../url/normalise.ts';
import type { Ask, Asking, Drawer } from '../visit/drawer.ts';
import { reasonOfStatus } from '../visit/http/faults.ts';
import { type Fetched, Fetcher, type FetcherOptions } from '../visit/http/fetcher.ts';
import { userAgentOf } from '../visit/http/headers.ts';
import { HostTurns, MAX_TURN_WAIT_MS } from '../visit/http/host-turns.ts';
import { ACCEPT } from '../visit/local-visitor.ts';
import { type Redirect, redirectOf } from '../visit/redirect.ts';
import { pageReasonWords } from '../words/page-reasons.ts';
import { allowsSpelling, MAX_REDIRECTS, type Robots } from './robots.ts';
import { RobotsCache } from './robots-cache.ts';

export interface PoliteOptions extends FetcherOptions {
  /** Between two requests to a host. A longer Crawl-delay wins. */
  delayMs?: number;
  contact?: string;
  allowPrivate?: boolean;
  /** The one origin that may be private, because the analyst typed it. */
  trustedOrigin?: string;
  signal?: AbortSignal;
}

export interface FetchedDocument {
  /** After redirects. */
  url: string;
  contentType: string | null;
  body: Buffer;
}

function notFetched(url: string, reason: PageReason, status = 0): Problem {
  return new Problem('not-fetched', `${url} was not fetched: ${pageReasonWords.en[reason][0]}.`, {
    url,
    reason,
    status,
  });
}

/** Fetches a few addresses outside any crawl, under a crawl's rules. Make one for a page and its files, then close it. */
export class PoliteFetcher {
  readonly #options: PoliteOptions;
  readonly #fetcher: Fetcher;
  readonly #robots = new RobotsCache();
  readonly #turns = new HostTurns();

  constructor(options: PoliteOptions = {}) {
    this.#options = options;
    this.#fetcher = new Fetcher(options);
  }

  /** Throws the problem `not-fetched`, whose details hold the `url`, a `reason` and the `status` or 0. */
  async fetch(address: string, wants: keyof typeof ACCEPT = 'page'): Promise<FetchedDocument> {
    const url = normaliseUrl(address);
    if (!url) throw new Problem('bad-input', `${address} is not a web address.`, { cause: address });
    return this.#follow(url, wants);
  }

  /** Draws a page that this has fetched. A string is the address that its script went on to. Throws as `fetch` does. */
  async draw(source: Source, drawer: Drawer, maxListRows: number): Promise<Source | string> {
    const { contact = '', signal = new AbortController().signal } = this.#options;
    const ask: Ask = (request, ending) => this.#request(request, ending);
    const drawing = await drawer.draw({ source, userAgent: userAgentOf(contact), maxListRows, ask }, signal);
    if (drawing.outcome === 'unread') throw notFetched(source.url, drawing.reason);
    return drawing.outcome === 'drawn' ? drawing.source : drawing.url;
  }

  close(): Promise<void> {
    return this.#fetcher.close();
  }

  async #follow(start: string, wants: keyof typeof ACCEPT) {
    let next: Redirect = { url: start };
    for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
      const { url } = next;
      const robots = await this.#robotsAllowing(url);
      const spelling = next.spelling && allowsSpelling(robots, url, next.spelling) ? next.spelling : url;
      const crawlDelayMs = robots.crawlDelayMs ?? 0;
      const fetched = await this.#request({ url: spelling, headers: { accept: ACCEPT[wants] }, crawlDelayMs });
      if ('reason' in fetched) throw notFetched(url, fetched.reason);
      const { status, headers, body } = fetched;
      const redirect = redirectOf(spelling, wants === 'file' ? { ...fetched, body: null } : fetched);
      if (redirect) next = redirect;
      else if (body) return { url, contentType: headers['content-type'] ?? null, body };
      else
        throw notFetched(url, status >= 300 && status < 400 ? 'bad-redirect' : reasonOfStatus(status, headers), status);
    }
    throw notFetched(start, 'bad-redirect', 302);
  }

  async #robotsAllowing(url: string): Promise<Robots> {
    const robots = await this.#robots.of(url, (hop) => this.#request({ url: hop, headers: { accept: ACCEPT.file } }));
    if ('reason' in robots) throw notFetched(url, robots.reason, robots.status);
    if (!robots.allows(url)) throw notFetched(url, 'robots');
    return robots;
  }

  async #request({ crawlDelayMs = 0, ...given }: Asking, signal = this.#options.signal): Promise<Fetched> {
    // Somebody is waiting.
    if (crawlDelayMs > MAX_TURN_WAIT_MS) return { reason: 'busy' };
    const { contact = '', trustedOrigin } = this.#options;
    const delayMs = Math.max(this.#options.delayMs ?? DEFAULT_DELAY_MS, crawlDelayMs);
    const allowPrivate = this.#options.allowPrivate || new URL(given.url).origin === trustedOrigin;
    const request = {
      ...given,
      allowPrivate,
      delayMs,
      headers: { ...given.headers, 'user-agent': userAgentOf(contact) },
    };
    return this.#turns.take(given.url, delayMs, () => this.#fetcher.fetch(request, signal), signal);
  }
}
