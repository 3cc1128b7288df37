import { setTimeout as sleep } from 'node:timers/promises';
import QuickLRU from 'quick-lru';
import { steadyNow } from '../../model/clock.ts';
import { waybackPauseMs } from '../memento/wayback-limits.ts';
import type { Fetched } from './fetcher.ts';
import { askedWaitMs } from './headers.ts';

/** An analyst or a browser is waiting, so a host that asks for a longer pause counts as busy. */
export const MAX_TURN_WAIT_MS = 30_000;
/** Far more than can be asked within one delay. */
const MAX_HOSTS = 10_000;

interface HostTurn {
  last: Promise<unknown>;
  endedAt: number;
  askedWaitMs: number;
}

/** Politeness for requests that pass no frontier: one at a time to each host, with a pause between them. */
export class HostTurns {
  readonly #turns = new QuickLRU<string, HostTurn>({ maxSize: MAX_HOSTS });

  /** Rejects only when `signal` aborts. */
  take(url: string, delayMs: number, fetch: () => Promise<Fetched>, signal?: AbortSignal): Promise<Fetched> {
    const turn = this.#turnOf(url);
    const fetching = turn.last.then(async (): Promise<Fetched> => {
      signal?.throwIfAborted();
      if (this.waitMsAt(url) > MAX_TURN_WAIT_MS) return { reason: 'busy' };
      const waitMs = turn.endedAt + Math.max(delayMs, turn.askedWaitMs) - steadyNow();
      if (waitMs > 0) await sleep(waitMs, undefined, { signal });
      const fetched = await fetch().finally(() => {
        turn.endedAt = steadyNow();
      });
      turn.askedWaitMs =
        'reason' in fetched
          ? 0
          : Math.max(
              askedWaitMs(fetched.status, fetched.headers, Date.now()) ?? 0,
              waybackPauseMs(url, fetched.status),
            );
      return fetched;
    });
    turn.last = fetching.then(ignore, ignore);
    return fetching;
  }

  /** What is left of the pause that an address's host asked for. */
  waitMsAt(url: string): number {
    const { endedAt, askedWaitMs } = this.#turnOf(url);
    return Math.max(0, endedAt + askedWaitMs - steadyNow());
  }

  #turnOf(url: string): HostTurn {
    const host = url.split('/', 3)[2] ?? '';
    const turn = this.#turns.get(host) ?? { last: Promise.resolve(), endedAt: -Infinity, askedWaitMs: 0 };
    this.#turns.set(host, turn);
    return turn;
  }
}

function ignore(): void {}
