import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { profile } from '../../crawl/testing/harvest.ts';
import { deleteSite } from '../../privacy/delete-site.ts';
import { tracesIn } from '../../privacy/testing/bytes.ts';
import { storePage } from '../../store/testing/projects.ts';
import { serve } from '../../visit/testing/site.ts';
import { startEngine } from '../testing/engine.ts';

const TRACES = ['Quillon', 'Zephyrine', 'Marmaduke', 'unvisited.example', 'owes rent'];

/** Anna's site leads to Bob's, which alone leads to Zephyrine's. */
async function threeSites() {
  const far = await serve({ '/zephyrine': profile('Zephyrine Vale') });
  const near = await serve({
    '/': profile('Bob Quillon', '/marmaduke', `${far.origin}/zephyrine`),
    '/marmaduke': `${profile('Marmaduke Orr')}<a href="https://unvisited.example/x">A shop</a>`,
  });
  let footer = 0;
  const home = await serve((path) =>
    path === '/' ? `${profile('Anna Dimou', `${near.origin}/`)}${footer++}` : undefined,
  );
  const { engine, api, folder: scratch } = await startEngine();
  const folder = join(scratch, 'club');
  await api.projects.open({ folder, mode: 'create' });
  async function crawl(orders) {
    await engine.workspace.harvest.start({ ...orders, settings: { allowPrivate: true, delayMs: 0, hops: 2 } });
    await engine.workspace.harvest.ended();
    await engine.workspace.search.complete();
  }
  await crawl({ seeds: [`${home.origin}/`] });
  await api.decisions.make({ kind: 'note', account: `${near.origin}/marmaduke`, text: 'owes rent' });
  await api.decisions.make({ kind: 'tag', accounts: [`${home.origin}/`, `${near.origin}/marmaduke`], tag: 'core' });
  await api.network.views.save({ name: 'A member', view: { selection: { people: [`${near.origin}/marmaduke`] } } });
  return { engine, api, folder, crawl, home, near };
}

test('a deleted site is in no file, and leaves the network as its removal did', async () => {
  const { engine, api, folder, near, home } = await threeSites();
  const { project, network } = engine.workspace;
  await project.snapshot();
  expect(await tracesIn(folder, TRACES)).toEqual(
    expect.arrayContaining(TRACES.map((one) => `${one} in project.sqlite`)),
  );
  await api.decisions.make({ kind: 'remove-site', site: near.name });
  const removed = await network.graph();
  expect(await api.deletion.previewSite({ site: `${near.origin}/any/page` })).toEqual({
    site: near.name,
    pages: 2,
    pagesElsewhere: 1,
    accounts: 2,
    decisions: 2,
  });

  await api.deletion.site({ site: near.name });
  expect(await tracesIn(folder, TRACES)).toEqual([]);
  expect(await network.graph()).toEqual({ ...removed, revision: expect.any(Number) });
  expect(project.database.rows('PRAGMA foreign_key_check')).toEqual([]);
  expect(await api.harvest.status()).toMatchObject({ pages: 1, queued: 0, skipped: 0 });
  expect((await api.decisions.next()).toUndo.decision).toMatchObject({ kind: 'tag', accounts: [`${home.origin}/`] });
  await engine.workspace.search.complete();
  expect(await engine.workspace.search.versions({ text: 'Dimou' })).toHaveLength(1);
});

test('later crawls leave a deleted site alone, until it is a seed', async () => {
  const { engine, api, crawl, near, home } = await threeSites();
  const listed = () =>
    engine.workspace.harvest.sites({ filter: '', offset: 0, limit: 9 }).sites.map(({ site }) => site);
  await api.deletion.site({ site: near.name });
  const asked = near.requests.length;
  await crawl({ refresh: { schedule: 'uniform', pages: null } });
  expect(home.paths().filter((path) => path === '/')).toHaveLength(2);
  expect([near.requests.length, listed()]).toEqual([asked, [home.name]]);
  await crawl({ seeds: [`${near.origin}/`] });
  expect(await api.harvest.status()).toMatchObject({ pages: 4 });
});

test('a deletion that was cut short is finished when the project opens', async () => {
  const { engine, api, folder, near } = await threeSites();
  const { project } = engine.workspace;
  await project.snapshot();
  project.write((writer) => deleteSite(writer, near.name));
  await project.close();
  await api.projects.close().catch(() => {});
  await api.projects.open({ folder, mode: 'write' });
  expect(await tracesIn(folder, TRACES)).toEqual([]);
});

async function smallProject() {
  const { engine, api } = await startEngine();
  const { folder } = await api.projects.create({ name: 'club' });
  await storePage(engine.workspace.project, 'https://club.example/anna', profile('Anna Dimou', '/bob'));
  await engine.workspace.search.complete();
  return { engine, api, folder };
}

test('a deleted site leaves neither its name nor its posts in any file', async () => {
  const { engine, api, folder } = await smallProject();
  const posts = ['Quinces are ripe at last', 'Mine fell in the storm', 'Then we shall make jam'].map(
    (
      words,
      at,
    ) => `<div class="post" id="p${at}"><div class="author"><a href="/member.php?u=${at + 1}">Grower${at}</a></div>
      <time datetime="2024-03-0${at + 1}T10:00">${at + 1} March 2024</time><div class="content">${words}</div></div>`,
  );
  await storePage(engine.workspace.project, 'https://orchard.example/showthread.php?t=1', posts.join(''));
  const found = async () => {
    await engine.workspace.search.posts.complete();
    return (await api.posts.find({ text: 'quinces' })).posts.length;
  };
  expect(await found()).toBe(1);
  await api.projects.close();
  const traces = ['orchard', 'quince', 'storm'];
  expect((await tracesIn(folder, traces)).join()).toContain('storm in search.sqlite');
  await api.projects.open({ folder, mode: 'write' });
  await api.deletion.site({ site: 'orchard.example' });
  expect([await found(), await tracesIn(folder, traces)]).toEqual([0, []]);
});

test('a site that the project does not have is named, and nothing goes', async () => {
  const { api } = await smallProject();
  await expect(api.deletion.site({ site: 'clubb.example' })).rejects.toThrow('no site called clubb.example');
  expect(await api.deletion.previewSite({ site: 'WWW.Club.example' })).toMatchObject({ pages: 1 });
});

test('a project is counted, then deleted with its folder and its place among the recent ones', async () => {
  const { engine, api, folder } = await smallProject();
  await writeFile(join(folder, '.DS_Store'), '');
  expect(await api.deletion.previewProject()).toEqual({
    folder,
    pages: 1,
    people: 2,
    ties: 1,
    decisions: 0,
    staying: [],
  });
  await expect(api.deletion.project({ folder: `${folder}2` })).rejects.toThrow('no longer open');
  await api.deletion.project({ folder });
  expect([existsSync(folder), await api.projects.current()]).toEqual([false, null]);
  expect(await readFile(join(engine.host.dataFolder, 'preferences.json'), 'utf8')).not.toContain('club');
});

test('what else is in its folder stays', async () => {
  const { api, folder } = await smallProject();
  await mkdir(join(folder, 'drafts'));
  const others = ['lock-screen.png', join('pages', 'mine.html'), 'thesis.docx'];
  for (const name of others) await writeFile(join(folder, name), 'mine');
  expect((await api.deletion.previewProject()).staying).toEqual(['drafts', ...others]);
  await api.deletion.project({ folder });
  expect((await readdir(folder, { recursive: true })).sort()).toEqual(['drafts', 'pages', ...others].sort());
});

test('a project that another Parea writes to is not deleted', async () => {
  const { api, folder } = await smallProject();
  await writeFile(join(folder, `lock-1-1-other-than-${encodeURIComponent(hostname())}`), '');
  await expect(api.deletion.project({ folder })).rejects.toThrow('in use');
  expect(await tracesIn(folder, ['Dimou'])).toEqual(expect.arrayContaining([expect.stringContaining('.warc.gz')]));
});
