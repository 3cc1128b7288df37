import { cp, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { strFromU8, unzipSync } from 'fflate';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { startEngine } from '../api/testing/engine.ts';
import { lastOf } from '../intake/testing/files.ts';
import { erasureCount } from '../store/erasure/erased.ts';
import { storePage } from '../store/testing/projects.ts';
import { copyOf, tracesIn } from './testing/bytes.ts';

const CLUB = 'https://club.example';
const ZOE = `${CLUB}/members/zvlachou`;
const TRACES = ['Βλαχοπούλου', 'vlachopoulou', 'zvlachou', 'zoe-writes', 'Ανάφη', 'birdwatch'];

function profile(slug, name, friends = {}, more = '') {
  const links = Object.entries(friends).map(([to, text]) => `<a rel="friend" href="/members/${to}">${text}</a>`);
  return [
    `${CLUB}/members/${slug}`,
    `<title>${name}</title><div class="h-card"><a class="p-name u-url u-uid" href="/members/${slug}">${name}</a>${more}</div>${links.join(' ')}`,
  ];
}

const FOAF = `@prefix foaf: <http://xmlns.com/foaf/0.1/> .
<> foaf:primaryTopic <#me> .
<#me> a foaf:Person; foaf:name "Ζωή Βλαχοπούλου"; <http://www.w3.org/2002/07/owl#sameAs> <${ZOE}>;
  foaf:knows [ foaf:name "Λευτέρης Ανώνυμος" ], <#uncle> .
<#uncle> foaf:name "Θείος Βάνιας" .`;

const PAGES = [
  profile(
    'zvlachou',
    'Ζωή Βλαχοπούλου',
    { anna: 'Άννα Δήμου' },
    `<span class="p-locality">Ανάφη</span><a class="u-email" href="mailto:zvlachou@mail.example">mail</a>
     <a rel="me" href="https://zoe-writes.example/foaf.ttl#me">me</a><a href="https://birdwatch.example/">birds</a>`,
  ),
  profile('anna', 'Άννα Δήμου', { zvlachou: 'Ζωή', petros: 'Πέτρος Λάμπρου' }),
  profile('petros', 'Πέτρος Λάμπρου', { anna: 'Άννα Δήμου' }, '<p class="p-note">Ξάδερφος της Ζωής Βλαχοπούλου</p>'),
  profile('zisis', 'Ζήσης Βλάχος', { anna: 'Άννα Δήμου' }),
  ['https://zoe-writes.example/foaf.ttl', FOAF, { contentType: 'text/turtle' }],
  [`${ZOE}/photos?page=2`, '<title>Photos</title>'],
  [`${CLUB}/news/zoi-vlachopoulou-wins`, '<title>A win</title>'],
  [`${CLUB}/minutes`, '<title>Πρακτικά</title><meta name="robots" content="noindex"><b>ΒΛΑΧΟΠΟΥΛΟΥ</b> &#918;ωή'],
  [`${CLUB}/old`, iconv.encode('<meta charset="windows-1253"><title>Ζωή Βλαχοπούλου και άλλοι</title>', 'win1253')],
  [`${CLUB}/share`, '<a href="/login?next=%2Fmembers%2Fzvlachou">Log in</a>'],
  [`${CLUB}/feed`, String.raw`{"author":"https:\/\/club.example\/members\/zvlachou"}`, { contentType: 'text/json' }],
  [`${CLUB}/weather`, '<title>Καιρός</title>Η ζωή είναι ωραία <a href="/members/anna">Άννα</a>'],
];

async function club() {
  const { engine, api, folder } = await startEngine();
  const { project, network } = await engine.openProject(join(folder, 'club'), 'create');
  const storeAll = async (pages = PAGES) => {
    for (const [url, body, options] of pages) await storePage(project, url, body, options);
  };
  await storeAll();
  const erase = async (person = ZOE) => {
    const updates = [];
    for await (const update of await api.privacy.erase({ person })) updates.push(update);
    return updates.at(-1);
  };
  return { engine, api, folder, project, network, storeAll, erase };
}

function storedPages({ database }) {
  const sql = 'SELECT url FROM versions JOIN pages ON pages.id = page_id WHERE segment_id NOT NULL ORDER BY url';
  return database.rows(sql).flat();
}

describe('erasing a person', () => {
  test('leaves no byte of them, at once and after the same pages come again', async () => {
    const { engine, api, project, storeAll, erase } = await club();
    await api.decisions.make({ kind: 'note', account: `${CLUB}/members/anna`, text: `Ask Zoi Vlachopoulou, ${ZOE}.` });
    await api.decisions.make({ kind: 'tag', accounts: [ZOE, `${CLUB}/members/anna`], tag: 'board' });
    await api.decisions.make({ kind: 'note', account: ZOE, text: 'Lives on Ανάφη' });
    await api.decisions.undo();
    await engine.workspace.search.complete();
    await project.snapshot();
    expect(await tracesIn(project.folder, ['zvlachou'])).toContain('zvlachou in project.sqlite');

    await erase();
    expect(await tracesIn(project.folder, TRACES)).toEqual([]);

    await storeAll();
    await storeAll([profile('nea', 'Νέα Μέλισσα', { zvlachou: 'Ζωή Βλαχοπούλου', anna: 'Άννα Δήμου' })]);
    await engine.workspace.search.complete();
    await project.saved();
    expect(await tracesIn(project.folder, TRACES)).toEqual([]);
    await engine.closeProject();
    expect(await tracesIn(project.folder, TRACES)).toEqual([]);
  });

  test("keeps other people's facts, and the pages that show them", async () => {
    const { api, project, network, erase } = await club();
    await api.decisions.make({ kind: 'tag', accounts: [ZOE, `${CLUB}/members/anna`], tag: 'board' });
    const before = await network.graph();
    const zoe = (await network.current()).personOf(ZOE);
    expect(zoe.accounts).toHaveLength(2);

    expect(await erase('club.example/members/zvlachou/')).toMatchObject({ extent: { ownPages: 3, cutPages: 7 } });

    const after = await network.graph();
    const labels = (people) => people.map(({ label }) => label).sort();
    expect(labels(after.people)).toEqual(labels(before.people.filter((person) => person !== zoe)));
    expect(after.ties).toEqual(before.ties.filter(({ from, to }) => from !== zoe.id && to !== zoe.id));
    const petros = await api.people.card({ person: `${CLUB}/members/petros` });
    expect(petros.values.find(({ name }) => name === 'note')).toMatchObject({
      value: 'Ξάδερφος της [░░░]',
      sightings: [{ stored: true }],
    });
    expect((await api.people.card({ person: `${CLUB}/members/anna` })).tags).toEqual(['board']);
    expect(storedPages(project)).toHaveLength(PAGES.length - 3);
    expect(storedPages(project)).toContain(`${CLUB}/news/erased-person-wins`);
    expect(await copyOf(project, `${CLUB}/weather`)).toBe(PAGES.at(-1)[1]);
    expect(await copyOf(project, `${CLUB}/old`)).toContain('<title>[░░░] και άλλοι</title>');
  });

  test('takes their name out of the words that links share, even where the link itself has gone', async () => {
    const { project, storeAll, erase } = await club();
    const linkPage = (path, href, text) => [`${CLUB}/${path}`, `<a href="/${href}">${text}</a>`];
    await storeAll([
      linkPage('a', 'talk', 'A talk by Ζωή Βλαχοπούλου'),
      linkPage('b', 'talk', 'A talk by Ζωή Βλαχοπούλου'),
    ]);
    await storeAll([linkPage('c', 'talk', 'A talk'), linkPage('d', 'walk', 'A walk with Ζωή Βλαχοπούλου')]);
    project.write((writer) => writer.run('DELETE FROM links WHERE version_id = (SELECT max(id) FROM versions)'));
    await erase();
    await storeAll([linkPage('e', 'talk', 'The talk')]);
    await project.saved();
    expect(await tracesIn(project.folder, TRACES)).toEqual([]);
    const sql =
      'SELECT text FROM worded_links JOIN pages ON id = target_id WHERE url = ? ORDER BY worded_links.version_id';
    expect(project.database.rows(sql, [`${CLUB}/talk`]).flat()).toEqual([
      'A talk by [░░░]',
      'A talk by [░░░]',
      'A talk',
      'The talk',
    ]);
  });

  test('cuts a later page as it arrives', async () => {
    const { project, network, storeAll, erase } = await club();
    await erase();
    await storeAll([profile('nea', 'Νέα Μέλισσα', { zvlachou: 'Ζωή', anna: 'Άννα Δήμου' })]);
    const { ties } = await network.graph();
    expect(ties.filter(({ from }) => from.endsWith('/nea')).map(({ to }) => to)).toEqual([`${CLUB}/members/anna`]);
    expect(await copyOf(project, `${CLUB}/members/nea`)).toMatch(/>Erased Person<.*>Άννα Δήμου</);
  });

  test('leaves a namesake, and says so first', async () => {
    const { api, network, storeAll, erase } = await club();
    await storeAll([profile('zoi-vlachopoulou', 'Ζωή Βλαχοπούλου', { anna: 'Άννα Δήμου' })]);
    expect((await lastOf(api.privacy.previewErasure({ person: ZOE }))).extent).toMatchObject({
      accounts: 2,
      ties: 4,
      namesakes: 1,
    });
    await erase();
    const namesake = (await network.current()).personOf(`${CLUB}/members/zoi-vlachopoulou`);
    expect(namesake).toMatchObject({ label: 'Ζωή Βλαχοπούλου', contacts: 1 });
  });

  test('of the front page does not take the whole site', async () => {
    const { project, storeAll, erase } = await club();
    await storeAll([
      [`${CLUB}/`, '<div class="h-card"><a class="p-name u-url u-uid" href="/">Ηλίας Ιδρυτής</a></div>'],
    ]);
    await erase(CLUB);
    expect(storedPages(project)).toHaveLength(PAGES.length);
  });

  test('reaches somebody who was rejected', async () => {
    const { api, project, erase } = await club();
    await api.decisions.make({ kind: 'reject-person', accounts: [`${CLUB}/members/zisis`] });
    await erase(`${CLUB}/members/zisis`);
    expect(await tracesIn(project.folder, ['zisis', 'Ζήσης'])).toEqual([]);
  });

  test('names an address that is nobody’s, or was', async () => {
    const { erase } = await club();
    await expect(erase(`${CLUB}/weather`)).rejects.toMatchObject({ code: 'nobody-there' });
    await erase();
    await expect(erase()).rejects.toMatchObject({ code: 'already-erased' });
  });

  test('is finished on opening, wherever a kill cut it', async () => {
    const { engine, folder, project, erase } = await club();
    await project.saved();
    const cuts = [];
    const saved = project.saved.bind(project);
    project.saved = async () => {
      await saved();
      if (erasureCount(project.database) === 0) return;
      cuts.push(join(folder, `cut ${cuts.length}`));
      await cp(project.folder, cuts.at(-1), { recursive: true, filter: (path) => !path.includes('lock-') });
    };
    await erase();
    const kept = storedPages(project);
    project.saved = saved;
    expect(cuts.length).toBeGreaterThan(2);
    for (const cut of cuts) {
      const reopened = (await engine.openProject(cut, 'write')).project;
      expect(await tracesIn(cut, TRACES)).toEqual([]);
      expect([storedPages(reopened), reopened.warnings]).toEqual([kept, []]);
    }
  });
});

test('all that is held on a person is their report, their claims and their own pages', async () => {
  const { api, folder } = await club();
  await api.decisions.make({ kind: 'reject-tie', tie: { from: `${CLUB}/members/anna`, to: ZOE, kind: 'friend' } });
  for await (const _ of await api.privacy.disclose({ person: ZOE, others: true }));
  const files = unzipSync(await readFile(join(folder, 'personal-data.zip')));
  expect(strFromU8(files['report.html'])).toContain('zvlachou@mail.example');
  const data = JSON.parse(strFromU8(files['data.json']));
  expect(data.attribute_claims).toContainEqual(expect.objectContaining({ value: 'Ανάφη', page: ZOE }));
  expect(data.tie_claims).toContainEqual(expect.objectContaining({ account: `${CLUB}/members/anna`, to: ZOE }));
  expect(data.decisions).toMatchObject([{ decision: { kind: 'reject-tie' } }]);
  expect(data.pages_that_name_or_link_to_them.map(({ page }) => page)).toContain(`${CLUB}/minutes`);
  const pages = [
    ...gunzipSync(files['pages.warc.gz'])
      .toString()
      .matchAll(/WARC-Target-URI: (\S+)/g),
  ];
  expect(pages.map(([, url]) => url)).toEqual([ZOE, 'https://zoe-writes.example/foaf.ttl', `${ZOE}/photos?page=2`]);
});
