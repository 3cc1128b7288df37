import type { Browser } from 'playwright-core';
import type { PageReason } from '../model/harvest/page-reasons.ts';
import { type DrawingEnd, drawnType } from '../model/pages/drawn.ts';
import { normaliseUrl } from '../url/normalise.ts';
import type { Drawing, DrawJob } from '../visit/drawer.ts';
import { grow } from './grow.ts';
import { isBlank, OpenPage } from './open-page.ts';
import type { Look } from './probe.ts';
import type { Subresources } from './subresources.ts';
import { Traffic } from './traffic.ts';

export interface DrawingLimits {
  /** A page that gives no answer for this long has hung. */
  maxHangMs: number;
  /** After this long, or this many requests, a page is kept as far as it has come. */
  maxDrawingMs: number;
  maxRequests: number;
  maxMemoryBytes: number;
}

const VIEWPORT = { width: 1280, height: 900 };
/** A page with no more to read may be only its menu. */
const MAX_BARE_CHARS = 250;

/** A script may tidy its query, or add to it, and still show the same page. */
function withoutQuery(url: string): string {
  return url.replace(/\?[^#]*/g, '').replace(/\/(?=#|$)/g, '');
}

const WORTH_ANOTHER_TRY: PageReason[] = ['busy', 'unavailable', 'server-error', 'timeout', 'broken-response'];

function isBare({ chars }: Look): boolean {
  return chars <= MAX_BARE_CHARS;
}

/** Those that may have cost the page something. One that shows has done without the rest. */
function lossesOf({ losses }: Traffic, look: Look): PageReason[] {
  return losses
    .filter(({ isData, isOwn }) => isBlank(look) || (isData && (isOwn || isBare(look))))
    .map(({ reason }) => reason);
}

function endOf(traffic: Traffic, look: Look, isWhole: boolean): DrawingEnd {
  const lost = lossesOf(traffic, look);
  if (isBlank(look) && traffic.hasMetChallenge) return 'challenged';
  if (
    lost.includes('robots') ||
    traffic.losses.some(({ reason, isOwn }) => reason === 'robots' && isOwn && isBare(look))
  )
    return 'forbidden';
  if (
    !isWhole ||
    traffic.isPastLimit ||
    lost.some((reason) => reason !== 'refused' && reason !== 'gone' && reason !== 'http-error')
  )
    return 'unfinished';
  // Many apps ask who is logged in, are refused, and show their page all the same.
  return isBare(look) && lost.includes('refused') ? 'refused' : 'whole';
}

async function drawOpenPage(page: OpenPage, traffic: Traffic, { source, maxListRows }: DrawJob): Promise<Drawing> {
  const drawn = (body: Buffer | null, end: DrawingEnd): Drawing =>
    body
      ? { outcome: 'drawn', source: { ...source, contentType: drawnType(end), body } }
      : { outcome: 'unread', reason: 'too-large' };

  await page.open(source.url);
  const look = await page.settle((one) => (isBlank(one) || one.isLoading ? 'patient' : isBare(one) ? 'wary' : 'usual'));
  const url = normaliseUrl(traffic.leftFor ?? look.url) ?? source.url;
  if (withoutQuery(url) !== withoutQuery(source.url)) return { outcome: 'redirect', url };
  if (traffic.leftFor && isBare(look)) {
    // A script that works out a cookie and asks for its own page again is a check for robots.
    if (look.hasCookie) return drawn(await page.html(false), 'challenged');
    if (url !== source.url) return { outcome: 'redirect', url };
  }
  const failure = lossesOf(traffic, look).find((reason) => WORTH_ANOTHER_TRY.includes(reason));
  // The host that failed may not be the page's, so only the page is to be tried again.
  if (failure && isBare(look)) return { outcome: 'unread', reason: failure === 'busy' ? 'busy' : 'server-error' };

  const { html, isWhole } = await grow(page, traffic, look, maxListRows);
  return drawn(html, endOf(traffic, look, isWhole && !page.isOutOfTime));
}

export interface DrawPageParts {
  browser: Browser;
  subresources: Subresources;
  limits: DrawingLimits;
  /** Ends the page's requests. */
  signal: AbortSignal;
}

/** Rejects if the page hangs or crashes, and the browser is then of no more use. */
export async function drawPage(
  job: DrawJob,
  { browser, subresources, limits, signal }: DrawPageParts,
): Promise<Drawing> {
  const context = await browser.newContext({
    userAgent: job.userAgent,
    viewport: VIEWPORT,
    serviceWorkers: 'block',
    acceptDownloads: false,
    reducedMotion: 'reduce',
  });
  const page = await context.newPage();
  const traffic = new Traffic(page, job, subresources, limits.maxRequests, signal);
  await context.route('**', (route) => traffic.answer(route));
  const drawing = await drawOpenPage(new OpenPage({ page, traffic, ...limits }), traffic, job);
  await context.close();
  return drawing;
}
