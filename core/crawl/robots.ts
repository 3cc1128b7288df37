// The Robots Exclusion Protocol, RFC 9309, with Crawl-delay and Sitemap.

import robotsParser from 'robots-parser';
import { normaliseEscapes } from '../url/normalise.ts';
import { PRODUCT_TOKEN } from '../visit/headers.ts';

/** The RFC asks that this much be read. The rest is ignored. */
export const MAX_ROBOTS_BYTES = 500 * 2 ** 10;
/** The RFC asks for at least five. */
export const MAX_REDIRECTS = 10;

export interface Robots {
  /** For a normalised address of the origin. */
  allows(url: string): boolean;
  crawlDelayMs: number | null;
  sitemaps: string[];
}

export function robotsUrlOf(origin: string): string {
  return `${origin}/robots.txt`;
}

export function robotsTextOf(body: Uint8Array): string {
  return new TextDecoder().decode(body.subarray(0, MAX_ROBOTS_BYTES));
}

/** A 4xx says that there are no rules. A 429 does not, and after it or a 5xx nothing may be fetched. */
export function meansNoRules(status: number | null): boolean {
  return status !== null && status < 500 && status !== 429 && status !== 408;
}

export function parseRobots(origin: string, text: string): Robots {
  // Addresses come normalised, so `/%7Eu` in a rule must become `/~u` as well.
  const rules = robotsParser(robotsUrlOf(origin), normaliseEscapes(text));
  const delaySeconds = rules.getCrawlDelay(PRODUCT_TOKEN);
  return {
    allows: (url) => url === robotsUrlOf(origin) || rules.isAllowed(url, PRODUCT_TOKEN) !== false,
    crawlDelayMs: delaySeconds && delaySeconds > 0 ? delaySeconds * 1_000 : null,
    sitemaps: rules.getSitemaps(),
  };
}
