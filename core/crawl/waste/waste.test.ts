import { expect, test } from 'vitest';
import { normaliseUrl } from '../../url/normalise.ts';
import { linksTo } from '../../visit/testing/server.ts';
import { serve } from '../../visit/testing/site.ts';
import { openHarvest } from '../testing/harvest.ts';
import { looksEndless } from './endless.ts';
import { MAX_BARREN_VIEWS } from './traps.ts';

const wordOf = (number) => number.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit]);
const prose = (from, words) => Array.from({ length: words }, (_, index) => wordOf(from + index)).join(' ');
const next = (path) => `<a href="${path}">next</a>`;

test('an endless calendar is cut off, and a long chain of distinct pages is not', async () => {
  const site = await serve((path) => {
    const number = Number(path.split(/[/=]/).at(-1));
    if (path.startsWith('/calendar')) return `No events in month ${number} ${next(`/calendar?month=${number + 1}`)}`;
    if (path.startsWith('/day/')) return prose(number * 9, 9) + (number < 60 ? next(`/day/${number + 1}`) : '');
    if (path.startsWith('/item/')) return `Item ${number} ${number < 60 ? next(`/item/${number + 1}`) : ''}`;
    return path === '/' ? linksTo('/calendar?month=1', '/day/1', '/item/1') : undefined;
  });
  const { crawl, outcomeOf } = await openHarvest();
  expect(await crawl([`${site.origin}/`])).toMatchObject({ pages: 1 + 60 + 60 + MAX_BARREN_VIEWS + 1, skipped: 1 });
  expect(outcomeOf(`${site.origin}/calendar?month=${MAX_BARREN_VIEWS + 2}`)).toBe('trap');
});

test('a fresh session id on every link makes no new page, and a site stops at its cap', async () => {
  let visits = 0;
  const sid = () => `sid=${'a'.repeat(20)}${visits++}`;
  const site = await serve((path) =>
    path === '/robots.txt' ? '' : linksTo(...[1, 2, 3, 4].map((n) => `/p${n}?${sid()}`)),
  );
  const { crawl, siteReport } = await openHarvest();
  expect(await crawl([`${site.origin}/`], { maxPagesPerSite: 3 })).toMatchObject({ pages: 3, skipped: 2 });
  expect(siteReport('').shortfall.cause).toBe('site-cap');
  expect(await crawl([], { maxPagesPerSite: 99 })).toMatchObject({ pages: 5, skipped: 0 });
});

test('exact and near copies point at their original, and half the same is no copy', async () => {
  const site = await serve({
    '/': linksTo('/a', '/exact', '/near', '/half'),
    '/a': prose(0, 400),
    '/exact': prose(0, 400),
    '/near': `${prose(0, 400)} printed today`,
    '/half': prose(200, 400),
  });
  const { crawl, project } = await openHarvest();
  await crawl([`${site.origin}/`]);
  const copies = project.database.rows(
    `SELECT url, (SELECT url FROM pages WHERE version_id = copy_of) FROM pages JOIN versions ON versions.id = version_id
     WHERE copy_of ORDER BY url`,
  );
  expect(copies).toEqual(['/exact', '/near'].map((path) => [site.origin + path, `${site.origin}/a`]));
});

test.each([
  ['/a/b/a/b/a/b/a/b', true],
  [`/${'x'.repeat(1_000)}`, true],
  ['/?a=1&a=1&a=1&a=1', true],
  ['/2011/11/11/11/11', false],
  [`/${'καλημέρα-'.repeat(30)}`, false],
])('address %# is endless or not', (path, isEndless) => {
  expect(looksEndless(normaliseUrl(path, 'https://a.example'), 'link')).toBe(isEndless);
});

test('a blog is one blog under every country domain', () => {
  for (const ending of ['gr', 'com.cy', 'co.uk', 'com']) {
    expect(normaliseUrl(`https://meli.blogspot.${ending}/p`)).toBe('https://meli.blogspot.com/p');
  }
});
