import QuickLRU from 'quick-lru';
import type { PageReason } from '../model/harvest/page-reasons.ts';
import { normaliseEscapes } from '../url/normalise.ts';
import { reasonOfStatus } from '../visit/http/faults.ts';
import { type Fetched, locationOf } from '../visit/http/fetcher.ts';
import { MAX_REDIRECTS, meansNoRules, parseRobots, type Robots, robotsTextOf, robotsUrlOf } from './robots.ts';

const MAX_ORIGINS = 1_000;
/** RFC 9309, 2.4. */
const MAX_AGE_MS = 24 * 3_600_000;
/** Rules that could not be had are soon asked for again. */
const MAX_FAILURE_AGE_MS = 10_000;

/** The rules, or why nothing may be fetched. */
type RulesOrRefusal = Robots | { reason: PageReason; status?: number };
type Fetch = (url: string) => Promise<Fetched>;

async function fetchRuling(origin: string, fetch: Fetch): Promise<RulesOrRefusal> {
  let url = URL.parse(robotsUrlOf(origin));
  for (let hops = 0; url && /^https?:$/.test(url.protocol) && hops <= MAX_REDIRECTS; hops++) {
    const fetched = await fetch(url.href);
    if ('reason' in fetched) return fetched;
    const { status, headers, body } = fetched;
    if (body) {
      const robots = parseRobots(origin, robotsTextOf(body));
      return { ...robots, allows: (address) => robots.allows(normaliseEscapes(address)) };
    }
    const location = locationOf(status, headers);
    if (!location && !meansNoRules(status)) {
      return {
        reason: reasonOfStatus(status, headers) === 'unavailable' ? 'unavailable' : 'robots-unreachable',
        status,
      };
    }
    url = location ? URL.parse(location, url.href) : null;
  }
  return parseRobots(origin, '');
}

/** Each origin's robots.txt, for requests that pass no frontier. */
export class RobotsCache {
  readonly #rulings = new QuickLRU<string, Promise<RulesOrRefusal>>({ maxSize: MAX_ORIGINS, maxAge: MAX_AGE_MS });

  async of(url: string, fetch: Fetch): Promise<RulesOrRefusal> {
    const { origin } = new URL(url);
    const known = this.#rulings.get(origin);
    // Whoever asked first may have been stopped.
    if (known) return known.catch(() => this.of(url, fetch));
    const asked = fetchRuling(origin, fetch).catch((error) => {
      this.#rulings.delete(origin);
      throw error;
    });
    this.#rulings.set(origin, asked);
    const ruling = await asked;
    if ('reason' in ruling) this.#rulings.set(origin, asked, { maxAge: MAX_FAILURE_AGE_MS });
    return ruling;
  }
}
