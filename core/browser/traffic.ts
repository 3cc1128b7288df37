import type { Page, Request, Route } from 'playwright-core';
import { decodeSource } from '../extract/decode.ts';
import type { PageReason } from '../model/harvest/page-reasons.ts';
import { siteOf } from '../url/site.ts';
import type { DrawJob } from '../visit/drawer.ts';
import { reasonOfStatus } from '../visit/http/faults.ts';
import type { Subresource, Subresources } from './subresources.ts';
import { isChallenge, isWanted } from './unwanted.ts';

/** No form, window, dialog or download, whatever a script tries. A frame would be no part of what is archived. */
const POLICY = `sandbox allow-scripts allow-same-origin; form-action 'none'; frame-src 'none'; object-src 'none'`;
/** Only cookies that a server set are sent, from Parea's own jar: one that a script works out is how a challenge is passed. */
const WITHHELD_HEADER =
  /^(?:accept-(?:encoding|language)|authorization|connection|content-length|cookie|host|if-.*|proxy-.*|range|sec-.*|user-agent)$/;
const PASSED_HEADER = /^(?:content-type|link|access-control-.*|x-(?!robots-tag).*)$/;

/** Something that the page needed and did not get. */
export interface Loss {
  reason: PageReason;
  /** And not a script. */
  isData: boolean;
  /** From the page's own site. */
  isOwn: boolean;
}

/** The same for two requests that differ only by the time or a random number, as those of a page that polls do. */
function repeatKeyOf(url: string): string {
  return url
    .replace(/(?<==)0\.\d{8,}/g, '')
    .replace(/(?<=[=?])\d{13}\b/g, (time) => (Math.abs(Date.now() - Number(time)) < 60_000 ? '' : time));
}

function only(headers: Record<string, string | undefined>, isKept: (name: string) => boolean): Record<string, string> {
  return Object.fromEntries(
    Object.entries(headers).flatMap(([name, value]) => (value && isKept(name) ? [[name, value]] : [])),
  );
}

/** Answers every request of one page, and keeps account of them. */
export class Traffic {
  readonly losses: Loss[] = [];
  /** Where a script tried to take the page. */
  leftFor: string | null = null;
  hasMetChallenge = false;
  isPastLimit = false;
  readonly #page: Page;
  readonly #job: DrawJob;
  readonly #subresources: Subresources;
  readonly #maxRequests: number;
  readonly #signal: AbortSignal;
  readonly #answers = new Map<string, Promise<Subresource>>();
  readonly #pending = new Set<Promise<unknown>>();
  #hasOpened = false;
  /** Requests to its own site that were no GET, and tries to leave. */
  #withheld = 0;

  constructor(page: Page, job: DrawJob, subresources: Subresources, maxRequests: number, signal: AbortSignal) {
    this.#page = page;
    this.#job = job;
    this.#subresources = subresources;
    this.#maxRequests = maxRequests;
    this.#signal = signal;
  }

  /** How many different things the page has asked for. */
  get count(): number {
    return this.#answers.size;
  }

  /** How often the page was denied what may have been more of a list. "Not found" is how some lists end. */
  get denials(): number {
    return (
      this.#withheld + this.losses.filter(({ reason, isData, isOwn }) => reason !== 'gone' && (isData || isOwn)).length
    );
  }

  get isIdle(): boolean {
    return this.#pending.size === 0;
  }

  async idle(): Promise<void> {
    while (!this.isIdle) await Promise.all(this.#pending);
  }

  /** Never rejects: the page may close at any moment. */
  answer(route: Route): Promise<void> {
    const { size } = this.#answers;
    const answered = this.#answer(route, route.request()).catch(() => {});
    if (this.#answers.size > size) {
      this.#pending.add(answered);
      answered.then(() => this.#pending.delete(answered));
    }
    return answered;
  }

  async #answer(route: Route, request: Request): Promise<void> {
    if (request.isNavigationRequest()) return this.#navigate(route, request);
    const url = new URL(request.url());
    const type = request.resourceType();
    const isWelcome = (one: URL) => isWanted(one, type, this.#job.source.url);
    this.hasMetChallenge ||= isChallenge(url);
    if (!isWelcome(url)) return route.abort();
    if (request.method() !== 'GET') {
      this.#withheld += Number(siteOf(url.href) === siteOf(this.#job.source.url));
      return route.abort();
    }

    const key = repeatKeyOf(url.href);
    if (!this.#answers.has(key)) {
      this.isPastLimit ||= this.count >= this.#maxRequests;
      if (this.isPastLimit) return route.abort();
      this.#answers.set(key, this.#fetch(request, isWelcome));
    }
    const found = await this.#answers.get(key);
    if (found && 'status' in found && (found.body || type !== 'stylesheet')) return this.#deliver(route, url, found);
    // An app may wait for a style sheet, and can do without its rules.
    return type === 'stylesheet' ? route.fulfill({ contentType: 'text/css', body: '' }) : route.abort();
  }

  #navigate(route: Route, request: Request): Promise<void> {
    const isOwn = request.frame() === this.#page.mainFrame();
    if (isOwn && !this.#hasOpened) {
      this.#hasOpened = true;
      const headers = { 'content-type': 'text/html; charset=utf-8', 'content-security-policy': POLICY };
      return route.fulfill({ headers, body: decodeSource(this.#job.source) });
    }
    if (isOwn) this.leftFor ??= request.url();
    this.#withheld += Number(isOwn);
    // "No content" leaves the page as it is.
    return route.fulfill({ status: 204 });
  }

  async #fetch(request: Request, isWelcome: (url: URL) => boolean): Promise<Subresource> {
    const { source, ask } = this.#job;
    const [url, type] = [request.url(), request.resourceType()];
    const isStatic = type === 'script' || type === 'stylesheet';
    const headers = only(request.headers(), (name) => !WITHHELD_HEADER.test(name));
    const { origin } = new URL(source.url);
    if (new URL(url).origin !== origin) headers.origin = origin;
    const found = await this.#subresources.fetch({ url, headers, isStatic, isWanted: isWelcome }, ask, this.#signal);
    const reason = 'reason' in found ? found.reason : !found.body && reasonOfStatus(found.status, found.headers);
    if (reason && type !== 'stylesheet') {
      this.losses.push({ reason, isData: !isStatic, isOwn: siteOf(url) === siteOf(source.url) });
    }
    return found;
  }

  #deliver(
    route: Route,
    asked: URL,
    { url, status, headers, body }: Extract<Subresource, { status: number }>,
  ): Promise<void> {
    const { origin } = new URL(this.#job.source.url);
    const allowed = headers['access-control-allow-origin'];
    // The browser is shown no redirect, so it would take another origin's answer for the page's own.
    const isDisguised = asked.origin === origin && new URL(url).origin !== origin && allowed !== '*';
    if (isDisguised && /xhr|fetch/.test(route.request().resourceType())) return route.abort();
    return route.fulfill({
      status,
      // Where a server names no origin, Playwright would allow any.
      headers: {
        ...only(headers, (name) => PASSED_HEADER.test(name)),
        'access-control-allow-origin': allowed ?? 'none',
      },
      body: body ?? '',
    });
  }
}
