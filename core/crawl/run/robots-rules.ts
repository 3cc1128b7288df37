import type { PageReason } from '../../model/harvest/page-reasons.ts';
import type { ReachedPage } from '../../store/harvest/trails.ts';
import type { VisitResult } from '../../visit/visitor.ts';
import {
  allowsSpelling,
  MAX_REDIRECTS,
  meansNoRules,
  parseRobots,
  type Robots,
  robotsTextOf,
  robotsUrlOf,
} from '../robots.ts';
import type { Frontier } from './frontier.ts';
import type { HostQueue, RobotsRequest } from './host-queue.ts';

/** RFC 9309, 2.4. */
const MAX_ROBOTS_AGE_MS = 24 * 3_600_000;

/** The rules, or why no page of the origin can be fetched. */
type RulesOrReason = Robots | PageReason;

function originOf(url: string): string {
  return url.split('/', 3).join('/');
}

function rulingOf(origin: string, result: VisitResult): RulesOrReason {
  if (result.outcome === 'file') return parseRobots(origin, robotsTextOf(result.body));
  if (meansNoRules(result.status)) return parseRobots(origin, '');
  const isDown = result.outcome === 'unread' && (result.status === null || result.reason === 'unavailable');
  return isDown ? result.reason : 'robots-unreachable';
}

/** Knows each origin's robots.txt, and sends for it through the frontier like any other request. */
export class RobotsRules {
  readonly #frontier: Frontier;
  readonly #onRules: (request: RobotsRequest, robots: Robots) => void;
  readonly #rulings = new Map<string, { ruling: RulesOrReason; at: number }>();

  constructor(frontier: Frontier, onRules: (request: RobotsRequest, robots: Robots) => void) {
    this.#frontier = frontier;
    this.#onRules = onRules;
  }

  /** Null if the page may be fetched. After `unknown` its host waits until the rules have come. */
  objectionTo(page: ReachedPage, host: HostQueue, now: number): PageReason | 'unknown' | null {
    const origin = originOf(page.url);
    const known = this.#rulings.get(origin);
    if (known && now - known.at < MAX_ROBOTS_AGE_MS) {
      if (typeof known.ruling === 'string') return known.ruling;
      return known.ruling.allows(page.url) ? null : 'robots';
    }
    host.awaitsRobots = true;
    this.send({ url: robotsUrlOf(origin), redirects: 0, page, waiting: host });
    return 'unknown';
  }

  /** Whether the rules that are known for a page also allow another spelling of its address. */
  allowsSpelling(url: string, spelling: string): boolean {
    const ruling = this.#rulings.get(originOf(url))?.ruling;
    return typeof ruling === 'object' && allowsSpelling(ruling, url, spelling);
  }

  send(request: RobotsRequest, notBefore = 0): void {
    const host = this.#frontier.hostOf(request.url, request.page.siteId);
    host.pace.notBefore = Math.max(host.pace.notBefore, notBefore);
    host.robotsRequests.push(request);
    this.#frontier.schedule(host);
  }

  receive(request: RobotsRequest, result: VisitResult, now: number): void {
    if (result.outcome === 'redirect' && request.redirects < MAX_REDIRECTS) {
      this.send({ ...request, url: result.spelling ?? result.url, redirects: request.redirects + 1 });
      return;
    }
    const origin = originOf(request.page.url);
    const found = rulingOf(origin, result);
    const earlier = this.#rulings.get(origin)?.ruling;
    // Yesterday's rules serve while today's cannot be had.
    const ruling = typeof found === 'string' && typeof earlier === 'object' ? earlier : found;
    this.#rulings.set(origin, { ruling, at: now });
    request.waiting.awaitsRobots = false;
    if (typeof ruling === 'object') {
      request.waiting.pace.crawlDelayMs = ruling.crawlDelayMs ?? 0;
      this.#onRules(request, ruling);
    }
    this.#frontier.schedule(request.waiting);
  }
}
