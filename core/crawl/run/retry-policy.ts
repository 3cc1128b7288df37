// The kind of failure decides what follows: try the page again, leave the host alone, give up, or wait for the network.

import { PASSING_FAILURES, type PageReason } from '../../model/harvest/page-reasons.ts';
import { MAX_REQUEST_MS } from '../../visit/http/fetcher.ts';
import type { VisitResult } from '../../visit/visitor.ts';
import type { HostQueue } from './host-queue.ts';

/** For one page in one run. A page that is told to wait gets twice as many. */
export const MAX_ATTEMPTS = 3;
/** In a row, of a host that has answered. One that never has gets `MAX_ATTEMPTS`. */
export const MAX_HOST_FAILURES = 8;
/** A host that asks for a longer pause is left to a later run. */
export const MAX_WAIT_MS = 3_600_000;

const MIN_BACKOFF_MS = 250;
const OFFLINE_RETRY_FACTOR = 4;
/** No request lasts this long while the machine is awake. */
const SLEPT_MS = MAX_REQUEST_MS * 4;

const OF_THE_NETWORK = new Set<PageReason>(['dns', 'no-network']);
const NO_CONNECTION = new Set<PageReason>([...OF_THE_NETWORK, 'no-connection', 'tls']);
const OVERLOADED = new Set<PageReason>(['busy', 'unavailable', 'timeout']);
const PASSING = new Set<PageReason>(PASSING_FAILURES);

export function mayPass(reason: PageReason): boolean {
  return PASSING.has(reason);
}

export interface Attempt {
  host: HostQueue;
  /** Names what was asked for, to count its attempts. */
  subject: number | string;
  startedAt: number;
  endedAt: number;
}

export class RetryPolicy {
  /** A name that was known has stopped resolving, and nobody has answered since. */
  isOffline = false;
  readonly #wasKnown: (host: HostQueue) => boolean;
  readonly #firstBackoffMs: number;
  readonly #attempts = new Map<Attempt['subject'], number>();
  readonly #failedAt = new WeakMap<HostQueue, number>();
  #lastAnswerAt = 0;

  /** `wasKnown` says whether an earlier run fetched anything from a host's site. */
  constructor(delayMs: number, wasKnown: (host: HostQueue) => boolean) {
    this.#firstBackoffMs = Math.max(MIN_BACKOFF_MS, 2 * delayMs);
    this.#wasKnown = wasKnown;
  }

  /** Updates the host. Returns when to ask again, or null if the result stands. */
  weigh(attempt: Attempt, result: VisitResult): number | null {
    const { host, subject, endedAt } = attempt;
    if (result.status !== null) {
      host.hasAnswered = true;
      this.isOffline = false;
      this.#lastAnswerAt = endedAt;
    }
    if (result.waitMs) this.#pause(host, endedAt + result.waitMs, 'busy');
    if (result.outcome === 'unread' && mayPass(result.reason)) return this.#afterFailure(attempt, result);
    host.failuresInARow = 0;
    this.#attempts.delete(subject);
    return null;
  }

  #afterFailure(attempt: Attempt, { reason, status, waitMs }: VisitResult & { outcome: 'unread' }): number | null {
    const { host, subject, startedAt, endedAt } = attempt;
    if (status === null && (endedAt - startedAt > SLEPT_MS || this.#blamesNetwork(attempt, reason))) {
      this.#pause(host, endedAt + this.#firstBackoffMs * OFFLINE_RETRY_FACTOR, 'no-network');
      return endedAt;
    }
    if (NO_CONNECTION.has(reason) || OVERLOADED.has(reason)) {
      host.failuresInARow++;
      this.#pause(host, endedAt + (waitMs || this.#backoffMs(host.failuresInARow)), reason);
      host.isGivenUp ||= host.failuresInARow >= (host.hasAnswered ? MAX_HOST_FAILURES : MAX_ATTEMPTS);
      if (host.isGivenUp) return null;
      if (NO_CONNECTION.has(reason)) return endedAt;
    }
    const attempts = (this.#attempts.get(subject) ?? 0) + 1;
    this.#attempts.set(subject, attempts);
    if (attempts >= MAX_ATTEMPTS * (reason === 'busy' ? 2 : 1)) return null;
    return endedAt + (waitMs || this.#backoffMs(attempts));
  }

  /** No third party is asked whether the network is there: the crawl's own hosts tell. */
  #blamesNetwork({ host, endedAt }: Attempt, reason: PageReason): boolean {
    const othersAnswer = this.#lastAnswerAt > (this.#failedAt.get(host) ?? endedAt);
    this.#failedAt.set(host, endedAt);
    const wasReachable = host.hasAnswered || (this.#lastAnswerAt === 0 && this.#wasKnown(host));
    if (OF_THE_NETWORK.has(reason) && wasReachable && !othersAnswer) this.isOffline = true;
    return this.isOffline;
  }

  #backoffMs(failures: number): number {
    return Math.min(MAX_WAIT_MS, this.#firstBackoffMs * 2 ** (failures - 1));
  }

  #pause(host: HostQueue, until: number, reason: PageReason): void {
    host.pace.notBefore = Math.max(host.pace.notBefore, until);
    host.backoffReason = reason;
  }
}

/** Gives a host up for this run if its next request is too far off to wait for. */
export function giveUpIfFarOff(host: HostQueue, now: number): void {
  if (host.freeAt - now <= MAX_WAIT_MS) return;
  host.backoffReason = 'busy';
  host.isGivenUp = true;
}
