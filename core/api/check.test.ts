import { expect, test } from 'vitest';
import { LOGIN_FORM, MEMBERS, serveClub } from '../crawl/testing/club.ts';
import { lastOf, warcResponse, writeFiles } from '../intake/testing/files.ts';
import { answer, redirect } from '../visit/testing/server.ts';
import { startEngine } from './testing/engine.ts';

const EVERYBODY = Object.values(MEMBERS);
const NOTHING = { changed: 0, unchanged: 0, moved: 0, gone: 0, unchecked: 0, waiting: 0, added: 0 };

async function openClub() {
  const club = await serveClub();
  const { engine, api, folder } = await startEngine();
  await api.projects.open({ folder: `${folder}/club`, mode: 'create' });
  const run = async (orders) => {
    await api.harvest.start({ seeds: club.origin, settings: { allowPrivate: true, delayMs: 0 }, ...orders });
    await api.harvest.ended();
    return api.harvest.check();
  };
  return {
    club,
    engine,
    api,
    crawl: () => run({}),
    check: (refresh = {}) => run({ refresh }),
    async present() {
      const { graph } = await engine.workspace.network.current();
      const names = graph.people.filter(({ gone }) => !gone).map(({ label }) => label);
      return { names: names.sort(), ties: graph.ties.filter(({ gone }) => !gone).length };
    },
    async importPages(pages) {
      const records = Object.entries(pages).map(([path, html]) => warcResponse(club.origin + path, html));
      await lastOf(api.intake.importPaths({ paths: await writeFiles(folder, { 'old.warc': Buffer.concat(records) }) }));
    },
  };
}

async function crawledClub() {
  const opened = await openClub();
  await opened.crawl();
  expect(await opened.present()).toEqual({ names: EVERYBODY, ties: 16 });
  return opened;
}

const toLogin = (club) => (path) =>
  path.startsWith('/login') ? club.page('Sign in', LOGIN_FORM) : redirect(`/login?next=${path}`);

test.each([
  ['login', (club) => () => club.page('Sign in', LOGIN_FORM)],
  ['login', toLogin],
  ['notice', () => () => '<title>Maintenance</title><h1>Back soon</h1><p>We are moving to a new server.</p>'],
  ['notice', (club) => (path) => club.page('Closed', `<h1>Closed for repairs</h1><p>Come back to ${path} later.</p>`)],
  [
    'elsewhere',
    (club) => (path) => (path === '/closed' ? club.page('Closed', '<h1>Closed</h1>') : redirect('/closed')),
  ],
  ['server-error', () => () => answer(500)],
  ['broken-response', () => () => (response) => response.destroy()],
  ['refused', () => () => answer(403)],
  ['missing', () => () => answer(404)],
])('a site that cannot be looked at (%s) is not checked, and loses nothing', async (reason, outage) => {
  const { club, api, check, present } = await crawledClub();
  club.instead = outage(club);
  expect(await check()).toMatchObject({
    pages: { ...NOTHING, unchecked: 10 },
    uncheckedSites: [{ site: club.name, checked: 0, reasons: [{ reason, pages: 10 }] }],
  });
  expect(await present()).toEqual({ names: EVERYBODY, ties: 16 });
  expect(await api.harvest.ended()).toMatchObject({ phase: 'finished', pages: 10, accounts: 8, ties: 16 });
  expect((await api.harvest.sites({})).sites).toMatchObject([{ state: 'unchecked', shortfall: { reason, pages: 10 } }]);
  club.instead = () => undefined;
  expect((await check()).pages).toEqual({ ...NOTHING, unchanged: 10 });
});

test('friend lists that close to visitors all at once are not taken for lost friends', async () => {
  const { club, check, present } = await crawledClub();
  club.friends = {};
  expect((await check()).uncheckedSites[0]).toMatchObject({ checked: 2, reasons: [{ reason: 'emptied', pages: 8 }] });
  expect((await present()).ties).toBe(16);
});

test.each([
  ['404', () => answer(404)],
  ['403', () => answer(403)],
  ['a redirect to the front page', () => redirect('/')],
  ['a redirect to a login', () => redirect('/login')],
  ['"not found" with status 200', (club) => club.page('Not found', '<h1>Member not found</h1>')],
])('somebody whom nobody lists, and whose page gives %s, is gone until she is back', async (_, page) => {
  const { club, engine, api, check, present } = await crawledClub();
  club.leave('anna');
  const left = (path) => ({ '/members/anna': page(club), '/login': club.page('Sign in', LOGIN_FORM) })[path];
  club.instead = left;
  expect((await check()).pages).toEqual({ ...NOTHING, gone: 1, changed: 3, unchanged: 6 });
  const withoutHer = { names: EVERYBODY.slice(1), ties: 12 };
  expect(await present()).toEqual(withoutHer);
  expect(await api.harvest.ended()).toMatchObject({ pages: 9, accounts: 7, ties: 12 });
  await engine.workspace.search.complete();
  const { results } = await api.search.find({ text: 'Vlachou' });
  expect(results).toMatchObject([{ url: `${club.origin}/members/anna`, withdrawn: 'gone' }]);
  club.instead = (path) => (path === '/members/anna' ? answer(500) : undefined);
  expect((await check()).pages).toEqual({ ...NOTHING, unchanged: 9 });
  club.instead = left;
  expect((await check()).pages).toEqual({ ...NOTHING, unchanged: 9 });
  expect(await present()).toEqual(withoutHer);
  Object.assign(club, { names: MEMBERS, instead: () => undefined });
  await check();
  expect(await present()).toEqual({ names: EVERYBODY, ties: 16 });
});

test.each([
  ['refused', () => answer(403)],
  ['elsewhere', () => redirect('/')],
  ['notice', (club) => club.page('Error', '<h1>Something went wrong</h1>')],
])('somebody who is still listed stays when her page cannot be seen (%s)', async (reason, page) => {
  const { club, api, check, present } = await crawledClub();
  club.instead = (path) => (path === '/members/anna' ? page(club) : undefined);
  expect((await check()).pages).toEqual({ ...NOTHING, unchecked: 1, unchanged: 9 });
  expect(await api.harvest.checkedPages({ outcome: 'unchecked' })).toMatchObject([{ reason }]);
  expect(await present()).toEqual({ names: EVERYBODY, ties: 16 });
});

test('pages that no list shows any more are not gone while listed ones are closed too', async () => {
  const { club, check, present } = await crawledClub();
  club.leave('anna');
  club.instead = (path) => (/anna|babis|chara|dimos/.test(path) ? answer(403) : undefined);
  expect((await check()).pages).toMatchObject({ gone: 0, unchecked: 4 });
  expect((await present()).names).toEqual(EVERYBODY);
});

test('a check of one page believes its 404, but no notice', async () => {
  const { club, api, check } = await crawledClub();
  club.instead = () => club.page('Closed', '<h1>Closed</h1>');
  expect((await check({ pages: 1 })).pages).toEqual({ ...NOTHING, unchecked: 1 });
  club.instead = () => answer(404);
  expect((await check({ pages: 1 })).pages).toEqual({ ...NOTHING, gone: 1 });
  expect((await api.harvest.status()).pages).toBe(9);
});

test('"not found" with status 200 is no name, even at first sight', async () => {
  const { club, crawl, present } = await openClub();
  club.instead = (path) => (path === '/members/anna' ? club.page('Not found', '<h1>Member not found</h1>') : undefined);
  await crawl();
  expect((await present()).names).toEqual(EVERYBODY);
});

test('a new name, a newcomer and one emptied list are believed', async () => {
  const { club, check, present } = await crawledClub();
  Object.assign(club.names, { anna: 'Anthi Rigou', zoi: 'Zoi Tsami' });
  Object.assign(club.friends, { dimos: [], zoi: ['anna', 'babis'] });
  expect((await check()).pages).toEqual({ ...NOTHING, changed: 5, unchanged: 5, added: 1 });
  expect(await present()).toEqual({ names: ['Anthi Rigou', ...EVERYBODY.slice(1), 'Zoi Tsami'], ties: 16 });
});

test('profiles that move, and move back, keep their people', async () => {
  const { club, check, present } = await crawledClub();
  for (const [from, to] of [
    ['/members/', '/people/'],
    ['/people/', '/members/'],
  ]) {
    club.folder = to;
    club.instead = (path) => (path.startsWith(from) ? redirect(path.replace(from, to)) : undefined);
    expect((await check()).pages).toMatchObject({ gone: 0, unchecked: 0, added: 0, moved: 8 });
    expect(await present()).toEqual({ names: EVERYBODY, ties: 16 });
  }
});

test('a check that is stopped among its doubts goes on where it was', async () => {
  const { club, api, crawl, present } = await crawledClub();
  const halfway = new Promise((resolve) => {
    club.instead = (path) => (path === '/members/eleni' ? resolve : club.page('Sign in', LOGIN_FORM));
  });
  await api.harvest.refresh({});
  await halfway;
  await api.harvest.stop();
  expect((await api.harvest.status()).phase).toBe('stopped');
  club.instead = () => club.page('Sign in', LOGIN_FORM);
  expect((await crawl()).pages).toEqual({ ...NOTHING, unchecked: 10 });
  expect(await present()).toEqual({ names: EVERYBODY, ties: 16 });
});

test.each(['before', 'after'])('an old archive imported %s a crawl gives way to it', async (when) => {
  const { club, crawl, present, importPages } = await openClub();
  const pages = {
    '/': club.page('Welcome', '<h1>Welcome</h1>'),
    '/members/anna': club.page('Anna Palia', '<div class="h-card"><h1 class="p-name">Anna Palia</h1></div>'),
  };
  if (when === 'before') await importPages(pages);
  await crawl();
  if (when === 'after') await importPages(pages);
  expect(club.paths()).toEqual(expect.arrayContaining(Object.keys(pages)));
  expect(await present()).toEqual({ names: EVERYBODY, ties: 16 });
});
