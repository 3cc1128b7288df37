import { join } from 'node:path';
import { expect, test } from 'vitest';
import { account, findingsOf, profile, storeAll, storeClaims } from '../../network/testing/claims.ts';
import { forgetCopiesPast } from '../../store/archive/copies.ts';
import { replaceFindings } from '../../store/pages/versions.ts';
import { startEngine } from '../testing/engine.ts';

const anna = account('https://a.example/u/anna', { name: 'Άννα Κύμα', nickname: 'kymatia' });
const blog = account('https://b.example/', { name: 'Άννα Κύμα', location: 'Χανιά' });
const giorgos = account('https://a.example/u/giorgos', { name: 'Γιώργος Κούλας' });
const zoe = account('https://c.example/@zoe', { name: 'Ζωή' });
const ends = (from, to, kind = 'friend') => ({ from: from.key, to: to.key, kind });

async function start(pages) {
  const { api, engine, folder } = await startEngine();
  const open = () => engine.openProject(join(folder, 'project'), 'create');
  const workspace = await open();
  await storeAll(workspace.project, pages);
  return { api, engine, open, project: workspace.project, graph: () => engine.workspace.network.graph() };
}

test('people are found by the beginnings of names in any script, and by address', async () => {
  const { api } = await start([profile(anna, { friends: [giorgos, zoe] })]);
  const found = async (text) => (await api.people.find({ text })).people.map(({ label }) => label).join();
  for (const text of ['ΓΙΩΡΓΟΣ', 'giwrgos', 'Yiorgos', 'ko', 'koul γιω', 'https://a.example/u/gio']) {
    expect(await found(text), text).toBe('Γιώργος Κούλας');
  }
  expect(await found('κυματια')).toBe('Άννα Κύμα');
  expect(await found('@zoe@c.example')).toBe('Ζωή');
  for (const text of ['ργος', '"(*', 'a.b\ud800']) expect(await found(text), text).toBe('');
  await api.decisions.make({ kind: 'rename', account: zoe.key, name: 'Φωτεινή' });
  expect([await found('fotini'), await found('ζωη')]).toEqual(['Φωτεινή', 'Φωτεινή']);
});

test('the table is ordered, filtered and cut', async () => {
  const { api } = await start([profile(giorgos, { friends: [anna, zoe] })]);
  const labels = async (listing, offset = 0) =>
    (await api.people.rows({ listing, offset, limit: 2 })).rows.map(({ label }) => label[0]).join('');
  expect(await labels({})).toBe('ΓΆ');
  expect(await labels({ order: 'name', descending: false }, 1)).toBe('ΓΖ');
  expect(await labels({ filter: { sites: ['c.example'] } })).toBe('Ζ');
});

test('a card gives each value its sources, the own page first, and says why accounts are one', async () => {
  const { api, project } = await start([
    profile(zoe, { friends: [anna] }),
    profile(anna, { same: [blog.key], words: ['κύμα'] }),
    profile(blog, { same: [anna.key] }),
  ]);
  const card = await api.people.card({ person: 'http://www.b.example/' });
  expect(card).toMatchObject({ id: anna.key, terms: ['κύμα'], contactsIn: 1, contactsOut: 0 });
  expect(card.values[0].sightings.map(({ url }) => url)).toEqual([anna.key, blog.key, zoe.key]);
  expect(card.accounts.map(({ join }) => join)).toMatchObject([null, { reason: 'mutual', sightings: { length: 2 } }]);

  project.write((writer) => forgetCopiesPast(writer, 1, 0));
  const { contacts } = await api.people.contacts({ person: blog.key, direction: 'in', limit: 5 });
  expect(contacts).toMatchObject([
    { label: 'Ζωή', ties: [{ sighting: { url: zoe.key, method: 'foaf', stored: false } }] },
  ]);
  expect(await api.people.card({ person: 'nobody' })).toBeNull();
});

test('ties have a first and a last sighting, and the changes are those of the latest visit', async () => {
  const before = profile(anna, { friends: [giorgos, blog] });
  const { api, graph } = await start([
    { ...before, at: 10 },
    profile(giorgos, { friends: [anna], at: 25 }),
    { ...before, at: 20 },
    profile(anna, { friends: [giorgos, zoe], at: 30 }),
  ]);
  expect((await graph()).ties[0]).toMatchObject({ ...ends(anna, giorgos), firstSeenAt: 10, lastSeenAt: 30 });
  expect(await api.people.changes({})).toMatchObject({
    since: 30,
    appeared: { people: [{ id: zoe.key }], ties: [ends(anna, zoe)] },
    went: { people: [{ id: blog.key }], ties: [{ ...ends(anna, blog), at: 20 }] },
  });
  expect((await api.people.tie(ends(anna, blog))).sightings).toMatchObject([{ outdated: true, stored: true }]);
});

test('a deleted page takes its ties with it, and a refused one does not', async () => {
  const { project, graph } = await start([profile(anna, { friends: [zoe] }), profile(zoe, { friends: [anna] })]);
  await storeClaims(project, { url: anna.key, failure: 'refused' });
  expect((await graph()).ties).toHaveLength(2);
  await storeClaims(project, { url: anna.key, failure: 'gone' });
  expect(await graph()).toMatchObject({ ties: [ends(zoe, anna)], gone: { ties: [ends(anna, zoe)] } });
});

test('a removed site takes its people and its evidence with it, until that is undone', async () => {
  const { api } = await start([profile(anna), profile(zoe, { friends: [anna, giorgos] })]);
  await api.decisions.make({ kind: 'remove-site', site: 'c.example' });
  expect(await api.people.totals()).toMatchObject({ pages: 1, people: 1, ties: 0 });
  expect((await api.people.card({ person: anna.key })).values[0].sightingCount).toBe(1);
  await api.decisions.undo();
  expect(await api.people.totals()).toMatchObject({ pages: 2, people: 3, ties: 2 });
});

test('decisions survive a new crawl, a new extraction and a restart, and can all be undone', async () => {
  const spam = account('https://a.example/u/admin');
  const page = profile(anna, { friends: [giorgos, zoe, spam] });
  const { api, engine, open, project, graph } = await start([page, profile(blog)]);
  expect(await api.people.suggestion({ turn: 9 })).toMatchObject({
    count: 1,
    one: { id: anna.key },
    other: { id: blog.key },
  });
  const decisions = [
    { kind: 'merge', accounts: [anna.key, blog.key] },
    { kind: 'tag', accounts: [blog.key], tag: 'core' },
    { kind: 'note', account: blog.key, text: 'ask' },
    { kind: 'reject-person', accounts: [spam.key] },
    { kind: 'reject-tie', tie: ends(blog, zoe) },
    { kind: 'add-tie', tie: ends(zoe, giorgos, 'kin') },
  ];
  for (const decision of decisions) await api.decisions.make(decision);
  const decided = {
    people: [{ id: anna.key, tags: ['core'], notes: [{ text: 'ask' }] }, { id: giorgos.key }, { id: zoe.key }],
    ties: [
      { ...ends(anna, giorgos), byHand: false },
      { ...ends(zoe, giorgos, 'kin'), byHand: true },
    ],
  };
  expect(await graph()).toMatchObject(decided);
  const { versionId } = await storeClaims(project, { ...page, title: 'new', at: 50 });
  expect(await graph()).toMatchObject(decided);
  project.write((writer) =>
    replaceFindings(writer, versionId, findingsOf(profile(anna, { friends: [spam, zoe, giorgos] }))),
  );
  await engine.closeProject();
  await open();
  expect(await graph()).toMatchObject(decided);

  for (const _ of decisions) await api.decisions.undo();
  expect(await api.people.totals()).toMatchObject({ people: 5, ties: 3 });
  for (const _ of decisions) await api.decisions.redo();
  expect(await graph()).toMatchObject(decided);
});

test('rejecting a person by one account rejects those joined to it', async () => {
  const { api, graph } = await start([profile(anna, { friends: [zoe] }), profile(blog)]);
  await api.decisions.make({ kind: 'merge', accounts: [anna.key, blog.key] });
  await api.decisions.make({ kind: 'reject-person', accounts: [anna.key] });
  expect((await graph()).people.map(({ id }) => id)).toEqual([zoe.key]);
});
