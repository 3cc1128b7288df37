import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lastOf } from '../../intake/testing/files.ts';
import { account, profile, storeAll } from '../../network/testing/claims.ts';
import { member, post, talkPage } from '../../network/testing/talk.ts';
import { startEngine } from '../testing/engine.ts';

const [anna, vera, gina] = ['Anna', 'Vera', 'Gina'].map((name) => member(name));
const PAGES = [
  talkPage(
    '/t/1',
    [
      post(anna, 'Tyres?', '2024-01-01'),
      post(vera, 'Wide.', '2024-01-02', { quote: [anna] }),
      post(gina, 'Narrow.', '2024-01-03'),
      post(anna, 'Why?', '2024-03-04', { quote: [vera] }),
      post(vera, 'Grip.', '2024-03-05'),
      post(vera, 'And comfort.'),
    ],
    { opener: anna },
  ),
  profile(account('https://club.example/zoe', { name: 'Zoe' }), { friends: [gina.key] }),
];

async function forum() {
  const { engine, api, folder } = await startEngine();
  const open = () => engine.openProject(join(folder, 'forum'), 'write');
  const { project } = await engine.openProject(join(folder, 'forum'), 'create');
  await storeAll(project, PAGES);
  return { api, project, reopen: () => engine.closeProject().then(open) };
}

test('a saved view stays in the project, and the window’s state only while it is open', async () => {
  const { api, project, reopen } = await forum();
  const view = { filter: { minWeight: 2 }, selection: { people: [anna.key, 'https://gone.example/'] } };
  await api.network.views.save({ name: 'Βαριά', view: {} });
  await api.network.views.save({ name: ' Βαριά '.normalize('NFD'), view });
  await api.network.views.keepWindowState({ folder: project.folder, state: { screen: 'people', tab: 'paths', view } });
  expect(await api.network.views.windowState()).toMatchObject({ screen: 'people', view });
  await reopen();
  expect(await api.network.views.windowState()).toBeNull();
  expect(await api.network.views.list()).toMatchObject([
    { name: 'Βαριά', view: { ...view, selection: { people: [anna.key] } } },
  ]);
  await api.network.views.delete({ name: 'Βαριά' });
  expect(await api.network.views.list()).toEqual([]);
});

test('an erased person leaves the saved views', async () => {
  const { api } = await forum();
  await api.network.views.save({ name: 'Both', view: { selection: { people: [anna.key, vera.key] } } });
  await api.network.views.save({ name: 'Hers', view: { focus: { kind: 'around', people: [vera.key], steps: 1 } } });
  await lastOf(api.privacy.erase({ person: vera.key }));
  expect(await api.network.views.list()).toMatchObject([{ name: 'Both', view: { selection: { people: [anna.key] } } }]);
});

test('a person’s card has their months and partners, and a tie’s card the exchange', async () => {
  const { api } = await forum();
  expect(await api.people.activity({ person: vera.key })).toMatchObject({
    months: ['2024-01', '2024-02', '2024-03'],
    posts: [1, 0, 1],
    undated: 1,
    partners: [{ label: 'Anna', sent: 3, received: 1 }],
  });
  const { posts } = await api.people.posts({ of: { between: [vera.key, anna.key] }, oldestFirst: true, limit: 10 });
  expect(posts.map(({ author, date }) => `${author} ${date}`)).toEqual([
    'Vera 2024-01-02',
    'Anna 2024-03-04',
    'Vera 2024-03-05',
    'Vera null',
  ]);
});

test('cards and the table count the posts of the period, as the map does, and a card keeps listed ties', async () => {
  const { api } = await forum();
  const filter = { period: { from: '2024-03' } };
  const { partners, posts } = await api.people.activity({ person: anna.key, filter });
  expect(partners).toMatchObject([{ label: 'Vera', sent: 1, received: 1 }]);
  expect(posts).toEqual([1, 0, 1]);
  expect(await api.people.contacts({ person: gina.key, direction: 'in', limit: 5, filter })).toMatchObject({
    contacts: [{ label: 'Zoe' }],
    contactsIn: 1,
    contactsOut: 0,
  });
  const tieOf = (kind) => api.people.tie({ from: vera.key, to: anna.key, kind, filter });
  expect(await tieOf('answer')).toMatchObject({ tie: { weight: 1, firstPostDate: '2024-03-05' }, weightInAll: 3 });
  expect(await tieOf('quote')).toMatchObject({ tie: { weight: 0, firstPostDate: null }, weightInAll: 1 });
  const exchange = await api.people.posts({ of: { between: [vera.key, anna.key] }, limit: 10, filter });
  expect(exchange.posts.map(({ date }) => date)).toEqual(['2024-03-05', '2024-03-04']);
  const { rows } = await api.people.rows({ listing: { filter }, offset: 0, limit: 5 });
  expect(rows.map(({ label, contacts, posts }) => `${label} ${contacts} ${posts}`)).toEqual(['Anna 1 1', 'Vera 1 1']);
});

test('the methods note words the view and the analysis, and under pseudonyms no day or site', async () => {
  const { api } = await forum();
  const note = async (request) =>
    readFile((await api.exports.save({ format: 'methods', ...request })).delivery.path, 'utf8');
  const period = { from: '2024-01-02', until: '2024-02' };
  const english = await note({ filter: { period }, selection: [anna.key, vera.key] });
  for (const sentence of [
    'The analysis kept the following: posts written from 2 Jan 2024 up to Feb 2024.',
    'The period leaves out 1 tie with no date.',
    'has 3 people and 3 directed ties (“post in their thread”: 2, “quotation”: 1).',
    'The part presented, with 2 people and 2 ties, keeps',
    'Louvain method',
  ]) {
    expect(english).toContain(sentence);
  }
  const greek = await note({ filter: { period, sites: ['forum.example'] }, language: 'el', pseudonymise: true });
  expect(greek).toContain('αναρτήσεις από Ιαν 2024 έως Φεβ 2024· άτομα του ιστοτόπου […].');
});
