// The Robots Exclusion Protocol, RFC 9309, with Crawl-delay and Sitemap.

import robotsParser from 'robots-parser';
import { afterOrigin, normaliseEscapes } from '../url/normalise.ts';
import { PRODUCT_TOKEN } from '../visit/http/headers.ts';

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

/** Whole lines only: half an `Allow` would allow more than the site meant. */
export function robotsTextOf(body: Uint8Array): string {
  const text = new TextDecoder().decode(body.subarray(0, MAX_ROBOTS_BYTES));
  if (body.length <= MAX_ROBOTS_BYTES) return text;
  return text.slice(0, Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1);
}

/** robots-parser escapes these in a rule, where an address keeps them. An apostrophe goes the other way. */
const ESCAPED_IN_RULES = /[[\\\]^`{|}]/g;
const SITEMAP_LINE = /^[ \t]*sitemap[ \t]*:.*/gim;

function spellAsRule(origin: string, url: string): string {
  return origin + url.slice(origin.length).replace(ESCAPED_IN_RULES, encodeURI).replaceAll("'", '%27');
}

function spellAsAddresses(text: string): string {
  // RFC 9309, 2.2.4: a Sitemap line must not end a group of User-agent lines, so they all move to the end.
  const lines = [text.replace(SITEMAP_LINE, '').replaceAll("'", '%27'), ...(text.match(SITEMAP_LINE) ?? [])];
  // Addresses come normalised, so `/%7Eu` in a rule must become `/~u` as well.
  return normaliseEscapes(lines.join('\n'));
}

/** A 4xx says that there are no rules. A 429 does not, and after it or a 5xx nothing may be fetched. */
export function meansNoRules(status: number | null): boolean {
  return status !== null && status < 500 && status !== 429 && status !== 408;
}

export function parseRobots(origin: string, text: string): Robots {
  const rules = robotsParser(robotsUrlOf(origin), spellAsAddresses(text));
  const delaySeconds = rules.getCrawlDelay(PRODUCT_TOKEN);
  return {
    allows: (url) => url === robotsUrlOf(origin) || rules.isAllowed(spellAsRule(origin, url), PRODUCT_TOKEN) !== false,
    crawlDelayMs: delaySeconds && delaySeconds > 0 ? delaySeconds * 1_000 : null,
    sitemaps: rules.getSitemaps(),
  };
}

/** Many forums forbid addresses that hold a session. The plain address is then asked for. */
export function allowsSpelling(robots: Robots, url: string, spelling: string): boolean {
  return robots.allows(new URL(url).origin + normaliseEscapes(afterOrigin(spelling)));
}
