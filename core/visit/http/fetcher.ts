import { setTimeout as sleep } from 'node:timers/promises';
import { type Dispatcher, errors } from 'undici';
import type { PageReason } from '../../model/harvest/page-reasons.ts';
import { Cookies } from './cookies.ts';
import { decompress } from './decompress.ts';
import { reasonOfError } from './faults.ts';
import type { Headers } from './headers.ts';
import { type RouteOptions, Routes } from './routes.ts';

/** From the start of a request to the last byte of its answer. */
export const MAX_REQUEST_MS = 30_000;
/** Before and after decompression. */
export const MAX_BODY_BYTES = 10 * 2 ** 20;
/** Of a sitemap after decompression, which is what its protocol allows. */
export const MAX_FILE_BYTES = 50 * 2 ** 20;

export interface FetchRequest {
  url: string;
  headers: Record<string, string>;
  allowPrivate: boolean;
  /** Says from the headers whether to download the body of a success. */
  wantsBody?(headers: Headers): boolean;
  /** Keeps the start of a body that is too long, where otherwise it would fail. */
  mayCut?: boolean;
  /** The host's delay, which is kept if the request must be made again. */
  delayMs?: number;
}

/** `body` is null unless the status is 2xx and the body was wanted. */
export type Fetched = { status: number; headers: Headers; body: Buffer | null } | { reason: PageReason };

export interface FetcherOptions extends RouteOptions {
  maxRequestMs?: number;
}

/** Of these every line counts, and of any other header the last. */
const REPEATED = ['link', 'x-robots-tag', 'set-cookie'];

function flatten(headers: Dispatcher.ResponseData['headers']): Headers {
  const lastOrAll = (name: string, values: string[]) => (REPEATED.includes(name) ? values.join('\n') : values.at(-1));
  return Object.fromEntries(
    Object.entries(headers).map(([name, value]) => [name, Array.isArray(value) ? lastOrAll(name, value) : value]),
  );
}

/** Reading a short unwanted body to its end keeps the connection; a long one costs more than a new connection. */
const MAX_DISCARDED_BYTES = 64 * 2 ** 10;

async function receive(response: Dispatcher.ResponseData, request: FetchRequest): Promise<Fetched> {
  const { statusCode: status, body: stream } = response;
  const headers = flatten(response.headers);
  const isWanted = status >= 200 && status < 300 && request.wantsBody?.(headers) !== false;
  const isTooLarge = isWanted && !request.mayCut && Number(headers['content-length']) > MAX_BODY_BYTES;
  if (!isWanted || isTooLarge) {
    await stream.dump({ limit: MAX_DISCARDED_BYTES });
    return isTooLarge ? { reason: 'too-large' } : { status, headers, body: null };
  }
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    bytes += chunk.length;
    if (bytes > MAX_BODY_BYTES) break;
  }
  if (bytes > MAX_BODY_BYTES && !request.mayCut) return { reason: 'too-large' };
  const maxBytes = request.mayCut ? MAX_FILE_BYTES : MAX_BODY_BYTES;
  return { status, headers, body: await decompress(Buffer.concat(chunks), headers['content-encoding'], maxBytes) };
}

/** undici runs two Content-Length headers together, and then misses the bytes. */
function isMalformed(error: unknown): boolean {
  return error instanceof errors.HTTPParserError || error instanceof errors.ResponseContentLengthMismatchError;
}

/** Makes one GET, within limits of address, time and size. It follows no redirect, and keeps cookies until it is closed. */
export class Fetcher {
  readonly #routes: Routes;
  readonly #maxRequestMs: number;
  #cookies = new Cookies();

  constructor({ maxRequestMs = MAX_REQUEST_MS, ...routes }: FetcherOptions = {}) {
    this.#routes = new Routes(routes);
    this.#maxRequestMs = maxRequestMs;
  }

  /** Rejects only when `signal` aborts. The first time that a server's HTTP proves loose, it is asked again. */
  async fetch(request: FetchRequest, signal?: AbortSignal): Promise<Fetched> {
    const fetched = await this.#attempt(request, signal);
    if (fetched) return fetched;
    await sleep(request.delayMs ?? 0, undefined, { signal });
    return (await this.#attempt(request, signal)) ?? { reason: 'broken-response' };
  }

  hasCookieFor(url: string): boolean {
    return this.#cookies.headerFor(url) !== undefined;
  }

  /** Ends every connection, and forgets every cookie. The next request starts afresh. */
  close(): Promise<void> {
    this.#cookies = new Cookies();
    return this.#routes.close();
  }

  /** Null if the parser refused the answer, and a loose connection has yet to be tried. */
  async #attempt(request: FetchRequest, signal?: AbortSignal): Promise<Fetched | null> {
    signal?.throwIfAborted();
    const ending = new AbortController();
    const end = () => ending.abort();
    // undici does not heed a signal until the connection is made.
    const ended = new Promise<Fetched>((resolve) => {
      ending.signal.addEventListener('abort', () => resolve({ reason: 'timeout' }));
    });
    const timer = setTimeout(end, this.#maxRequestMs);
    signal?.addEventListener('abort', end);
    const exchange = this.#exchange(request, ending.signal).catch((error) => {
      const isLoose = isMalformed(error) && this.#routes.loosen(request.url);
      return isLoose ? null : { reason: reasonOfError(error) };
    });
    const fetched = await Promise.race([ended, exchange]);
    clearTimeout(timer);
    signal?.removeEventListener('abort', end);
    signal?.throwIfAborted();
    return fetched;
  }

  async #exchange(request: FetchRequest, signal: AbortSignal): Promise<Fetched> {
    const url = new URL(request.url);
    const dispatcher = await this.#routes.to(url, request.allowPrivate);
    if (!dispatcher) return { reason: 'private-address' };
    const cookie = this.#cookies.headerFor(url.href);
    const response = await dispatcher.request({
      origin: url.origin,
      path: url.pathname + url.search,
      method: 'GET',
      headers: { 'accept-encoding': 'gzip, br', ...(cookie && { cookie }), ...request.headers },
      signal,
    });
    const fetched = await receive(response, request);
    if ('status' in fetched)
      await this.#cookies.keep(url.href, cookiesOf(fetched.headers), 'location' in fetched.headers);
    return fetched;
  }
}

/** Where a redirect leads, as it was written. Node reads a header as Latin-1, and servers send Greek paths in UTF-8. */
export function locationOf(status: number, { location }: Headers): string | null {
  if (![301, 302, 303, 307, 308].includes(status) || !location) return null;
  return location.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16)}`);
}

function cookiesOf(headers: Headers): string[] {
  return headers['set-cookie']?.split('\n') ?? [];
}
