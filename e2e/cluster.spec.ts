import { execFileSync } from 'node:child_process';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { NO_REDIS, REDIS_SERVER } from '../core/cluster/testing/installed.ts';
import { freePort, startRedis } from '../core/cluster/testing/redis.ts';
import { findOnPath } from '../scripts/launch/programs.mjs';
import { expect, expectToSay, PEOPLE, test } from './support/cluster.ts';

test('two projects wait for workers, share them politely, and leave nothing in Redis', async ({
  cluster,
  sites,
  redis,
}) => {
  const crawls = [cluster.crawl('one'), cluster.crawl('two')];
  for (const crawl of crawls) await expectToSay(crawl, `No worker is ready. Waiting for one`);
  expect(sites[0].exchanges).toEqual([]);
  await Promise.all([cluster.worker('first'), cluster.worker('second')]);
  for (const crawl of crawls) expect((await crawl.ended).code).toBe(0);

  for (const site of sites) {
    expect(site.exchanges).toHaveLength(crawls.length * (PEOPLE + 1));
    site.expectPolite();
  }
  const bookkeeping = /:(id|meta|events|marker|stalled|stalled-check)$/;
  await expect.poll(async () => (await redis.ask('KEYS', '*')).filter((key) => !bookkeeping.test(key))).toEqual([]);
  await cluster.expectSameAsLocal('one', 'two');
});

test('a worker keeps its own address guard, whatever the crawl allows', async ({ cluster, sites }) => {
  const worker = await cluster.worker('guarded', []);
  const { stdout, stderr } = await cluster.crawl().ended;
  expect(stdout).toContain('0 pages');
  expect(stderr).toContain('--allow-private');
  expect(worker.output.stderr).toContain('Refused a private address');
  expect(sites.flatMap(({ exchanges }) => exchanges)).toEqual([]);
});

test('a wrong or dead address is explained without its password', async ({ parea }) => {
  const port = await freePort();
  const crawl = (queue) => parea.run(['crawl', `http://127.0.0.1:${port}/`, '--project', 'p', '--queue', queue]);
  const [dead, wrong] = await Promise.all([crawl(`redis://:sesame@127.0.0.1:${port}`), crawl('redis:/:sesame@x')]);
  expect(dead).toMatchObject({ code: 1, stderr: expect.stringContaining(`127.0.0.1:${port} cannot be reached`) });
  expect(wrong).toMatchObject({ code: 2, stderr: expect.stringContaining('must look like redis://') });
  expect(dead.stderr + wrong.stderr).not.toContain('sesame');
});

test('TLS and passwords work, and no password is printed or stored', async ({ parea, home, sites }) => {
  test.skip(!REDIS_SERVER, NO_REDIS);
  test.skip(!findOnPath('openssl'), 'openssl is not on the PATH to make a certificate; apt install openssl');
  const [key, certificate] = [join(home, 'key.pem'), join(home, 'certificate.pem')];
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -addext'.split(' ');
  const names = 'subjectAltName=IP:127.0.0.1';
  execFileSync('openssl', [...request, names, '-keyout', key, '-out', certificate], { stdio: 'ignore' });
  const password = 'sesame/#@1';
  const redis = await startRedis((port) => [
    ...['--port', '0', '--tls-port', port, '--tls-auth-clients', 'no', '--requirepass', password],
    ...['--tls-key-file', key, '--tls-cert-file', certificate],
  ]);
  try {
    const queue = (secret) => ['--queue', `rediss://${secret}127.0.0.1:${redis.port}/3`, '--allow-private'];
    const env = { NODE_EXTRA_CA_CERTS: certificate };
    const worker = parea.start(['worker', ...queue('')], { env: { ...env, PAREA_QUEUE_PASSWORD: password } });
    const outcomes = await Promise.all([
      parea.run(['crawl', sites[0].seed, '--project', 'p', '--delay', '0', ...queue(`:${password}@`)], { env }),
      parea.run(['worker', ...queue(':sesame-wrong@')], { env }),
      parea.run(['worker', ...queue(`:${password}@`)]),
    ]);
    expect(outcomes).toMatchObject([
      { code: 0, stdout: expect.stringContaining(`${PEOPLE} pages`) },
      { code: 1, stderr: expect.stringContaining('needs another password') },
      { code: 1, stderr: expect.stringContaining('NODE_EXTRA_CA_CERTS') },
    ]);
    expect(JSON.stringify([outcomes, await worker.stop()])).not.toContain('sesame');
    for (const file of await readdir(home, { recursive: true, withFileTypes: true })) {
      if (file.isFile()) expect(await readFile(join(file.parentPath, file.name), 'latin1')).not.toContain('sesame');
    }
  } finally {
    await redis.stop();
  }
});
