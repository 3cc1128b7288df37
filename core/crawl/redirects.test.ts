import { expect, test } from 'vitest';
import { answer, linksTo, redirect } from '../visit/testing/server.ts';
import { serve } from '../visit/testing/site.ts';
import { openHarvest, profile } from './testing/harvest.ts';

const HTML = { 'content-type': 'text/html' };
const ANNA = profile('Anna');
const refresh = (content) => `<meta http-equiv="Refresh" content="${content}">`;
const ifSeen =
  (otherwise) =>
  (response, { headers }) =>
    (headers.cookie ? answer(200, HTML, ANNA) : otherwise)(response);
const setCookie = (location) => answer(302, { 'set-cookie': 'seen=1; Path=/', location });

async function crawlFrom(path, pages) {
  const site = await serve(pages);
  const { crawl, outcomeOf } = await openHarvest();
  const { accounts } = await crawl([site.origin + path]);
  return { accounts, paths: site.paths().slice(1).join(' '), outcome: outcomeOf(site.origin + path) };
}

test.for([
  ['a cookie', '/', { '/': ifSeen(setCookie('/')) }, '/ /'],
  ['a cookie from another page', '/', { '/': ifSeen(redirect('/gate')), '/gate': setCookie('/') }, '/ /gate /'],
  ['other escapes', '/~a', { '/~a': redirect('/%7ea'), '/%7ea': ANNA }, '/~a /%7ea'],
  ['a session in the address', '/', { '/': redirect('/a?PHPSESSID=7'), '/a?PHPSESSID=7': ANNA }, '/ /a?PHPSESSID=7'],
  ['a refresh', '/', { '/': refresh("0;URL='/a'"), '/a': ANNA }, '/ /a'],
  ['a front page that says it has moved', '/', { '/': `${refresh('5; url=/a')}We have moved.`, '/a': ANNA }, '/ /a'],
  ['a Refresh header', '/', { '/': answer(200, { ...HTML, refresh: '0;url=/a' }, 'Wait'), '/a': ANNA }, '/ /a'],
])('%s leads to the page', async ([, seed, pages, paths]) => {
  expect(await crawlFrom(seed, pages)).toMatchObject({ accounts: 1, paths });
});

test.for([
  ['with nothing new', redirect('/'), '/'],
  ['whatever cookie is sent', setCookie('/'), '/ / /'],
])('a loop %s ends', async ([, page, paths]) => {
  expect(await crawlFrom('/', { '/': page })).toEqual({ accounts: 0, paths, outcome: 'bad-redirect' });
});

test('a loop of two pages ends, though each sets a cookie', async () => {
  expect((await crawlFrom('/', { '/': setCookie('/b'), '/b': setCookie('/') })).paths).toBe('/ /b / /b / /b');
});

test('a spelling that robots.txt forbids is not asked for', async () => {
  const pages = { '/robots.txt': 'User-agent: *\nDisallow: /*PHPSESSID', '/': redirect('/?PHPSESSID=7') };
  expect(await crawlFrom('/', pages)).toEqual({ accounts: 0, paths: '/ /', outcome: 'bad-redirect' });
});

test.for([
  ['keeps a page up to date', '/', refresh('300')],
  ['is for browsers without scripts', '/', `<noscript>${refresh('0;url=/a')}<p>Plain version</p></noscript>`],
  ['follows a notice further in', '/user/9', `${refresh('3;url=/a')}No such member.`],
  ['would pass a check for robots', '/', `${refresh('0;url=/a')}<form id="challenge-form"></form>`],
])('a refresh that %s is not followed', async ([, path, page]) => {
  expect(await crawlFrom(path, { [path]: page })).toMatchObject({ paths: path, outcome: 'fetched' });
});

test.for([
  [1, (url) => `<frameset rows="100%,*"><frame src="${url}"><frame src="/ad"></frameset>`],
  [1, (url) => `<iframe src="${url}" style="width:100%;height:100%"></iframe>`],
  [0, (url) => `<h1>Our film</h1><iframe src="${url}" height="300"></iframe>`],
])('a front page that is only a frame of another site has moved there (%i, case %#)', async ([accounts, frame]) => {
  const target = await serve({ '/': linksTo('/anna'), '/anna': ANNA });
  expect(await crawlFrom('/', { '/': frame(`${target.origin}/`) })).toMatchObject({ accounts });
});

test('a seed with no scheme falls back to http, and one typed with https does not', async () => {
  const [bare, typed] = [await serve({ '/': linksTo('/anna'), '/anna': ANNA }), await serve({ '/': ANNA })];
  const seeds = [`https://${bare.name}/`, `https://${typed.name}/`];
  const { crawl, outcomeOf } = await openHarvest();
  await crawl(seeds, {}, { bareSeeds: seeds.slice(0, 1) });
  expect([bare.paths(), typed.paths()]).toEqual([['/robots.txt', '/', '/anna'], []]);
  expect(seeds.map(outcomeOf)).toEqual(['redirected', 'tls']);
});

test('a seed with no scheme keeps https while its site is down', async () => {
  const site = await serve(() => (response) => response.destroy());
  const seeds = [`https://${site.name}/`];
  const { crawl, outcomeOf } = await openHarvest();
  await crawl(seeds, {}, { bareSeeds: seeds });
  expect([site.paths(), outcomeOf(seeds[0])]).toEqual([['/robots.txt'], 'tls']);
});
