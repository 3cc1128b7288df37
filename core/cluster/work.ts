import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'bullmq';
import type { Redis } from 'ioredis';
import { codeOf, messageOf } from '../model/problem.ts';
import type { Visitor } from '../visit/visitor.ts';
import type { QueueAddress } from './address.ts';
import { AssignmentRunner } from './assignment-runner.ts';
import { BLOCK_SECONDS, connect, ignore, PREFIX, RECONNECT_MS } from './connection.ts';
import { CLUSTER_VERSION, VISITS_QUEUE } from './messages.ts';
import { Roster } from './roster.ts';

export interface WorkOptions {
  address: QueueAddress;
  name: string;
  /** Visits at once. */
  capacity: number;
  allowPrivate: boolean;
  visitor: Visitor;
  /** Tells whoever runs the worker. */
  say(message: string): void;
  /** Asks it to leave. */
  signal: AbortSignal;
}

/** A dead worker's lock lapses, and two checks later its job is stalled: about 8 s in all. */
const LOCKS = { lockDuration: 6_000, lockRenewTime: 2_000, stalledInterval: 1_000, maxStalledCount: 100 };
/** A worker that is leaving gives back the visits that take longer. Containers are commonly allowed 10 s. */
const MAX_LEAVING_MS = 5_000;
const GIVING_BACK_MS = 1_000;
const LOOK_EVERY_MS = 2_000;

/** Workers may start before Redis does. Null if asked to leave meanwhile. */
async function connectPatiently({ address, say, signal }: WorkOptions): Promise<Redis | null> {
  for (let attempt = 0; !signal.aborted; attempt++) {
    try {
      return await connect(address);
    } catch (error) {
      if (codeOf(error) !== 'queue-unreachable') throw error;
      if (attempt === 0) say(`${messageOf(error)} Waiting for it.`);
      await sleep(RECONNECT_MS);
    }
  }
  return null;
}

function joinQueue(redis: Redis, runner: AssignmentRunner, { capacity, address, say }: WorkOptions): Worker {
  const worker = new Worker(VISITS_QUEUE, (job, _token, signal) => runner.take(job.data, signal as AbortSignal), {
    ...LOCKS,
    connection: redis,
    prefix: PREFIX,
    concurrency: capacity,
    drainDelay: BLOCK_SECONDS,
    runRetryDelay: RECONNECT_MS,
    removeOnComplete: { count: 0 },
    removeOnFail: { count: 0 },
  });
  // Without its lock a visit may be given to another worker, so its request must end.
  worker.on('lockRenewalFailed', (ids) => ids.map((id) => worker.cancelJob(id)));
  redis.on('close', () => worker.cancelAllJobs());
  worker.on('locksRenewed', ({ jobIds }) => Promise.all(jobIds.map((id) => runner.keepLocked(id))).catch(ignore));
  const sayIfLost = () =>
    redis.once('reconnecting', () => {
      say(`Lost the queue at ${address.shown}. Waiting for it.`);
      redis.once('ready', () => {
        say('The queue is back.');
        sayIfLost();
      });
    });
  sayIfLost();
  return worker.on('error', ignore);
}

async function leave(worker: Worker): Promise<void> {
  const idle = worker.pause().catch(ignore);
  const idleWithin = (ms: number) => Promise.race([idle, sleep(ms, undefined, { ref: false })]);
  await idleWithin(MAX_LEAVING_MS);
  worker.cancelAllJobs();
  await idleWithin(GIVING_BACK_MS);
  await worker.close(true);
}

/** Makes visits for any crawl on the queue until it is asked to leave, and returns how many. */
export async function work(options: WorkOptions): Promise<number> {
  const { address, name, capacity, say } = options;
  const redis = await connectPatiently(options);
  if (!redis) return 0;
  const said = new Set<string>();
  const sayOnce = (message: string) => said.has(message) || (said.add(message) && say(message));
  const broken = new AbortController();
  const ending = AbortSignal.any([options.signal, broken.signal]);

  const id = randomUUID();
  const roster = new Roster(redis, { id, role: 'worker', name, version: CLUSTER_VERSION, capacity });
  const runner = new AssignmentRunner(redis, {
    ...options,
    worker: id,
    roster,
    onGuarded: () => sayOnce('Refused a private address, because this worker was not given --allow-private.'),
    onBroken: (error) => broken.abort(error),
  });
  const worker = joinQueue(redis, runner, options);
  roster.joined().then(() => say(`Ready for ${capacity} visits at once from ${address.shown}.`), ignore);

  const lookAtCrawls = async () => {
    const { underWay } = runner;
    const members = await roster.members();
    // A crawl that has left may go on by itself, where no lock keeps it from a host.
    const present = new Set(members.map(({ id }) => id));
    for (const { id, crawl } of underWay) if (!present.has(crawl)) worker.cancelJob(id);
    for (const { role, version } of members) {
      if (role !== 'crawl' || version === CLUSTER_VERSION) continue;
      sayOnce(
        `A crawl runs Parea ${version} and refuses this worker, which runs ${CLUSTER_VERSION}. Install the same on both.`,
      );
    }
  };
  while (!ending.aborted) {
    if (redis.status === 'ready') lookAtCrawls().catch(ignore);
    await sleep(LOOK_EVERY_MS, undefined, { signal: ending }).catch(ignore);
  }

  say('Leaving, once the visits under way are done.');
  await leave(worker);
  await roster.leave();
  redis.disconnect();
  broken.signal.throwIfAborted();
  return runner.visits;
}
