import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { appendDecision, setUndone } from '../store/decisions/decisions.ts';
import { removedPages } from '../store/decisions/removed.ts';
import { rememberErased, tokenAt } from '../store/erasure/erased.ts';
import { outsideSites } from '../store/harvest/site-links.ts';
import { answer, linksTo, redirect } from '../visit/testing/server.ts';
import { serve } from '../visit/testing/site.ts';
import { openHarvest, profile } from './testing/harvest.ts';

/** Anna, on the seed's site, knows Babis, who knows Chara, each on a site of their own. */
async function threeSites() {
  const far = await serve({ '/': profile('Χαρά Νικολάου') });
  const near = await serve({ '/': profile('Μπάμπης Ιωάννου', `${far.origin}/`) + linksTo('/post'), '/post': 'A post' });
  const shop = await serve({ '/': 'A shop' });
  const home = await serve({ '/': profile('Άννα Παππά', `${near.origin}/`) + linksTo(`${shop.origin}/`) });
  return { home, near, far, shop, seeds: [`${home.origin}/`] };
}

test.each([
  [{ scope: 'sites' }, 1],
  [{}, 2],
  [{ hops: 2 }, 3],
  [{ scope: 'all' }, 5],
  [{ scope: 'all', maxDepth: 1 }, 3],
  [{ scope: 'all', maxPages: 2 }, 2],
])('%o fetches %i pages, and a wider round adds the rest with none twice', async (settings, pages) => {
  const { seeds, ...sites } = await threeSites();
  const { crawl } = await openHarvest();
  expect(await crawl(seeds, settings)).toMatchObject({ pages, phase: 'finished' });
  expect(await crawl(seeds, { scope: 'all', maxDepth: null, maxPages: null })).toMatchObject({ pages: 5, queued: 0 });
  expect(Object.values(sites).flatMap((site) => site.paths().filter((path) => path !== '/robots.txt'))).toHaveLength(5);
});

test('a site that is let in is crawled whole, and its people are followed', async () => {
  const { seeds, near, far, shop } = await threeSites();
  const { crawl, project, outcomeOf } = await openHarvest();
  await crawl(seeds);
  expect(
    outsideSites(project.database, 9)
      .map(({ site }) => site)
      .sort(),
  ).toEqual([near.name, far.name, shop.name].sort());
  await crawl([], {}, { letIn: [near.name] });
  expect([outcomeOf(`${near.origin}/post`), outcomeOf(`${far.origin}/`)]).toEqual(['fetched', 'fetched']);
  expect(outsideSites(project.database, 9)).toMatchObject([{ site: shop.name, linkingSites: 1 }]);
});

test.each([{ hops: 2 }, { scope: 'all' }])(
  'removing a site takes what it brought in, with undo: %o',
  async (settings) => {
    const { seeds, near, far } = await threeSites();
    const { crawl, project, harvest, siteReport } = await openHarvest();
    const before = await crawl(seeds, settings);
    const decision = { kind: 'remove-site', site: near.name };
    const { id } = project.write((writer) => appendDecision(writer, decision, 0));
    project.emit('decided', decision);
    const urlOf = (pageId) => project.database.value('SELECT url FROM pages WHERE id = ?', [pageId]);
    const removed = [`${near.origin}/`, `${near.origin}/post`, `${far.origin}/`];
    expect([...removedPages(project.database)].map(urlOf).sort()).toEqual(removed.sort());
    expect([harvest.status().accounts, await harvest.ties()]).toEqual([2, 1]);
    expect([siteReport(near.name).state, siteReport(far.name)]).toEqual(['removed', undefined]);
    project.write((writer) => setUndone(writer, id, true));
    project.emit('decided', decision);
    expect({ ...harvest.status(), ties: await harvest.ties() }).toEqual(before);
  },
);

test('a seed that redirects takes its scope along, and any other redirect does not', async () => {
  const outside = await serve({ '/': 'outside' });
  const moved = await serve({ '/': linksTo('/a', '/out'), '/a': 'a', '/out': redirect(`${outside.origin}/`) });
  const old = await serve({ '/': redirect(`${moved.origin}/`) });
  const { crawl, outcomeOf } = await openHarvest();
  await crawl([`${old.origin}/`], { scope: 'sites' });
  expect([outcomeOf(`${moved.origin}/a`), outcomeOf(`${outside.origin}/`)]).toEqual(['fetched', 'out-of-scope']);
  expect(outside.requests).toEqual([]);
});

test('nofollow is obeyed in a link, a page and a header, and noindex is kept', async () => {
  const site = await serve({
    '/': `<a rel="nofollow" href="/x">x</a> ${linksTo('/meta', '/header', '/other', '/photo.jpg')}`,
    '/meta': `<meta name="robots" content="nofollow">${linksTo('/y')}`,
    '/header': answer(200, { 'content-type': 'text/html', 'x-robots-tag': 'none' }, linksTo('/z')),
    '/other': answer(
      200,
      { 'content-type': 'text/html', 'x-robots-tag': 'otherbot: noindex, nofollow' },
      linksTo('/w'),
    ),
  });
  const { crawl, outcomeOf, project } = await openHarvest();
  await crawl([`${site.origin}/`]);
  const outcomes = ['/x', '/y', '/z', '/w', '/photo.jpg'].map((path) => outcomeOf(site.origin + path));
  expect(outcomes).toEqual(['nofollow', 'nofollow', 'nofollow', 'gone', 'not-a-document']);
  expect(project.database.value('SELECT count(*) FROM versions WHERE noindex')).toBe(1);
});

test('sitemaps give pages that no link leads to', async () => {
  const pages = { '/': 'home', '/a?x=1&y=2': 'a', '/b': 'b' };
  const site = await serve(pages);
  const index = ['/one.xml.gz', '/two.txt'].map((path) => `<sitemap><loc>${site.origin}${path}</loc></sitemap>`);
  Object.assign(pages, {
    '/robots.txt': `Sitemap: ${site.origin}/index.xml`,
    '/index.xml': `<?xml version="1.0"?><sitemapindex>${index.join('')}</sitemapindex>`,
    '/one.xml.gz': answer(
      200,
      { 'content-type': 'application/gzip' },
      gzipSync(`<urlset><url><loc> ${site.origin}/a?x=1&amp;y=2 </loc></url><ur`),
    ),
    '/two.txt': `${site.origin}/b\r\n`,
  });
  const { crawl } = await openHarvest();
  expect(await crawl([`${site.origin}/`], { sitemaps: false })).toMatchObject({ pages: 1 });
  expect(await crawl([`${site.origin}/b`], { sitemaps: true })).toMatchObject({ pages: 3, failed: 0 });
});

test('loopback is left alone until it is allowed', async () => {
  const site = await serve({ '/': 'home' });
  const { crawl, siteReport } = await openHarvest();
  await crawl([`${site.origin}/`], { allowPrivate: false });
  expect(site.requests).toEqual([]);
  expect(siteReport('')).toMatchObject({ state: 'blocked', shortfall: { reason: 'private-address' } });
  expect(await crawl([])).toMatchObject({ pages: 1 });
});

test('an erased address is neither fetched nor stored, as a seed, a link or a redirect', async () => {
  const site = await serve({ '/': linksTo('/maria', '/door'), '/door': redirect('/maria') });
  const { crawl, project, outcomeOf } = await openHarvest();
  project.write((writer) => rememberErased(writer, [tokenAt(`${site.origin}/maria`)]));
  await crawl([`${site.origin}/`, `${site.origin}/maria`]);
  expect(site.paths()).toEqual(['/robots.txt', '/', '/door']);
  expect(outcomeOf(`${site.origin}/maria`)).toBeUndefined();
});
