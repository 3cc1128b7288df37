import { randomUUID } from 'node:crypto';
import { Queue } from 'bullmq';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { parseQueueAddress } from './address.ts';
import { AssignmentRunner } from './assignment-runner.ts';
import { connect, PREFIX } from './connection.ts';
import { Coordinator } from './coordinator.ts';
import { HostLocks, repliesOf } from './host-locks.ts';
import { Inbox } from './inbox.ts';
import { Roster } from './roster.ts';
import { NO_REDIS, REDIS_SERVER } from './testing/installed.ts';
import { startRedis } from './testing/redis.ts';
import { work } from './work.ts';

const JOB = { url: 'https://a.example/', wants: 'page', userAgent: 'Parea', allowPrivate: false };
const GONE = { outcome: 'unread', reason: 'gone', status: 404, waitMs: null };
const NEVER = new AbortController().signal;
const soon = (read) => expect.poll(read, { timeout: 30_000 });

let server: Awaited<ReturnType<typeof startRedis>>;
let address: ReturnType<typeof parseQueueAddress>;
let redis: Awaited<ReturnType<typeof connect>>;

beforeEach(async ({ skip }) => {
  skip(!REDIS_SERVER, NO_REDIS);
  server = await startRedis();
  address = parseQueueAddress(server.address);
  redis = await connect(address);
  onTestFinished(() => server.stop());
  onTestFinished(() => redis.disconnect());
});

async function coordinate() {
  const coordinator = await Coordinator.join(address, () => {});
  onTestFinished(() => coordinator.leave());
  return coordinator;
}

function startWorker(visit) {
  const [leaving, say] = [new AbortController(), vi.fn()];
  const options = { address, name: 'Σπίτι 1', capacity: 2, allowPrivate: false, visitor: { visit }, say };
  const ended = work({ ...options, signal: leaving.signal }).catch((error) => error);
  onTestFinished(async () => {
    leaving.abort();
    await ended;
  });
  return { ended, say };
}

const newAssignment = (job = JOB) => ({ id: randomUUID(), crawl: randomUUID(), host: 'a.example', delayMs: 0, job });

test('a job that comes twice is visited once, and one that was given up is never visited', async () => {
  const [locks, visit] = [new HostLocks(redis), vi.fn(async () => GONE)];
  const runner = new AssignmentRunner(redis, { worker: 'w', visitor: { visit }, allowPrivate: false });
  const [twice, withdrawn] = [newAssignment(), newAssignment()];
  await locks.offer(twice);
  await runner.take(twice, NEVER);
  await runner.take(twice, NEVER);
  expect(await locks.offer(withdrawn)).toBe(true);
  expect(await redis.pttl('parea:lock:a.example')).toBeGreaterThan(0);
  await locks.withdraw(withdrawn);
  await runner.take(withdrawn, NEVER);
  expect(visit).toHaveBeenCalledTimes(1);
  expect(await redis.llen(repliesOf(twice.crawl))).toBe(1);
});

test('of a reply that arrives twice among rubbish, the first counts', async () => {
  const inbox = new Inbox(redis, 'crawl');
  onTestFinished(() => inbox.close());
  const replies = [inbox.expect('a'), inbox.expect('b')];
  const reply = (id, worker) => JSON.stringify({ id, says: 'visited', worker, result: GONE });
  await redis.rpush(repliesOf('crawl'), '{', reply('a', 'first'), reply('a', 'second'), '7', reply('b', 'third'));
  expect(await Promise.all(replies)).toMatchObject([{ worker: 'first' }, { worker: 'third' }]);
});

test('a stopped visit leaves no job for a later worker', async () => {
  const stopping = new AbortController();
  const visit = (await coordinate()).visit(JOB, stopping.signal);
  const leftovers = async () => [...(await redis.keys('*:lock:*')), ...(await redis.keys('*:wait'))];
  await soon(leftovers).toHaveLength(2);
  stopping.abort();
  await expect(visit).rejects.toBe(stopping.signal.reason);
  await soon(leftovers).toEqual([]);
});

test('a crawl has left only when the workers have ended its requests', async () => {
  const signals = [];
  startWorker((_job, signal) => {
    signals.push(signal);
    return new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
  });
  const [coordinator, stop] = [await coordinate(), new AbortController()];
  const visit = coordinator.visit(JOB, stop.signal).catch(() => 'stopped');
  await soon(() => signals.length).toBeGreaterThan(0);
  stop.abort();
  expect(await visit).toBe('stopped');
  await coordinator.leave();
  expect(signals.at(-1).aborted).toBe(true);
});

test('a bad job and a bad result are refused, naming the worker', async () => {
  const visit = vi.fn(async () => ({ ...GONE, reason: 'whim' }));
  startWorker(visit);
  const coordinator = await coordinate();
  await soon(() => coordinator.capacity).toBe(2);
  await expect(coordinator.visit({ ...JOB, url: 'ftp://a.example/' }, NEVER)).rejects.toThrow('could not read a job');
  expect(visit).not.toHaveBeenCalled();
  await expect(coordinator.visit(JOB, NEVER)).rejects.toThrow('"Σπίτι 1" is malformed at "reason"');
});

test('a broken worker gives its visit back and ends', async () => {
  const broken = startWorker(() => Promise.reject(new Error('no word list')));
  const result = (await coordinate()).visit(JOB, NEVER);
  expect(await broken.ended).toMatchObject({ message: 'no word list' });
  startWorker(async () => GONE);
  expect(await result).toEqual(GONE);
});

test('BullMQ’s list of workers gives back each member’s name, database and idle time', async () => {
  const elsewhere = await connect(parseQueueAddress(`${server.address}/1`));
  onTestFinished(() => elsewhere.disconnect());
  const member = { id: 'here', role: 'worker', name: 'Σπίτι: 1 = α', version: '0.1.0', capacity: 8 };
  const rosters = [new Roster(redis, member), new Roster(elsewhere, { ...member, id: 'elsewhere' })];
  for (const roster of rosters) {
    onTestFinished(() => roster.leave());
    await roster.joined();
  }
  expect(await rosters[0].members()).toEqual([{ ...member, isSilent: false }]);
  const queue = new Queue('roster', { connection: redis, prefix: PREFIX });
  onTestFinished(() => queue.close());
  expect((await queue.getWorkers())[0].idle).toMatch(/^\d+$/);
});

test('both ends point out another version, and it is given no visit', async () => {
  for (const role of ['worker', 'crawl']) {
    const roster = new Roster(redis, { id: role, role, name: 'old', version: '0.0.1', capacity: 8 });
    onTestFinished(() => roster.leave());
    await roster.joined();
  }
  const coordinator = await coordinate();
  expect(coordinator).toMatchObject({
    capacity: 0,
    status: { state: 'no-workers', workers: [{ name: 'old', version: '0.0.1', state: 'another-version' }] },
  });
  const { say } = startWorker(async () => GONE);
  await soon(() => say.mock.calls.join()).toContain('A crawl runs Parea 0.0.1 and refuses this worker');
});

test('a database that the server lacks is refused, and not swapped for the first', async () => {
  await expect(connect(parseQueueAddress(`${server.address}/99`))).rejects.toMatchObject({ code: 'queue-refused' });
});

test('a drawn page asks another host only while no assignment holds it, and lets it rest afterwards', async () => {
  const [locks, assignment, request] = [
    new HostLocks(redis),
    newAssignment(),
    vi.fn(async () => locks.offer(newAssignment())),
  ];
  await locks.offer(assignment);
  const asking = locks.hold({ ...assignment, delayMs: 60_000 }, request, NEVER);
  await redis.ping();
  expect(request).not.toHaveBeenCalled();
  await locks.withdraw(assignment);
  expect(await asking).toBe(false);
  expect(await locks.offer(newAssignment())).toBe(false);
});
