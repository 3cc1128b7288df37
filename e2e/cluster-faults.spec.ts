import { DELAY_MS, expect, expectToSay, PEOPLE, test } from './support/cluster.ts';

const VISITS_EACH = PEOPLE + 1;

test('a killed worker’s visit is taken over, and one that is asked to leave finishes its own', async ({
  cluster,
  sites,
}) => {
  const [site] = sites;
  const doomed = await cluster.worker('doomed');
  const first = site.hold('/1');
  const crawl = cluster.crawl();
  await first;
  const leaver = await cluster.worker('leaver');
  const second = site.hold('/1');
  await doomed.stop('SIGKILL');
  const answerAgain = await second;
  // It was taken over as stalled, and did not wait for its lock to expire.
  const [lost, again] = site.exchanges.slice(-2);
  expect(again.beganAt - lost.endedAt).toBeLessThan(30_000);

  const last = site.hold('/4');
  answerAgain();
  const answer = await last;
  const left = leaver.stop('SIGTERM');
  await expectToSay(leaver, 'Leaving');
  answer();
  expect(await left).toMatchObject({ code: 0, stdout: expect.stringMatching(/^[1-9]\d* visits?\n$/) });

  await cluster.worker('latecomer');
  const { code, stderr } = await crawl.ended;
  expect(code).toBe(0);
  expect(stderr).toContain('The worker doomed has left.');
  expect(site.timesAsked('/1')).toBe(2);
  expect(site.exchanges).toHaveLength(VISITS_EACH + 1);
  for (const one of sites) one.expectPolite();
  await cluster.expectSameAsLocal('spread');
});

test('a frozen worker’s host is left alone while its request may be open', async ({ cluster, sites, redis }) => {
  test.skip(process.platform === 'win32', 'Windows cannot freeze a process with a signal');
  const [site] = sites;
  const frozen = await cluster.worker('frozen');
  const asked = site.hold('/1');
  const crawl = cluster.crawl();
  const answer = await asked;
  await cluster.worker('awake');
  frozen.child.kill('SIGSTOP');
  // Until BullMQ has handed the stalled job to the other worker, and that one is done with it.
  const [, id] = /^(\S+) /.exec(await redis.ask('GET', `parea:lock:${site.name}`));
  await expect.poll(() => redis.ask('KEYS', `*${id}`), { intervals: [200] }).toEqual([]);
  await new Promise((resolve) => setTimeout(resolve, 4 * DELAY_MS));
  expect(site.timesAsked('/1')).toBe(1);

  answer();
  frozen.child.kill('SIGCONT');
  expect((await crawl.ended).code).toBe(0);
  for (const one of sites) one.expectPolite();
  await cluster.expectSameAsLocal('spread');
});

test('Redis restarting empty, and then the crawl being killed, lose nothing', async ({ cluster, sites, redis }) => {
  const [site] = sites;
  const worker = await cluster.worker('only');
  const first = site.hold('/1');
  const crawl = cluster.crawl();
  await first;
  const second = site.hold('/1');
  await redis.stop();
  await expectToSay(crawl, `The queue at ${redis.address} cannot be reached`);
  await expectToSay(worker, 'Lost the queue');
  await redis.start();

  // The dead crawl's request is left open, and must have ended before the next one's begins.
  const answer = await second;
  await crawl.stop('SIGKILL');
  const next = cluster.crawl();
  await expectToSay(next, 'The worker only is ready.');
  await new Promise((resolve) => setTimeout(resolve, 4 * DELAY_MS));
  answer();
  expect((await next.ended).code).toBe(0);
  for (const one of sites) one.expectPolite();

  const [orphaned, ...others] = await redis.ask('KEYS', 'parea:replies:*');
  expect(others).toEqual([]);
  expect(await redis.ask('PTTL', orphaned)).toBeGreaterThan(0);
  await cluster.expectSameAsLocal('spread');
});
