import { Agent } from 'undici';
import { describe, expect, onTestFinished, test } from 'vitest';
import { mayBeArchived } from '../../model/harvest/shortfall.ts';
import { DEFAULT_WEB_ARCHIVE } from '../../model/harvest/web-archive.ts';
import { seedsOfSite } from '../../store/harvest/seeds.ts';
import { answer, linksTo, redirect } from '../../visit/testing/server.ts';
import { serve } from '../../visit/testing/site.ts';
import { PoliteFetcher } from '../polite-fetcher.ts';
import { openHarvest, profile } from '../testing/harvest.ts';
import { captureYears } from './capture-years.ts';
import { startArchive } from './testing/archive.ts';

const CLUB = 'http://club.example';
const [ANNA, NIKOS, ELENI, PETROS, LOST] = ['anna', 'nikos', 'eleni', 'petros', 'lost'].map(
  (name) => `${CLUB}/${name}`,
);
const MARIA = 'http://maria.example/';
const asOf = Date.parse('2011-03-01T12:00Z');

const CAPTURES = [
  { url: ANNA, date: '2011-03-01T10:15Z', body: profile('Anna', NIKOS, ELENI, LOST, MARIA) },
  { url: ANNA, date: '2015-01-01', body: '<h1>This domain is for sale</h1>' },
  { url: NIKOS, date: '2011-05-02', body: profile('Nikos', ANNA) },
  { url: ELENI, date: '2014-01-01', body: profile('Eleni', ANNA) },
  { url: PETROS, date: '2011-02-01', body: profile('Petros', ANNA) },
  { url: MARIA, date: '2010-12-01', body: profile('Maria', ANNA) },
];

/** No name resolves, so a request for anything but a loopback server is noted and goes nowhere. */
async function open(options = {}, captures = CAPTURES) {
  const archive = await startArchive(captures, options);
  onTestFinished(archive.close);
  const lookedUp = [];
  const lookup = (name, _, done) => {
    lookedUp.push(name);
    done(Object.assign(new Error(name), { code: 'ENOTFOUND' }));
  };
  const opened = await openHarvest({ fetcher: { lookup } });
  const { database } = opened.project;
  return {
    ...opened,
    archive,
    lookedUp,
    crawlAsOf: (seeds, settings = {}, at = asOf) =>
      opened.crawl(seeds, { webArchive: archive.prefix, ...settings }, { asOf: at }),
    read: () =>
      Object.fromEntries(
        database.rows(`SELECT url, date(first_seen_at / 1000, 'unixepoch') FROM pages
          JOIN versions ON versions.id = version_id WHERE state = 'fetched'`),
      ),
    accounts: () => database.rows('SELECT key FROM accounts ORDER BY key').flat(),
  };
}

const LINKED = { [ANNA]: '2011-03-01', [NIKOS]: '2011-05-02', [MARIA]: '2010-12-01' };

describe.each([
  { kind: 'pywb', hasIndex: true, pasted: `20110301101500/${ANNA}` },
  { kind: 'wayback', hasIndex: true, pasted: `2011/${ANNA}` },
  { kind: 'wayback', hasIndex: false, pasted: '20110301101500/club.example/anna' },
  { kind: 'timegate', hasIndex: false, pasted: '../copy/0' },
])('an archive like $kind, with an index: $hasIndex', ({ pasted, ...options }) => {
  test('is known by its answer, and gives pages their own addresses and dates', async () => {
    const { archive, crawl, read, accounts, outcomeOf, lookedUp, harvest, project } = await open(options);
    const seed = new URL(archive.prefix + pasted).href;
    const status = await crawl([seed]);

    expect(read()).toEqual(options.hasIndex ? { ...LINKED, [PETROS]: '2011-02-01' } : LINKED);
    expect(accounts().filter((key) => !key.includes('.example'))).toEqual([]);
    expect([outcomeOf(LOST), outcomeOf(ELENI)]).toEqual(['not-archived', 'not-archived']);
    expect(status).toMatchObject({ phase: 'finished', seeds: 1, failed: 0 });
    expect(harvest.sites({ filter: '', offset: 0, limit: 9 }).sites).toMatchObject([
      { site: 'club.example', shortfall: { cause: 'not-archived', pages: 2 } },
      { site: 'maria.example', state: 'finished' },
    ]);
    expect(lookedUp).toEqual([]);
    expect(archive.paths().some((path) => path.includes('lost'))).toBe(!options.hasIndex);
    expect(project.database.rows('SELECT address FROM captures').flat()).toContain(
      options.kind === 'timegate' ? `${archive.origin}/copy/2` : `${archive.prefix}20110502000000/${NIKOS}`,
    );

    const asked = archive.requests.length;
    expect(await crawl([seed])).toMatchObject({ pages: status.pages, seeds: 1 });
    expect(archive.paths().slice(asked).join()).not.toMatch(/nikos|maria/);
  });
});

test('a wider window finds more, and another date reads the site again', async () => {
  const { crawlAsOf, read, crawl } = await open();
  await crawlAsOf([ANNA], { captureWindowDays: 30 });
  expect(read()).toEqual({ [ANNA]: '2011-03-01', [PETROS]: '2011-02-01' });
  await crawl([], { captureWindowDays: 1_200 });
  expect(read()).toMatchObject({ ...LINKED, [ELENI]: '2014-01-01' });
  await crawlAsOf([ANNA], { captureWindowDays: 30 }, Date.parse('2015-01-02'));
  expect(read()).toMatchObject({ ...LINKED, [ANNA]: '2015-01-01' });
});

test.each(['pywb', 'wayback'])('%s: captured redirects, errors and spellings are the site’s', async (kind) => {
  const date = '2011-03-01';
  const { crawlAsOf, outcomeOf, read, lookedUp } = await open({ kind, hasIndex: false }, [
    { url: `${CLUB}/`, date, body: linksTo('/old', '/deleted', '/busy', '/Nikos') },
    { url: `${CLUB}/old`, date, status: 301, headers: { location: '/anna' } },
    { url: `${CLUB}/deleted`, date, status: 404 },
    { url: `${CLUB}/busy`, date, status: 503, headers: { 'retry-after': '86400' } },
    { url: 'https://www.club.example/nikos', date, body: profile('Nikos') },
    { url: ANNA, date, body: profile('Anna') },
  ]);
  await crawlAsOf([`${CLUB}/`]);
  expect(Object.keys(read()).sort()).toEqual([`${CLUB}/`, ANNA, 'https://www.club.example/nikos']);
  const outcomes = ['old', 'deleted', 'busy'].map((path) => outcomeOf(`${CLUB}/${path}`));
  expect([outcomes, lookedUp]).toEqual([['redirected', 'not-archived', 'not-archived'], []]);
});

test('the index prefers a page to the nearer redirect of a dying site', async () => {
  const dying = { url: NIKOS, date: '2011-03-01', status: 302, headers: { location: 'http://market.example/' } };
  const { crawlAsOf, read } = await open({}, [...CAPTURES, dying]);
  await crawlAsOf([ANNA]);
  expect(read()[NIKOS]).toBe('2011-05-02');
});

test('an archive is one host under its own robots.txt, whatever sites it serves', async () => {
  const robots = 'User-agent: *\nDisallow: /forums/cdx\nDisallow: /*/nikos\nSitemap: /sitemap.xml';
  const { archive, crawlAsOf, outcomeOf } = await open({ pages: { '/robots.txt': robots } });
  await crawlAsOf([ANNA, MARIA], { delayMs: 40 });
  expect([outcomeOf(NIKOS), outcomeOf(ANNA), outcomeOf(MARIA)]).toEqual(['robots', 'fetched', 'fetched']);
  expect(archive.paths().filter((path) => !path.includes('id_/'))).toEqual(['/robots.txt']);
  const gaps = archive.requests.slice(1).map(({ at }, before) => at - archive.requests[before].at);
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(38);
});

test('the default archive is asked within the Wayback Machine’s limits, whatever the delay', async () => {
  const archive = await startArchive(CAPTURES, {
    kind: 'wayback',
    pages: { '/robots.txt': 'User-agent: *\nDisallow: /cdx' },
  });
  onTestFinished(archive.close);
  const origins = new Set();
  const dispatcher = new Agent().compose((dispatch) => (request, handler) => {
    origins.add(request.origin);
    return dispatch({ ...request, origin: archive.origin }, handler);
  });
  const { crawl, project } = await openHarvest({ fetcher: { dispatcher } });
  await crawl([`${DEFAULT_WEB_ARCHIVE}20110301101500/${ANNA}`], { maxDepth: 0 });
  expect([...origins]).toEqual(['https://web.archive.org']);
  expect(project.database.value('SELECT address FROM captures')).toBe(`${DEFAULT_WEB_ARCHIVE}20110301101500/${ANNA}`);
  expect(archive.requests[1].at - archive.requests[0].at).toBeGreaterThanOrEqual(120);
});

test('an archive that a page links or redirects to speaks for nobody', async () => {
  const { archive, crawl, read, project } = await open();
  const [linked, moved] = [ANNA, NIKOS].map((url) => `${archive.prefix}2011id_/${url}`);
  const site = await serve({ '/': linksTo(linked), '/moved': redirect(moved) });
  await crawl([`${site.origin}/`, `${site.origin}/moved`], { scope: 'all', maxDepth: 1, maxPages: 3 });
  expect(Object.keys(read()).filter((url) => url.startsWith(CLUB))).toEqual([]);
  expect(read()).toHaveProperty([moved]);
  expect(project.database.value('SELECT count(*) FROM dated_seeds')).toBe(0);
});

test('a pasted capture that the archive lacks is not archived, and the archive itself is not crawled', async () => {
  const { archive, crawl, outcomeOf } = await open({ pages: { '/robots.txt': 'Sitemap: /sitemap.xml' } });
  const seed = `${archive.prefix}2011/${LOST}`;
  await crawl([seed]);
  expect([outcomeOf(seed), archive.requests.length]).toEqual(['not-archived', 2]);
});

test.each([
  ['parked', '<h1>This domain is for sale</h1><a href="/ads">Loans</a>', true],
  ['unfetched', answer(404), true],
  ['unfetched', answer(403), false],
])('a site that is %s is offered from the archive, unless it refused', async (cause, page, isOffered) => {
  const site = await serve({ '/': page });
  const url = `${site.origin}/`;
  const { archive, crawl, crawlAsOf, siteReport, project, accounts } = await open({}, [
    { url, date: '2011-03-01', body: profile('Anna') },
  ]);
  await crawl([url], { webArchive: archive.prefix });
  const { shortfall } = siteReport(site.name);
  expect([shortfall.cause, mayBeArchived(shortfall), archive.requests]).toEqual([cause, isOffered, []]);

  await crawlAsOf(seedsOfSite(project.database, site.name));
  expect([accounts(), siteReport(site.name).state, site.paths()]).toEqual([[url], 'finished', ['/robots.txt', '/']]);
});

test('an archive that is down is blamed, and not the site', async () => {
  const { archive, crawlAsOf, siteReport } = await open();
  await archive.close();
  await crawlAsOf([ANNA]);
  expect(siteReport('club').shortfall.cause).toBe('archive-down');
});

test.each([
  [{ kind: 'pywb' }, [2011, 2015]],
  [{ kind: 'wayback' }, [2011, 2015]],
  [{ hasIndex: false }, undefined],
])('%o lists the years of a page: %o', async (options, years) => {
  const { archive } = await open(options);
  const fetcher = new PoliteFetcher({ allowPrivate: true, delayMs: 0 });
  onTestFinished(() => fetcher.close());
  expect((await captureYears(fetcher, archive.prefix, ANNA))?.map(({ year }) => year)).toEqual(years);
});
