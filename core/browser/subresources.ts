import QuickLRU from 'quick-lru';
import { MAX_REDIRECTS } from '../crawl/robots.ts';
import { RobotsCache } from '../crawl/robots-cache.ts';
import type { PageReason } from '../model/harvest/page-reasons.ts';
import type { Ask } from '../visit/drawer.ts';
import { locationOf } from '../visit/http/fetcher.ts';
import type { Headers } from '../visit/http/headers.ts';

/** Scripts and styles are asked for once, and serve all of a site's pages. */
const MAX_CACHED_BYTES = 64 * 2 ** 20;
const MAX_CACHED_FILES = 2_000;
const MAX_CACHED_MS = 3_600_000;

/** `url` is where it came from, after redirects. */
export type Subresource =
  { url: string; status: number; headers: Headers; body: Buffer | null } | { reason: PageReason };

export interface SubresourceRequest {
  url: string;
  headers: Record<string, string>;
  /** A script or a style sheet, and not data. */
  isStatic: boolean;
  /** Asked of each address that it redirects to. */
  isWanted(url: URL): boolean;
}

/** Fetches what pages ask for, each hop under its own host's robots.txt. */
export class Subresources {
  readonly #robots = new RobotsCache();
  readonly #cache = new QuickLRU<string, Subresource>({ maxSize: MAX_CACHED_FILES, maxAge: MAX_CACHED_MS });

  async fetch(request: SubresourceRequest, ask: Ask, signal: AbortSignal): Promise<Subresource> {
    // An answer may name the origin that asked.
    const key = `${request.headers.origin} ${request.url}`;
    const cached = request.isStatic && this.#cache.get(key);
    if (cached) return cached;
    const found = await this.#follow(request, ask, signal);
    if (request.isStatic && 'status' in found && (found.body || found.status === 404)) this.#keep(key, found);
    return found;
  }

  async #follow(request: SubresourceRequest, ask: Ask, signal: AbortSignal): Promise<Subresource> {
    let url = new URL(request.url);
    for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
      const { href } = url;
      const robots = await this.#robots.of(href, (hop) => ask({ url: hop, headers: {}, mayCut: true }, signal));
      if ('reason' in robots) return robots;
      if (!robots.allows(href)) return { reason: 'robots' };
      const fetched = await ask(
        { url: href, headers: request.headers, crawlDelayMs: robots.crawlDelayMs ?? 0 },
        signal,
      );
      if ('reason' in fetched) return fetched;
      const location = locationOf(fetched.status, fetched.headers);
      if (!location) return { url: href, ...fetched };
      const next = URL.parse(location, href);
      if (!next || !request.isWanted(next)) break;
      url = next;
    }
    return { reason: 'bad-redirect' };
  }

  #keep(key: string, file: Subresource): void {
    this.#cache.set(key, file);
    let bytes = 0;
    for (const [old, one] of [...this.#cache.entriesDescending()]) {
      bytes += ('body' in one && one.body?.length) || 0;
      if (bytes > MAX_CACHED_BYTES) this.#cache.delete(old);
    }
  }
}
