// The frontier keeps politeness while all goes well. A lock keeps it when a crawl or a worker dies, and between two
// projects: it is one key for each host, which only one assignment can hold, and which always expires.
//
//   free ── offer ──▶ "ID" ── claim ──▶ "ID WORKER" ── release ──▶ "resting" ── the delay ──▶ free
//
// A worker makes a request only after a claim, and an assignment can be claimed once. So a job that BullMQ delivers twice,
// or late, makes none.

import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Redis } from 'ioredis';
import { MAX_REQUEST_MS } from '../visit/http/fetcher.ts';
import { MAX_TURN_WAIT_MS } from '../visit/http/host-turns.ts';
import { PREFIX } from './connection.ts';
import type { Assignment, Reply } from './messages.ts';

/** An assignment that no worker has claimed by then is void. */
const MAX_OFFER_MS = 5_000;
/** From asking for a claim to starting its request. */
export const MAX_CLAIM_MS = 5_000;
/** Replies outlive the last of them by this long, if their crawl does not take them. */
const MAX_REPLY_MS = 60_000;

const LOCK_RETRY_MS = 100;

/** Every version must use this key, so that their crawls take turns too. */
const lockOf = ({ host }: Pick<Assignment, 'host'>) => `${PREFIX}:lock:${host}`;
export const repliesOf = (crawl: string) => `${PREFIX}:replies:${crawl}`;

/** Long enough for a worker that is never heard of again to have ended its request. */
const lockMs = ({ delayMs }: Pick<Assignment, 'delayMs'>) => MAX_CLAIM_MS + MAX_REQUEST_MS + delayMs;

const script = (body: string) => `
  local lock, replies, expected = KEYS[1], KEYS[2], ARGV[1]
  local held = redis.call('GET', lock) or ''
  local function reply(json)
    redis.call('RPUSH', replies, json)
    redis.call('PEXPIRE', replies, ${MAX_REPLY_MS})
  end
  ${body}`;

const SWAP = script(`
  if held == expected then redis.call('SET', lock, ARGV[2], 'PX', ARGV[3]) end
  return held`);
const WITHDRAW = script(`if held == expected then redis.call('DEL', lock) end`);
const RELEASE = script(`
  if held ~= expected then return end
  reply(ARGV[2])
  if ARGV[3] == '0' then redis.call('DEL', lock) else redis.call('SET', lock, 'resting', 'PX', ARGV[3]) end`);
const REST = script(`if held == expected then redis.call('SET', lock, 'resting', 'PX', ARGV[2]) end`);
const CHECK = script('if held:sub(1, #expected) ~= expected then reply(ARGV[2]) end');

export class HostLocks {
  readonly #redis: Redis;

  constructor(redis: Redis) {
    this.#redis = redis;
  }

  /** False while the host is another assignment's, or is resting. */
  async offer(assignment: Assignment): Promise<boolean> {
    return (await this.#redis.set(lockOf(assignment), assignment.id, 'PX', MAX_OFFER_MS, 'NX')) === 'OK';
  }

  /** Makes an assignment void, unless it has been claimed. */
  async withdraw(assignment: Assignment): Promise<void> {
    await this.#run(WITHDRAW, assignment, assignment.id);
  }

  /** Replies `vanished` if the assignment has lost its lock. That queues behind a real reply, and so never hides one. */
  async check(assignment: Assignment): Promise<void> {
    await this.#run(
      CHECK,
      assignment,
      assignment.id,
      JSON.stringify({ id: assignment.id, says: 'vanished' } satisfies Reply),
    );
  }

  async claim(assignment: Assignment, worker: string): Promise<'granted' | 'void' | { heldBy: string }> {
    const held = String(
      await this.#run(SWAP, assignment, assignment.id, `${assignment.id} ${worker}`, lockMs(assignment)),
    );
    const [id, heldBy] = held.split(' ');
    if (id !== assignment.id) return 'void';
    return heldBy ? { heldBy } : 'granted';
  }

  async isHeldBy(assignment: Assignment): Promise<boolean> {
    return (await this.#redis.get(lockOf(assignment)))?.startsWith(assignment.id) ?? false;
  }

  /** For a visit that takes long. */
  async extend(assignment: Assignment, worker: string): Promise<void> {
    const held = `${assignment.id} ${worker}`;
    await this.#run(SWAP, assignment, held, held, lockMs(assignment));
  }

  /** Replies and starts the host's delay, in one step. Does nothing unless that worker holds the lock. */
  async release(assignment: Assignment, worker: string, reply: Reply): Promise<void> {
    await this.#run(RELEASE, assignment, `${assignment.id} ${worker}`, JSON.stringify(reply), assignment.delayMs);
  }

  /**
   * For a request that a drawn page makes of another host than its own. Null if the host stays another's, as it does when
   * two pages each wait for the other's.
   */
  async hold<Result>(
    assignment: Pick<Assignment, 'host' | 'delayMs' | 'crawl'>,
    request: () => Promise<Result>,
    signal: AbortSignal,
  ): Promise<Result | null> {
    const holder = randomUUID();
    const until = performance.now() + MAX_TURN_WAIT_MS + assignment.delayMs;
    while ((await this.#redis.set(lockOf(assignment), holder, 'PX', lockMs(assignment), 'NX')) !== 'OK') {
      if (performance.now() > until) return null;
      await sleep(LOCK_RETRY_MS, undefined, { signal });
    }
    return request().finally(() => this.#run(REST, assignment, holder, Math.max(1, assignment.delayMs)));
  }

  #run(lua: string, assignment: Pick<Assignment, 'host' | 'crawl'>, ...args: (string | number)[]): Promise<unknown> {
    return this.#redis.eval(lua, 2, lockOf(assignment), repliesOf(assignment.crawl), ...args);
  }
}
