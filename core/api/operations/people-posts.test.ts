import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { respond } from '../../../resources/sample/index.ts';
import { writeFiles } from '../../intake/testing/files.ts';
import { profile, storeAll } from '../../network/testing/claims.ts';
import { member, post, talkPage } from '../../network/testing/talk.ts';
import { forgetCopiesPast } from '../../store/archive/copies.ts';
import { startEngine } from '../testing/engine.ts';

const [anna, vera, zoe] = ['Anna', 'Vera', 'Zoe'].map((name) => member(name));
const dayOf = (day) => new Date(Date.UTC(2020, 0, day)).toISOString().slice(0, 10);

async function start(pages = []) {
  const { api, engine, folder } = await startEngine();
  const { project } = await engine.openProject(join(folder, 'project'), 'create');
  await storeAll(project, pages);
  return { api, project, folder };
}

test('a tie with thousands of posts gives a few at a time, from either end', async () => {
  const pages = Array.from({ length: 30 }, (_, page) => {
    const days = Array.from({ length: 100 }, (_, at) => 100 * page + at + 1);
    const said = days.map((day) => post(vera, `Post of day ${day}`, dayOf(day), { quote: [anna] }));
    return talkPage(`/t/${page}`, said, { title: `Thread ${page}` });
  });
  const { api } = await start([...pages, talkPage('/t/undated', [post(vera, 'Some day', null, { quote: [anna] })])]);
  const tie = { from: vera.key, to: anna.key, kind: 'quote' };
  const datesAt = async (view) =>
    (await api.people.posts({ of: { tie }, limit: 2, ...view })).posts.map(({ date }) => date);

  expect(await api.people.tie(tie)).toMatchObject({ tie: { weight: 3001 }, sightings: [] });
  expect(await api.people.posts({ of: { tie }, limit: 1 })).toMatchObject({
    count: 3001,
    discussions: 31,
    firstDate: dayOf(1),
    lastDate: dayOf(3000),
    posts: [{ title: 'Thread 29', sighting: { url: pages[29].url, place: 1000, stored: true } }],
  });
  expect(await datesAt({ offset: 2 })).toEqual([dayOf(2998), dayOf(2997)]);
  expect(await datesAt({ oldestFirst: true })).toEqual([dayOf(1), dayOf(2)]);
  expect(await datesAt({ oldestFirst: true, offset: 9000 })).toEqual([null]);
  expect(await api.people.posts({ of: { person: 'nobody' }, limit: 2 })).toMatchObject({ count: 0, posts: [] });
});

test('contacts are ordered by posts, the table by its column, and the totals count each kind', async () => {
  const said = [
    post(anna, 'Hello', dayOf(1)),
    post(vera, 'First', dayOf(2), { mention: [zoe] }),
    post(vera, 'Second', dayOf(3), { mention: [zoe], quote: [zoe] }),
  ];
  const { api } = await start([talkPage('/t/1', said, { opener: anna }), profile(anna, { friends: [member('Max')] })]);
  const { contacts } = await api.people.contacts({ person: vera.key, direction: 'out', limit: 5 });
  expect(contacts.map(({ label, ties }) => `${label}: ${ties.map(({ kind, weight }) => `${kind} ${weight}`)}`)).toEqual(
    ['Zoe: mention 2,quote 1', 'Anna: answer 2'],
  );
  const { rows } = await api.people.rows({ listing: { order: 'posts' }, offset: 0, limit: 2 });
  expect(rows.map(({ label, posts }) => `${label} ${posts}`)).toEqual(['Vera 2', 'Anna 1']);
  const totals = await api.people.totals();
  expect(totals.posts).toBe(3);
  expect(totals.byKind).toContainEqual({ kind: 'mention', ties: 1, weight: 2 });
});

test('a thread of mails is named by its first mail, and no two share an id for being in one index', async () => {
  const threads = [
    [anna, vera],
    [vera, zoe],
    [zoe, anna],
  ].map(([opener, other], at) => {
    const lines = [
      post(opener, '', null, { url: `/m/${at}a` }),
      post(other, '', null, { url: `/m/${at}b`, parent: 0 }),
    ];
    return talkPage('/m/thread', lines, { key: `/m/${at}a`, opener, title: 'May by thread' });
  });
  const { api } = await start([
    { ...threads[0], discussions: threads.flatMap(({ discussions }) => discussions), accounts: [anna, vera, zoe] },
    talkPage('/m/0a', [post(anna, 'Which tyres?', dayOf(1), { url: '/m/0a' })], { title: 'Tyres' }),
  ]);
  const { posts, discussions } = await api.posts.find({ descending: false });
  expect(posts[0].discussion).toEqual({ title: 'Tyres', url: 'https://forum.example/m/0a' });
  const { delivery } = await api.posts.save({ format: 'csv', pseudonymise: true });
  const ids = new Set((await readFile(delivery.path, 'utf8')).match(/,d[\da-f]{16},/g));
  expect([discussions, ids.size]).toEqual([3, 3]);
});

test('a post’s own words come from the archive, for as long as its page is there', async () => {
  const { api, project, folder } = await start();
  const url = 'https://oreivates.example/viewtopic.php?t=104';
  const paths = await writeFiles(folder, { 'thread.html': respond(url).body });
  for await (const _ of await api.intake.importPaths({ paths, url }));
  const [author] = (await api.people.rows({ listing: { order: 'posts' }, offset: 0, limit: 1 })).rows;
  const spots = (await api.people.posts({ of: { person: author.id }, limit: 5 })).posts.map(({ sighting }) => sighting);

  expect(await api.people.postWords({ spots: [...spots, { ...spots[0], place: 0 }] })).toEqual([
    'Πολύ αργά. Συγχαρητήρια στον παππού σου για το τσίπουρο, και φέρε κι άλλο στην κοπή της πίτας.',
    expect.stringMatching(/^Κόκκινο, μεταλλικό.*του συλλόγου\.$/),
    null,
  ]);
  project.write((writer) => forgetCopiesPast(writer, writer.value('SELECT max(segment_id) FROM versions'), 0));
  expect(await api.people.postWords({ spots })).toEqual([null, null]);
});
