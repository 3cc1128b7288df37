import { gzipSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';
import { MAX_BODY_BYTES } from '../visit/http/fetcher.ts';
import { LocalVisitor } from '../visit/local-visitor.ts';
import { answer, linksTo, redirect } from '../visit/testing/server.ts';
import { serve } from '../visit/testing/site.ts';
import { MAX_ATTEMPTS } from './run/retry-policy.ts';
import { openHarvest, READ_HERE } from './testing/harvest.ts';

const HTML = { 'content-type': 'text/html' };
const SOON = { timeout: 20_000, interval: 10 };

function gapsOf({ requests }) {
  return requests.slice(1).map(({ at }, index) => at - requests[index].at);
}

function inTurn(...handlers) {
  return (response) => (handlers.length > 1 ? handlers.shift() : handlers[0])(response);
}

test('a lying server costs only its own bad pages, each with its reason', async () => {
  const bomb = gzipSync(Buffer.alloc(MAX_BODY_BYTES * 2));
  const faults = {
    '/reset': [(response) => response.socket.resetAndDestroy(), 'broken-response'],
    '/short': [
      (response) => response.writeHead(200, { 'content-length': 99 }).write('<p>', () => response.destroy()),
      'broken-response',
    ],
    '/bomb': [answer(200, { ...HTML, 'content-encoding': 'gzip' }, bomb), 'too-large'],
    '/not-gzip': [answer(200, { ...HTML, 'content-encoding': 'gzip' }, 'plain'), 'broken-response'],
    '/huge': [(response) => response.writeHead(200, { 'content-length': 2 ** 40 }).write('<p>'), 'too-large'],
    '/endless': [answer(200, HTML, Buffer.alloc(MAX_BODY_BYTES + 1)), 'too-large'],
    '/image': [answer(200, { 'content-type': 'image/png' }, 'PNG'), 'not-a-document'],
    '/binary': [answer(200, HTML, Buffer.from([0, 255, 1, 254])), 'fetched'],
    '/self': [redirect('/self'), 'bad-redirect'],
    '/ping': [redirect('/pong'), 'redirected'],
    '/file': [redirect('file:///nothing'), 'bad-redirect'],
    '/error': [answer(500), 'server-error'],
    '/flaky': [inTurn(answer(500), answer(200, HTML, 'well')), 'fetched'],
    '/closed': [answer(401), 'refused'],
    '/gone': [answer(410), 'gone'],
  };
  const site = await serve((path) => {
    if (path === '/') return linksTo(...Object.keys(faults), '/on/0');
    if (path.startsWith('/on/')) return redirect(`/on/${Number(path.slice(4)) + 1}`);
    return path === '/pong' ? redirect('/ping') : faults[path]?.[0];
  });
  const { crawl, outcomeOf } = await openHarvest();
  expect(await crawl([`${site.origin}/`])).toMatchObject({ phase: 'finished', queued: 0 });
  for (const [path, [, outcome]] of Object.entries(faults))
    expect([path, outcomeOf(site.origin + path)]).toEqual([path, outcome]);
  expect([outcomeOf(`${site.origin}/pong`), outcomeOf(`${site.origin}/on/10`)]).toEqual([
    'bad-redirect',
    'bad-redirect',
  ]);
  expect(site.paths().filter((path) => path === '/error')).toHaveLength(MAX_ATTEMPTS);
  expect(site.paths().filter((path) => path === '/closed')).toHaveLength(1);
});

test('a host that stalls holds up no other, and a pause leaves its page queued', async () => {
  const slow = await serve({ '/': () => {} });
  const quick = await serve({ '/': linksTo('/a', '/b'), '/a': 'a', '/b': 'b' });
  const { start, harvest } = await openHarvest();
  await start([`${slow.origin}/`, `${quick.origin}/`]);
  await vi.waitFor(() => expect(harvest.status().pages).toBe(3), SOON);
  await harvest.pause();
  expect(harvest.status()).toMatchObject({ phase: 'paused', queued: 1, failed: 0 });
});

test.each([429, 503])('a %i pauses the whole host for as long as Retry-After says', async (status) => {
  const site = await serve({
    '/': linksTo('/a', '/b'),
    '/a': inTurn(answer(status, { 'retry-after': '0.4' }), answer(200, HTML, 'a')),
    '/b': 'b',
  });
  const { crawl } = await openHarvest();
  expect(await crawl([`${site.origin}/`])).toMatchObject({ pages: 3, failed: 0 });
  expect(gapsOf(site)[site.paths().indexOf('/a')]).toBeGreaterThanOrEqual(399);
});

test('a very long wait ends the run, and holds in the next process too', async () => {
  const site = await serve({ '/': answer(429, { 'retry-after': '86400' }) });
  const first = await openHarvest();
  await first.crawl([`${site.origin}/`]);
  expect(first.siteReport('')).toMatchObject({ state: 'waiting', reason: 'busy' });
  await first.project.close();
  const second = await openHarvest({ folder: first.project.folder });
  expect(await second.crawl([])).toMatchObject({ failed: 1 });
  expect(site.paths()).toEqual(['/robots.txt', '/']);
});

test('a robots.txt that fails forbids everything, until a later run can read it', async () => {
  const pages = { '/robots.txt': answer(500), '/': 'home' };
  const site = await serve(pages);
  const { crawl, siteReport } = await openHarvest();
  await crawl([`${site.origin}/`]);
  expect(new Set(site.paths())).toEqual(new Set(['/robots.txt']));
  expect(siteReport('')).toMatchObject({ state: 'blocked', shortfall: { reason: 'robots-unreachable' } });
  pages['/robots.txt'] = answer(403);
  expect(await crawl([])).toMatchObject({ pages: 1, failed: 0 });
});

test('robots.txt is followed to another host, and obeyed at every hop with its Crawl-delay', async () => {
  const rules = 'User-agent: *\nDisallow: /\n\nUser-agent: parea\nCrawl-delay: 0.1\nDisallow: /%7Eu\nDisallow: /μέλη';
  const other = await serve({ '/rules': rules });
  const site = await serve({
    '/robots.txt': redirect(`${other.origin}/rules`),
    '/': linksTo('/door', '/μέλη/1'),
    '/door': redirect('/~u/secret'),
  });
  const { crawl, outcomeOf } = await openHarvest();
  await crawl([`${site.origin}/`], { contact: 'Μαρία (maria@example.org)' });
  expect(site.paths()).toEqual(['/robots.txt', '/', '/door']);
  expect(outcomeOf(`${site.origin}/~u/secret`)).toBe('robots');
  expect(Math.min(...gapsOf(site))).toBeGreaterThanOrEqual(99);
  expect(site.requests[0].headers['user-agent']).toMatch(/^Parea\/.*maria@example\.org/);
});

test('a lost network fails nothing, and the crawl goes on when it is back', async () => {
  const site = await serve({ '/': linksTo('/a', '/b'), '/a': 'a', '/b': 'b' });
  const local = new LocalVisitor(READ_HERE);
  const lost = { outcome: 'unread', reason: 'dns', status: null, waitMs: null };
  let isBack = false;
  const visit = async (job, signal) => (isBack || site.requests.length < 2 ? local.visit(job, signal) : lost);
  const { start, harvest } = await openHarvest({ visitor: { capacity: 4, visit, close: () => local.close() } });
  await start([`${site.origin}/`]);
  await vi.waitFor(() => expect(harvest.status()).toMatchObject({ phase: 'offline', queued: 2, failed: 0 }), SOON);
  isBack = true;
  await harvest.ended();
  expect(harvest.status()).toMatchObject({ phase: 'finished', pages: 3, failed: 0 });
});

test('a name that never resolved fails, and the crawl ends', async () => {
  const lookup = (_name, _options, callback) => callback(Object.assign(new Error('none'), { code: 'ENOTFOUND' }));
  const { crawl, siteReport } = await openHarvest({ fetcher: { lookup } });
  expect(await crawl(['https://nowhere.example/'])).toMatchObject({ phase: 'finished', failed: 1 });
  expect(siteReport('')).toMatchObject({ state: 'blocked', shortfall: { reason: 'dns' } });
});

test('near its size limit a project warns, then pauses with everything saved', async () => {
  const site = await serve((path) => linksTo(...Array.from({ length: 200 }, (_, n) => `${path}x${n}`)));
  const { crawl, project } = await openHarvest({ maxDatabaseBytes: 400_000 });
  const status = await crawl([`${site.origin}/p`]);
  expect(status).toMatchObject({ phase: 'paused', cause: 'database-full', nearlyFull: true });
  await project.close();
  const { harvest } = await openHarvest({ folder: project.folder });
  expect(harvest.status()).toMatchObject({ phase: 'stopped', pages: status.pages, queued: status.queued });
});

test('a visitor that fails pauses the crawl with its message', async () => {
  const visitor = { capacity: 1, visit: () => Promise.reject(new Error('The queue is gone.')), async close() {} };
  const { crawl } = await openHarvest({ visitor });
  const paused = { phase: 'paused', cause: 'error', error: { message: 'The queue is gone.' }, queued: 1 };
  expect(await crawl(['https://any.example/'])).toMatchObject(paused);
});
