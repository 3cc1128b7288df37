import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { lastOf, warcResponse, writeFiles } from '../intake/testing/files.ts';
import { dropCopies } from '../store/archive/copies.ts';
import { rememberErased } from '../store/erasure/erased.ts';
import { copyOf } from './testing/bytes.ts';
import { serveTalkingClub, startAnalyst, WORDS } from './testing/club.ts';

const ANNA = ['Vlachou', 'members/anna', 'anna.png', 'Sicilian'];

async function crawledClub(change = (_club) => {}) {
  const club = await serveTalkingClub();
  change(club);
  const analyst = await startAnalyst(club);
  await analyst.crawl();
  const copyAt = (path) => copyOf(analyst.engine.workspace.project, club.origin + path);
  return { club, copyAt, ...analyst };
}

test('everybody else keeps their facts, words and search results, and each check for changes cuts anew', async () => {
  const { club, api, erase, facts, traces, refresh, copyAt } = await crawledClub();
  await api.decisions.make({ kind: 'note', account: club.urlOf('babis'), text: 'Coached by Anna Vlachou' });
  const others = await facts(['anna']);
  const { extent } = await lastOf(api.privacy.previewErasure({ person: club.urlOf('anna') }));
  expect(extent).toMatchObject({ accounts: 1, posts: 1, ownPages: 1, cutPages: 5, decisions: 1 });

  expect(await erase('anna')).toEqual(extent);
  expect([await facts(), await traces(ANNA)]).toEqual([others, []]);
  expect(await copyAt('/forum/1')).toContain(WORDS.babis);
  expect(await copyAt('/forum/2')).toContain('Many thanks to [░░░] for the cakes');
  expect((await api.search.find({ text: 'lemonade' })).total).toBe(1);

  const asked = club.requests.length;
  await refresh();
  await lastOf(api.intake.extractEverything());
  expect([await facts(), await traces(ANNA)]).toEqual([others, []]);
  expect(club.paths().slice(asked)).not.toContain('/members/anna');
});

test('a post that begins with their name is still a post when it is read again', async () => {
  const { api, erase, facts } = await crawledClub(({ threads }) => {
    const posts = threads['/forum/2']();
    threads['/forum/2'] = () => [...posts, ['babis', 'Anna Vlachou should be the one to say when we start.']];
  });
  const others = await facts(['anna']);
  await erase('anna');
  await lastOf(api.intake.extractEverything());
  expect(await facts()).toEqual(others);
});

test('a page that comes back as it once was is read as before', async () => {
  let footer = 'first';
  const { erase, facts, refresh } = await crawledClub((club) => {
    const { page } = club;
    club.page = (title, body) => page(title, body).replace(/Made in \d+/, footer);
  });
  const others = await facts(['anna']);
  footer = 'second';
  await refresh();
  await erase('anna');
  footer = 'first';
  await refresh();
  expect(await facts()).toEqual(others);
});

test.each(['forum', 'Forum'])('a member called “%s” takes only what is his', async (name) => {
  const { club, erase, facts, refresh, copyAt } = await crawledClub(({ names }) =>
    Object.assign(names, { anna: name }),
  );
  const others = await facts(['anna']);
  await erase('anna');
  club.threads['/forum/2'] = () => [
    ['eleni', `Thanks, ${name}! This forum is a good place.`],
    ['fotis', 'It is the only one that I read every morning.'],
  ];
  expect(await facts()).toEqual(others);
  await refresh();
  expect(await copyAt('/forum/1')).toContain('<a href="/forum/1">Forum</a>');
  expect(await copyAt('/forum/1')).not.toContain('Sicilian');
  expect(await copyAt('/forum/2')).toContain('Thanks, [░░░]! This forum is a good place.');
});

test('a nickname, a given name and a name with invisible marks are cut from later pages', async () => {
  const { club, api, erase, traces, refresh } = await crawledClub(({ names }) =>
    Object.assign(names, { anna: 'quietfox' }),
  );
  await api.decisions.make({ kind: 'rename', account: club.urlOf('anna'), name: 'Ourania Tsakiri' });
  await api.decisions.make({ kind: 'note', account: club.urlOf('babis'), text: 'Cousin of Ourania Tsakiri' });
  await erase('anna');
  club.threads['/forum/2'] = () => [
    ['eleni', 'Ask QUIETFOX, or quiet\u200bfox, or <b>quiet</b>fox about it.'],
    ['fotis', 'That is Oura\u00adnia Tsa\u2060kiri, who brought the cakes.'],
  ];
  await refresh();
  expect(await traces(['quietfox', 'fox,', 'fox about', 'Oura', 'kiri'])).toEqual([]);
});

test('a namesake who joins later keeps their name, page and ties', async () => {
  const { club, erase, facts, refresh, copyAt } = await crawledClub();
  await erase('anna');
  club.names['anna-vlachou'] = 'Anna Vlachou';
  club.friends['anna-vlachou'] = ['babis', 'chara'];
  await refresh();
  expect(await facts()).toEqual(expect.arrayContaining(['anna-vlachou Anna Vlachou 0 ', 'anna-vlachou friend babis']));
  expect(await copyAt('/members/anna-vlachou')).toContain('<h1>Anna Vlachou</h1>');
});

test('“Not people” reaches the lists that were cut', async () => {
  const { club, api, erase, facts } = await crawledClub();
  await erase('anna');
  const { id } = await api.inspect.openAddress({ url: club.urlOf('haris') });
  const { site, template, similarity, tables } = (await api.inspect.examine({ id, similarity: null })).explanation;
  const { id: whole } = await api.inspect.openAddress({ url: club.urlOf('babis') });
  const { explanation } = await api.inspect.examine({ id: whole, similarity: null });
  expect(tables[0].locator).toEqual(explanation.tables[0].locator);
  const correction = { site, template, similarity, table: tables[0].locator, statement: { says: 'not-people' } };
  await api.decisions.make({ kind: 'correct', correction });
  expect((await facts()).filter((fact) => fact.includes(' friend '))).toEqual([]);
});

test('the Inspector neither asks for their page nor shows them on another', async () => {
  const { club, api, erase } = await crawledClub();
  const before = await api.inspect.openAddress({ url: `${club.origin}/members`, live: true });
  await erase('anna');
  await expect(api.inspect.draw(before)).rejects.toMatchObject({ code: 'page-closed' });
  const asked = club.requests.length;
  await expect(api.inspect.openAddress({ url: club.urlOf('anna'), live: true })).rejects.toMatchObject({
    code: 'erased-page',
  });
  expect(club.requests).toHaveLength(asked);
  const shown = JSON.stringify(
    await api.inspect.draw(await api.inspect.openAddress({ url: `${club.origin}/members`, live: true })),
  );
  expect([shown.includes('Vlachou'), shown.includes('Kostas')]).toEqual([false, true]);
});

test('an import is cut, and an address that names them is stored without the name', async () => {
  const { club, api, folder, erase, traces, copyAt } = await crawledClub();
  await erase('anna');
  const records = [
    warcResponse(`${club.origin}/forum/goodbye-anna-vlachou`, club.threadAt('/forum/1')),
    warcResponse(club.urlOf('anna'), club.page('Anna Vlachou', '<h1>Anna Vlachou</h1>')),
  ];
  await lastOf(api.intake.importPaths({ paths: await writeFiles(folder, { 'old.warc': Buffer.concat(records) }) }));
  expect(await traces(ANNA)).toEqual([]);
  expect(await copyAt('/forum/goodbye-erased-person')).toContain(WORDS.chara);
});

test('somebody who was rejected can be found, counted and erased', async () => {
  const { club, api, erase, traces } = await crawledClub();
  const { ties } = (await lastOf(api.privacy.previewErasure({ person: club.urlOf('anna') }))).extent;
  await api.decisions.make({ kind: 'reject-person', accounts: [club.urlOf('anna')] });
  expect((await api.privacy.leftOut({ query: 'vlach' })).people).toMatchObject([{ label: 'Anna Vlachou' }]);
  expect(await lastOf(api.privacy.disclose({ person: club.urlOf('anna') }))).toMatchObject({ stage: 'done' });
  expect(await erase('anna')).toMatchObject({ label: 'Anna Vlachou', ties });
  expect([(await api.privacy.leftOut({ query: '' })).total, await traces(ANNA)]).toEqual([0, []]);
});

test('an erasure that a full disk cut short is never called done, and the next try ends it', async () => {
  const { club, engine, api, folder, erase, traces } = await crawledClub();
  const full = Object.assign(new Error('no space left on device'), { code: 'ENOSPC' });
  const snapshot = vi.spyOn(engine.workspace.project, 'snapshot').mockRejectedValue(full);
  await expect(erase('anna')).rejects.toThrow();
  await expect(erase('anna')).rejects.not.toMatchObject({ code: 'already-erased' });
  await engine.closeProject();
  snapshot.mockRestore();
  await engine.openProject(join(folder, 'club'), 'read');
  await expect(lastOf(api.privacy.previewErasure({ person: club.urlOf('anna') }))).rejects.toMatchObject({
    code: 'erasure-unfinished',
  });
  await engine.closeProject();
  await engine.openProject(join(folder, 'club'), 'write');
  expect(await traces(ANNA)).toEqual([]);
});

test('a page whose copy an older release let go gets a cut one at the next check', async () => {
  const { club, engine, erase, facts, refresh, copyAt, traces } = await crawledClub((club) => {
    const { page } = club;
    club.page = (title, body) => page(title, body).replace(/Made in \d+/, '');
  });
  await erase('anna');
  const others = await facts();
  engine.workspace.project.write((writer) => {
    const sql = 'SELECT versions.id, digest FROM pages JOIN versions ON versions.id = version_id WHERE url = ?';
    const { id, digest } = writer.get(sql, [club.urlOf('haris')]);
    dropCopies(writer, [id]);
    rememberErased(writer, [`body ${digest}`]);
  });
  await refresh();
  expect(await copyAt('/members/haris')).toContain('Babis Kostas');
  expect([await facts(), await traces(ANNA)]).toEqual([others, []]);
});
