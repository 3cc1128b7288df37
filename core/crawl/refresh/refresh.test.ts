import { expect, test } from 'vitest';
import { answer, linksTo } from '../../visit/testing/server.ts';
import { serve } from '../../visit/testing/site.ts';
import { openHarvest } from '../testing/harvest.ts';
import { mostUrgent } from './schedules.ts';

test('a refresh asks conditionally, keeps old versions and follows new links, even at the page limit', async () => {
  const same = (response, { headers }) =>
    (headers['if-none-match'] === '"1"' ? answer(304) : answer(200, { etag: '"1"' }, 'same'))(response);
  const pages = { '/': linksTo('/same', '/going'), '/same': same, '/going': 'here', '/new': 'new' };
  const site = await serve(pages);
  const { crawl, project, outcomeOf } = await openHarvest();
  await crawl([`${site.origin}/`], { maxPages: 3 });
  Object.assign(pages, { '/': linksTo('/same', '/new'), '/going': undefined });
  await crawl([], {}, { refresh: { schedule: 'uniform', pages: null } });
  const checks = project.database.rows(
    `SELECT http_status, revisits, changes, (SELECT count(*) FROM versions WHERE page_id = pages.id)
     FROM checks JOIN pages ON id = page_id ORDER BY url`,
  );
  expect(checks).toEqual([
    [200, 1, 1, 2],
    [404, 0, 0, 1],
    [200, 1, 0, 1],
  ]);
  expect(site.requests.findLast(({ path }) => path === '/same').headers['if-none-match']).toBe('"1"');
  await crawl([], { maxPages: null });
  expect([outcomeOf(`${site.origin}/going`), outcomeOf(`${site.origin}/new`)]).toEqual(['gone', 'fetched']);
});

test.each([
  ['uniform', 'still'],
  ['proportional', 'restless'],
  ['freshness', 'moderate'],
])('%s goes first to the %s page', (schedule, name) => {
  const pages = [
    { name: 'still', firstAt: 0, lastAt: 99, revisits: 99, changes: 0 },
    { name: 'moderate', firstAt: 0, lastAt: 100, revisits: 100, changes: 15 },
    { name: 'restless', firstAt: 0, lastAt: 100, revisits: 100, changes: 100 },
  ];
  expect(mostUrgent(pages, schedule, 110, 1)[0].name).toBe(name);
});
