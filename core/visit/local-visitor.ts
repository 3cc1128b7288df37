import { mediaTypeOf } from '../extract/decode.ts';
import { isBinaryType } from '../extract/format.ts';
import type { PageReason } from '../model/harvest/page-reasons.ts';
import type { Source } from '../model/pages/findings.ts';
import type { Reading } from '../model/pages/reading.ts';
import { type Drawer, needsDrawing } from './drawer.ts';
import { Drawings, type HoldHost } from './drawings.ts';
import { reasonOfStatus } from './http/faults.ts';
import { Fetcher, type FetcherOptions } from './http/fetcher.ts';
import { askedWaitMs, type Headers, robotsDirectives } from './http/headers.ts';
import { readArchiveAnswer } from './memento/archive-answer.ts';
import { bodyAsItWas, headersFor } from './memento/capture.ts';
import { pack } from './reading/pack.ts';
import type { ReadRequest } from './reading/read.ts';
import { type PageReaders, ReadingQueue } from './reading/reading-queue.ts';
import { redirectOf } from './redirect.ts';
import type { VisitJob, Visitor, VisitResult } from './visitor.ts';

/** Requests under way at once, each to a different host. */
const MAX_OPEN_VISITS = 128;
/** A larger page would keep the windows waiting. */
const MAX_BYTES_PACKED_HERE = 2 ** 19;

export const ACCEPT = {
  page: 'text/html, application/xhtml+xml, application/rdf+xml;q=0.9, text/turtle;q=0.9, */*;q=0.5',
  // A fediverse server answers one address with an actor or with an empty shell, as it is asked. Rails and Phoenix
  // take any list that holds the full wildcard for a browser's, so narrower ones stand in for it.
  data: 'application/activity+json, application/ld+json; profile="https://www.w3.org/ns/activitystreams", application/jrd+json, application/rdf+xml, text/turtle, text/html;q=0.8, application/*;q=0.5, text/*;q=0.5',
  file: '*/*',
} as const;

/** A shell stays the same while all that it shows changes, so "not modified" would say nothing of it. */
const NO_VALIDATORS = { etag: null, lastModified: null };

/** A page that must be drawn, as it came. */
interface Shell {
  job: VisitJob;
  source: Source;
  status: number;
  headers: Headers;
  holdHost: HoldHost | undefined;
}

function headersOf({ wants, userAgent, validators, capture }: VisitJob): Record<string, string> {
  return {
    'user-agent': userAgent,
    accept: ACCEPT[wants],
    ...(capture && headersFor(capture)),
    ...(validators?.etag && { 'if-none-match': validators.etag }),
    ...(validators?.lastModified && { 'if-modified-since': validators.lastModified }),
  };
}

function isDocument(headers: Headers): boolean {
  return !isBinaryType(mediaTypeOf(headers['content-type'] ?? null)?.essence ?? '');
}

function obeyHeader(reading: Reading, headers: Headers): Reading {
  const directives = robotsDirectives(headers['x-robots-tag']);
  const { noindex, links, leads } = reading.findings;
  const findings = {
    ...reading.findings,
    noindex: noindex || directives.has('noindex'),
    links: directives.has('nofollow') ? links.map((link) => ({ ...link, nofollow: true })) : links,
    leads: directives.has('nofollow') ? [] : leads,
  };
  return { ...reading, findings };
}

/** Fetches on this thread, and reads in others. */
export class LocalVisitor implements Visitor {
  readonly capacity = MAX_OPEN_VISITS;
  readonly canDraw: boolean;
  readonly #fetcher: Fetcher;
  readonly #drawings: Drawings | undefined;
  readonly #readers: ReadingQueue;
  readonly #hasLoneReader: boolean;

  constructor(readers: PageReaders, options?: FetcherOptions, drawer?: Drawer) {
    this.#fetcher = new Fetcher(options);
    this.#drawings = drawer && new Drawings(drawer, this.#fetcher);
    this.canDraw = drawer !== undefined;
    this.#readers = new ReadingQueue(readers);
    this.#hasLoneReader = readers.concurrency === 1;
  }

  async visit(job: VisitJob, signal: AbortSignal, holdHost?: HoldHost): Promise<VisitResult> {
    const { url, allowPrivate, delayMs, list, corrections, model, encoding } = job;
    const isFile = job.wants === 'file';
    const request = { url: job.spelling ?? url, allowPrivate, delayMs, headers: headersOf(job), mayCut: isFile };
    const drawings = job.drawing && !job.capture ? this.#drawings : undefined;
    const fetcher = drawings ?? this.#fetcher;
    const fetched = await fetcher.fetch(isFile ? request : { ...request, wantsBody: isDocument }, signal);
    if ('reason' in fetched) {
      return { outcome: 'unread', reason: fetched.reason, status: null, waitMs: drawings?.waitMsAt(url) ?? null };
    }

    const { status, headers } = fetched;
    const now = Date.now();
    // A captured header speaks of its own day, and asks for no pause now.
    const isCaptured = job.capture && headers['memento-datetime'];
    const answer = { status, waitMs: isCaptured ? null : askedWaitMs(status, headers, now) };
    const captured = readArchiveAnswer(job, answer, headers);
    if (captured && 'outcome' in captured) return captured;
    const body = job.capture && fetched.body ? bodyAsItWas(job.capture, fetched.body) : fetched.body;
    const unread = (reason: PageReason): VisitResult => ({ outcome: 'unread', reason, ...answer });
    if (status === 304 && job.validators) return { outcome: 'unchanged', ...answer };
    const redirect = redirectOf(captured?.url ?? request.url, { ...fetched, body: isFile ? null : body });
    if (redirect && captured) return { outcome: 'redirect', url: redirect.url, ...answer };
    if (redirect) {
      return { outcome: 'redirect', ...redirect, hasCookie: this.#fetcher.hasCookieFor(redirect.url), ...answer };
    }
    if (status >= 300 && status < 400) return unread('bad-redirect');
    if (!body) return unread(status < 300 ? 'not-a-document' : reasonOfStatus(status, headers));
    if (isFile) return { outcome: 'file', body, ...answer };

    const source = { url: captured?.url ?? url, contentType: headers['content-type'] ?? null, body, list };
    const capturedAt = captured?.capturedAt ?? now;
    const reading = await this.#read({ source, capturedAt, corrections, model, encoding }, signal);
    if (!reading) return unread('unreadable');
    if (captured) {
      // An archive's own X-Robots-Tag and validators say nothing of the page.
      return {
        outcome: 'read',
        reading: { ...reading, captureUrl: captured.captureUrl },
        validators: NO_VALIDATORS,
        ...answer,
      };
    }
    const isShell = needsDrawing(url, reading.findings);
    if (isShell && drawings) return this.#draw(drawings, { job, source, status, headers, holdHost }, signal);
    const validators = isShell
      ? NO_VALIDATORS
      : { etag: headers.etag ?? null, lastModified: headers['last-modified'] ?? null };
    return { outcome: 'read', reading: obeyHeader(reading, headers), validators, ...answer };
  }

  async close(): Promise<void> {
    await Promise.all([this.#drawings?.close(), this.#fetcher.close()]);
  }

  async #draw(
    drawings: Drawings,
    { job, source, status, headers, holdHost }: Shell,
    signal: AbortSignal,
  ): Promise<VisitResult> {
    const { userAgent, allowPrivate, delayMs = 0, corrections, model, encoding } = job;
    const order = { source: { ...source, encoding }, userAgent, allowPrivate, delayMs, holdHost, ...job.drawing };
    const drawing = await drawings.draw(order, signal);
    if (drawing.outcome !== 'drawn') return { ...drawing, status };
    const reading = await this.#read({ source: drawing.source, capturedAt: Date.now(), corrections, model }, signal);
    const answer = { status, waitMs: drawing.waitMs };
    if (!reading) return { outcome: 'unread', reason: 'unreadable', ...answer };
    return { outcome: 'read', reading: obeyHeader(reading, headers), validators: NO_VALIDATORS, ...answer };
  }

  /** A lone reader has twice this thread's work, so this one compresses for it. Beside two, this one is the busiest. */
  async #read(request: ReadRequest, signal: AbortSignal): Promise<Reading | null> {
    const { source, capturedAt } = request;
    const helps = this.#hasLoneReader && source.body.length <= MAX_BYTES_PACKED_HERE;
    return this.#readers.read(helps ? { ...request, packed: await pack(source, capturedAt) } : request, signal);
  }
}
