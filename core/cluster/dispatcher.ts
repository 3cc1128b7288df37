import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import type { VisitJob } from '../visit/visitor.ts';
import { ignore, PREFIX } from './connection.ts';
import { HostLocks, repliesOf } from './host-locks.ts';
import { Inbox } from './inbox.ts';
import { type Assignment, type Reply, VISITS_QUEUE } from './messages.ts';

const CHECK_EVERY_MS = 1_000;
const LOCK_RETRY_MS = 100;
/** By then a worker has noticed that Redis lost its lock, and has ended its request. */
const SETTLE_MS = 3_000;
const MAX_EVENTS = 100;
const MAX_CLOSING_MS = 1_000;
/** For workers to see that the crawl has left the roster, and end its requests. */
const MAX_ENDING_MS = 5_000;

export type WorkerReply = Extract<Reply, { worker: string }>;

/** Sends a visit to the workers, again and again if it is lost on the way, until one answers. */
export class Dispatcher {
  readonly #redis: Redis;
  readonly #crawl: string;
  readonly #locks: HostLocks;
  readonly #inbox: Inbox;
  readonly #queue: Queue<Assignment>;
  /** By host: the last visit that was stopped, which a worker may still be making. */
  readonly #stopped = new Map<string, Assignment>();

  /** `crawl` is its id in the roster. */
  constructor(redis: Redis, crawl: string) {
    this.#redis = redis;
    this.#crawl = crawl;
    this.#locks = new HostLocks(redis);
    this.#inbox = new Inbox(redis, this.#crawl);
    this.#queue = new Queue<Assignment>(VISITS_QUEUE, {
      connection: redis,
      prefix: PREFIX,
      defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
      streams: { events: { maxLen: MAX_EVENTS } },
    }).on('error', ignore);
  }

  async send(job: VisitJob, signal: AbortSignal): Promise<WorkerReply> {
    const [host, delayMs] = [new URL(job.url).host, Math.ceil(job.delayMs ?? 0)];
    for (;;) {
      signal.throwIfAborted();
      const reply = await this.#attempt({ id: randomUUID(), crawl: this.#crawl, host, delayMs, job }, signal);
      if (reply && 'worker' in reply) return reply;
      // The lock went with the assignment, so the host's delay is kept here.
      await sleep(reply?.says === 'vanished' ? SETTLE_MS + delayMs : LOCK_RETRY_MS, undefined, { signal }).catch(
        ignore,
      );
    }
  }

  /** Waits for the requests of stopped visits to end, so that a crawl without the queue overlaps none. */
  async close(): Promise<void> {
    this.#inbox.close();
    await Promise.race([this.#requestsEnded().catch(ignore), sleep(MAX_ENDING_MS, undefined, { ref: false })]);
    // Behind the withdrawals on the same connection, so they are done when this is.
    const tidied = this.#redis.del(repliesOf(this.#crawl)).catch(ignore);
    await Promise.race([tidied, sleep(MAX_CLOSING_MS, undefined, { ref: false })]);
    await this.#queue.close();
  }

  async #requestsEnded(): Promise<void> {
    for (const assignment of this.#stopped.values()) {
      while (this.#redis.status === 'ready' && (await this.#locks.isHeldBy(assignment))) await sleep(LOCK_RETRY_MS);
    }
  }

  /** Null if the host is not free, or `signal` aborts. It does not wait for Redis to come back to say so. */
  #attempt(assignment: Assignment, signal: AbortSignal): Promise<Reply | null> {
    let [isPlaced, isOver] = [false, false];
    let checking: NodeJS.Timeout | undefined;
    let abandon = ignore;
    const attempt = new Promise<Reply | null>((resolve, reject) => {
      const checkLater = () => {
        if (!isOver)
          checking = setTimeout(() => this.#locks.check(assignment).then(checkLater, reject), CHECK_EVERY_MS);
      };
      const place = async () => {
        if (!(await this.#locks.offer(assignment)) || isOver) return resolve(null);
        isPlaced = true;
        void this.#inbox
          .expect(assignment.id)
          .then((reply) => (reply.says === 'vanished' ? giveUp(reply) : resolve(reply)));
        await this.#queue.add('visit', assignment, { jobId: assignment.id });
        checkLater();
      };
      const giveUp = (reply: Reply | null) => {
        // What this fails to remove expires, or is dropped by the next worker.
        Promise.all([this.#locks.withdraw(assignment), this.#queue.remove(assignment.id)]).catch(ignore);
        resolve(reply);
      };
      abandon = () => {
        if (isPlaced) this.#stopped.set(assignment.host, assignment);
        giveUp(null);
      };
      signal.addEventListener('abort', abandon);
      place().catch(reject);
    });
    return attempt.finally(() => {
      isOver = true;
      clearTimeout(checking);
      signal.removeEventListener('abort', abandon);
      this.#inbox.forget(assignment.id);
    });
  }
}
