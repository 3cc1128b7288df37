import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { findBrowser } from '../core/browser/installed.mjs';
import { club, MEMBERS } from '../core/browser/testing/club.ts';
import { startSite } from '../core/visit/testing/server.ts';
import { test as base, expect } from './support/cluster.ts';

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    base.skip(!findBrowser(), 'no Chrome, Chromium or Edge was found; PAREA_BROWSER names one');
    const site = await startSite(club);
    await use(site);
    await site.close();
  },
});

const crawlOf = (site, ...more) => ['crawl', site.origin, '--project', 'p', '--allow-private', '--delay', '0', ...more];

test('a site says what it lacks, and the app draws it once that is there', async ({ parea, home, openApp, site }) => {
  const without = await parea.run(crawlOf(site), { env: { PAREA_BROWSER: join(home, 'none') } });
  expect(without.stderr).toContain('Chrome, Edge or Chromium');
  expect(site.paths()).not.toContain('/app.js');

  const app = await openApp(join(home, 'p'));
  await app.getByRole('button', { name: 'Try again' }).click();
  await expect.poll(() => site.paths(), { timeout: 60_000 }).toContain('/api/members');
});

test('--no-browser runs no script', async ({ parea, site }) => {
  expect((await parea.run(crawlOf(site, '--no-browser'))).stderr).toContain('--browser');
  expect(site.paths()).toEqual(['/robots.txt', '/']);
});

test('a worker draws pages for a crawl that has no browser', async ({ parea, home, redis, site }) => {
  parea.start(['worker', '--queue', redis.address, '--allow-private']);
  const env = { PAREA_BROWSER: join(home, 'none') };
  expect((await parea.run(crawlOf(site, '--queue', redis.address, '--max-pages', '2'), { env })).code).toBe(0);
  await parea.run(['export', '--project', 'p', '--format', 'csv', '--out', 'csv']);
  const edges = await readFile(join(home, 'csv', 'edges.csv'), 'utf8');
  expect(edges.trim().split('\n').slice(1)).toHaveLength(MEMBERS.length - 1);
});
