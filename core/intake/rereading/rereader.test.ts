import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { startEngine } from '../../api/testing/engine.ts';
import { CLUB } from '../../extract/site/testing/club.ts';
import { forum, sailor, THREADS } from '../../extract/site/testing/forum.ts';
import { PEOPLE } from '../../extract/social/testing/page.ts';
import { answer, linksTo } from '../../visit/testing/server.ts';
import { serve } from '../../visit/testing/site.ts';
import { lastOf, warcResponse, writeFiles } from '../testing/files.ts';

const SETTINGS = { allowPrivate: true, delayMs: 0, scope: 'sites' };

async function startProject(from = undefined) {
  const { engine, api, folder } = await startEngine();
  if (from) await cp(from, join(folder, 'project'), { recursive: true, filter: (path) => !path.includes('lock-') });
  await api.projects.open({ folder: join(folder, 'project'), mode: 'create' });
  const { workspace } = engine;
  return {
    workspace,
    api,
    async crawl(site) {
      await api.harvest.start({ seeds: `${site.origin}/`, settings: SETTINGS });
      return api.harvest.ended();
    },
    async importPages(origin, pages) {
      const warc = Buffer.concat(pages.map(([path, html]) => warcResponse(origin + path, html)));
      await lastOf(api.intake.importPaths({ paths: await writeFiles(folder, { 'site.warc': warc }) }));
    },
    async graph() {
      const { people, ties } = await workspace.network.graph();
      return {
        people: people.map(({ id, label }) => `${id} ${label}`),
        ties: ties.map(({ from, kind, to, weight, confidence }) => `${from} ${kind} ${to} ${weight} ${confidence}`),
      };
    },
  };
}

async function crawled(pages = forum()) {
  const site = await serve(pages);
  const project = await startProject();
  const status = await project.crawl(site);
  return { site, project, status, graph: await project.graph() };
}

test('a crawl ends with every page read under the final model, and asks for none twice', async () => {
  const { site, project, status, graph } = await crawled();
  expect(status).toMatchObject({ phase: 'finished', cause: null });
  expect(graph.people).toEqual(PEOPLE.map((one) => `${site.origin}${sailor(one)} ${one.name}`).sort());
  expect(graph.ties.filter((tie) => tie.includes(' friend '))).toHaveLength(28);
  const { ties, people } = await project.workspace.network.graph();
  const answers = ties.filter(({ kind }) => kind === 'answer').reduce((sum, { weight }) => sum + weight, 0);
  expect(answers).toBe(THREADS.flatMap((posts) => posts.slice(1)).length);
  expect(people.find(({ label }) => label === 'Lena Falk').posts).toBe(1);
  expect(new Set(site.paths()).size).toBe(site.paths().length);
});

test('once a site is learned, its discussions go before its other pages', async () => {
  const notices = Array.from({ length: 40 }, (_, at) => [`/notices/n${at}`, `<title>Notice</title><p>Tide ${at}</p>`]);
  const more = Array.from({ length: 10 }, (_, at) => `/yarn/${at + 20}`);
  const pages = { ...forum(), ...Object.fromEntries(notices) };
  const site = await serve(pages);
  const project = await startProject();
  await project.importPages(site.origin, Object.entries(forum()).slice(1));
  pages['/'] = linksTo(...notices.map(([path]) => path), ...more);
  await project.crawl(site);
  expect(site.paths().slice(2, 12).sort()).toEqual(more);
});

test('an import gives the graph of a crawl, whatever the order of its pages', async () => {
  const { site, graph } = await crawled();
  const pages = Object.entries(forum());
  for (const order of fc.sample(fc.shuffledSubarray(pages, { minLength: pages.length }), { seed: 7, numRuns: 3 })) {
    const project = await startProject();
    await project.importPages(site.origin, order.slice(0, 12));
    await project.importPages(site.origin, order.slice(12));
    expect(await project.graph()).toEqual(graph);
  }
});

test('what a kill leaves between learning and reading again is taken up on opening', async () => {
  const { site, graph } = await crawled();
  const first = await startProject();
  const { project, rereader } = first.workspace;
  const learned = new Promise((resolve) => project.once('learned', () => resolve(rereader.close())));
  await first.importPages(site.origin, Object.entries(forum()));
  await learned;
  await project.saved();
  expect(await first.graph()).not.toEqual(graph);
  const reopened = await startProject(project.folder);
  await reopened.workspace.rereader.settled();
  expect(await reopened.graph()).toEqual(graph);
});

test('a model that has not changed has no page read again', async () => {
  const { site, project } = await crawled();
  const removals = () => project.workspace.project.database.value('SELECT removals FROM changes');
  const before = removals();
  await project.importPages(site.origin, [['/tides', '<title>Tides | Harbour Club</title><p>High water at noon.</p>']]);
  expect(removals()).toBe(before);
});

test('a second reading follows no link that a header forbade', async () => {
  const pages = forum();
  const headers = { 'content-type': 'text/html', 'x-robots-tag': 'nofollow' };
  const path = `${sailor(PEOPLE[0])}/shipmates`;
  const html = pages[path].replace(
    '<li><a',
    `<li><a href="/sailors/stowaway"><img class="avatar" src="/s.jpg"></a> <a href="/sailors/stowaway">Stow Away</a></li><li><a`,
  );
  const { site } = await crawled({ ...pages, [path]: answer(200, headers, html) });
  expect(site.paths()).toContain(path);
  expect(site.paths()).not.toContain('/sailors/stowaway');
});

test('a forum stored in format 2 gains its posts, and keeps its corrections and decisions', async () => {
  // The invented forum, imported by the release of that format. Its lists of shipmates were corrected to "following".
  const { workspace } = await startProject(join(import.meta.dirname, '..', 'testing', 'format-2-forum'));
  await workspace.rereader.settled();
  const { people, ties } = await workspace.network.graph();
  const ofKind = (wanted) => ties.filter(({ kind }) => kind === wanted);
  expect(people.map(({ id }) => id)).toEqual(PEOPLE.map((one) => CLUB + sailor(one)).sort());
  expect(people.map(({ label }) => label)).toContain('The bosun');
  expect(people.flatMap(({ tags }) => tags)).toEqual(['founder']);
  expect([ofKind('follows').length, ofKind('friend').length]).toEqual([27, 0]);
  expect(ofKind('answer').reduce((sum, { weight }) => sum + weight, 0)).toBe(15);
});
