import { join } from 'node:path';
import { createORPCClient } from '@orpc/client';
import { RPCLink } from '@orpc/client/message-port';
import { expect, onTestFinished, test } from 'vitest';
import { explain } from '../../extract/extract.ts';
import {
  friendsPage,
  friendsUrl,
  lastOf,
  savedFriendsPage,
  warcResponse,
  writeFiles,
} from '../../intake/testing/files.ts';
import { correctionOf } from '../../model/pages/explanation.ts';
import { appendDecision } from '../../store/decisions/decisions.ts';
import { storePage } from '../../store/testing/projects.ts';
import { serve } from '../../visit/testing/site.ts';
import type { Api } from '../router.ts';
import { startWithProject } from '../testing/engine.ts';
import { servePort } from '../transports.ts';

async function startProject() {
  const { engine, api, folder } = await startWithProject();
  const importFiles = async (files) => lastOf(api.intake.importPaths({ paths: await writeFiles(folder, files) }));
  const tieKinds = async () => {
    await engine.workspace.project.saved();
    await engine.workspace.rereader.settled();
    return engine.workspace.project.database.rows('SELECT kind, count(*) FROM tie_claims GROUP BY kind');
  };
  return { engine, api, folder, importFiles, tieKinds };
}

async function correction(statement) {
  const { explanation } = await explain({ url: friendsUrl(), contentType: null, body: Buffer.from(friendsPage()) });
  return correctionOf(explanation, explanation.tables[0], statement);
}

const TWO_PAGES = { '1.html': savedFriendsPage(1), '2.html': savedFriendsPage(2) };

test("a folder's pages are imported once, as the analyst's own, and a page's own folder is left alone", async () => {
  const { engine, api, folder } = await startProject();
  const paths = [join(folder, 'saved')];
  await writeFiles(paths[0], {
    'Φίλοι.html': savedFriendsPage(1),
    'Φίλοι_files/frame.html': savedFriendsPage(7),
    'Φίλοι_αρχεία/frame.html': savedFriendsPage(8),
    'old_files/nameless.html': friendsPage(2),
    'crawl.warc': warcResponse(friendsUrl(3), friendsPage(3)),
    'notes.txt': 'Nothing.',
    'photo.jpg': 'x',
  });
  const report = await lastOf(api.intake.importPaths({ paths }));
  expect(report).toMatchObject({
    files: 4,
    filesDone: 4,
    added: 3,
    skipped: 1,
    withoutAddress: 1,
    ties: 8,
    faults: [],
  });
  expect(await lastOf(api.intake.importPaths({ paths }))).toMatchObject({ added: 0, known: 3 });
  expect(engine.workspace.project.database.rows('SELECT imported FROM versions').flat()).toEqual([1, 1, 1]);
});

test('a bad file is named and loses only itself; a wrong path stops the import before it begins', async () => {
  const { api, importFiles } = await startProject();
  const torn = warcResponse(friendsUrl(3), friendsPage(3)).subarray(0, 500);
  const { added, faults } = await importFiles({ 'a.pdf': '%PDF', 'b.warc': torn, 'c.html': 'Rar!\x1a', ...TWO_PAGES });
  expect(added).toBe(2);
  expect(faults.map(({ code }) => code)).toEqual(['not-a-page', 'warc-damaged', 'packed-file']);
  await expect(api.intake.importPaths({ paths: ['no such'] })).rejects.toMatchObject({ code: 'no-such-file' });
});

test('a FOAF file that breaks off is reported', async () => {
  const { importFiles } = await startProject();
  const foaf = '@prefix f: <http://xmlns.com/foaf/0.1/> . <#a> a f:Person ; f:name "Άννα" . <#b> f:name "Νί';
  expect(await importFiles({ 'a.ttl': foaf })).toMatchObject({ faults: [{ code: 'file-malformed' }] });
});

test('a page past a limit is reported, and not taken for an empty one', async () => {
  const { importFiles } = await startProject();
  const report = await importFiles({ 'a.html': '<div>'.repeat(2_000) });
  expect(report).toMatchObject({ faults: [{ code: 'file-past-limit' }] });
});

test("a file that arrives in pieces, over the desktop's kind of port, is imported whole", async () => {
  const { engine } = await startProject();
  const { port1, port2 } = new MessageChannel();
  onTestFinished(() => port1.close());
  servePort(engine, port1);
  const api: Api = createORPCClient(new RPCLink({ port: port2 }));
  const file = new Blob([savedFriendsPage()]);
  const id = await api.intake.upload({ id: null, piece: file.slice(0, 301) });
  await api.intake.upload({ id, piece: file.slice(301) });
  const uploads = [{ id, name: 'a.html', savedAt: 5, isChosen: true }];
  expect(await lastOf(api.intake.importUploads({ uploads }))).toMatchObject({ added: 1, ties: 4 });
  await api.intake.discardUploads([id]);
  await expect(api.intake.importUploads({ uploads })).rejects.toMatchObject({ code: 'upload-gone' });
});

test('a correction changes the pages of its template and site, and can be undone and redone', async () => {
  const { api, importFiles, tieKinds } = await startProject();
  await importFiles({ ...TWO_PAGES, 'other.html': savedFriendsPage(3).replace('forum.example', 'other.example') });
  const followers = await correction({ says: 'relation', relation: 'followers' });
  expect(await api.intake.reach(followers)).toBe(2);
  await api.decisions.make({ kind: 'correct', correction: followers });
  expect(await tieKinds()).toEqual([
    ['follows', 8],
    ['friend', 4],
  ]);
  await api.decisions.undo();
  expect(await tieKinds()).toEqual([['friend', 12]]);
  await api.decisions.redo();
  expect(await tieKinds()).toEqual([
    ['follows', 8],
    ['friend', 4],
  ]);
  expect(await api.intake.correcting()).toBeNull();
});

test('a correction holds for later pages, even one that was read before it was made', async () => {
  const { engine, api, importFiles, tieKinds } = await startProject();
  await api.decisions.make({ kind: 'correct', correction: await correction({ says: 'not-people' }) });
  expect(await importFiles(TWO_PAGES)).toMatchObject({ added: 2, ties: 0 });
  expect((await storePage(engine.workspace.project, friendsUrl(3), friendsPage(3))).findings.ties).toHaveLength(4);
  expect(await tieKinds()).toEqual([]);
});

test('a correction that was logged and not carried out is finished on opening', async () => {
  const { engine, api, folder, importFiles, tieKinds } = await startProject();
  await importFiles(TWO_PAGES);
  const decision = { kind: 'correct', correction: await correction({ says: 'not-people' }) } as const;
  engine.workspace.project.write((writer) => appendDecision(writer, decision, 0));
  expect(await tieKinds()).toEqual([['friend', 8]]);
  await api.projects.close();
  await api.projects.open({ folder: join(folder, 'project'), mode: 'write' });
  expect(await tieKinds()).toEqual([]);
});

test('extracting everything again restores what an older extractor missed, and can be stopped', async () => {
  const { engine, api, importFiles, tieKinds } = await startProject();
  await importFiles(TWO_PAGES);
  engine.workspace.project.write((writer) => writer.run('DELETE FROM tie_claims'));
  const stopped = await api.intake.extractEverything();
  expect((await stopped.next()).value).toEqual({ done: 0, total: 2, failed: 0 });
  await stopped.return(undefined);
  expect(await tieKinds()).toEqual([]);
  expect(await lastOf(api.intake.extractEverything())).toEqual({ done: 2, total: 2, failed: 0 });
  expect(await tieKinds()).toEqual([['friend', 8]]);
});

test('once a crawled list is said to be people, the next harvest visits them and asks for no page again', async () => {
  const { api, tieKinds } = await startProject();
  const elsewhere = await serve({});
  const row = (word) => `<li><a href="${elsewhere.origin}/${word}">${word}</a> <i>x${word}</i></li>`;
  const site = await serve({ '/': `<h1>Things</h1><ul>${['alpha', 'beta', 'gamma'].map(row).join('')}</ul>` });
  const harvest = async () => {
    await api.harvest.start({ seeds: site.origin, settings: { allowPrivate: true, delayMs: 0, sitemaps: false } });
    await api.harvest.ended();
  };
  await harvest();
  expect(elsewhere.requests).toEqual([]);
  const reading = { id: (await api.inspect.openAddress({ url: site.origin })).id, similarity: null };
  const { explanation } = await api.inspect.examine(reading);
  const say = (statement) =>
    api.decisions.make({ kind: 'correct', correction: correctionOf(explanation, explanation.tables[0], statement) });
  await say({ says: 'people' });
  await say({ says: 'name-column', column: explanation.tables[0].columns[1].locator });
  await tieKinds();
  expect(JSON.stringify((await api.inspect.examine(reading)).accounts)).toContain('"value":"xbeta"');
  await harvest();
  expect(elsewhere.paths().sort()).toEqual(['/alpha', '/beta', '/gamma', '/robots.txt']);
  expect(site.paths().filter((path) => path === '/')).toHaveLength(1);
});
