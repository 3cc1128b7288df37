import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import {
  friendsPage,
  friendsUrl,
  lastOf,
  savedFriendsPage,
  warcRecord,
  warcResponse,
  writeFiles,
} from '../../intake/testing/files.ts';
import { storePage } from '../../store/testing/projects.ts';
import { startWithProject } from '../testing/engine.ts';

async function startImporting() {
  const { engine, api, folder } = await startWithProject();
  const { project } = engine.workspace;
  const column = (sql) => project.database.rows(sql).flat();
  /** Imports what stands at the top of these paths. */
  const take = async (files, options = {}) => {
    await rm(join(folder, 'in'), { recursive: true, force: true });
    await writeFiles(join(folder, 'in'), files);
    const paths = [...new Set(Object.keys(files).map((name) => join(folder, 'in', name.split('/')[0])))];
    return lastOf(api.intake.importPaths({ paths, ...options }));
  };
  return {
    api,
    project,
    take,
    column,
    pages: () => column('SELECT url FROM pages WHERE version_id ORDER BY url'),
    links: () => column('SELECT DISTINCT url FROM links JOIN pages ON id = target_id ORDER BY url'),
  };
}

const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, body]) => [name, Buffer.from(body as string)])));
const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, body]) => [`${folder}/${name}`, body]));
const linking = (links, note = '') =>
  `<html>${note}<title>Λέσχη</title><body>${links.map((link) => `<a href="${link}">x</a>`).join('')}`;
const noted = (address, links) =>
  linking(
    links,
    `\n<!-- Mirrored from ${address} by HTTrack Website Copier/3.x [XR&CO'2014], Tue, 04 Mar 2025 10:15:00 GMT -->`,
  );

const byWget = (mark, inLink = mark) => ({
  'index.html': linking([`topic.php${inLink}t=1&amp;p=2.html#top`, 'https://leschi.gr/about', 'μέλη/άννα.html']),
  [`topic.php${mark}t=1&p=2.html`]: linking(['index.html', 'https://leschi.gr/μέλη/άννα']),
  'μέλη/άννα.html': linking(['../index.html', 'nikos.html', '../@eleni/index.html']),
});
const BY_HTTRACK = {
  'index.html': '<html><!-- Mirror and index made by HTTrack Website Copier/3.49-2 --><a href="leschi.gr/index.html">',
  'hts-cache/new.zip': zipOf({ 'a.html': friendsPage() }),
  'leschi.gr/index.html': noted('leschi.gr/', ['topic1f2e.html?t=1&amp;p=2#top', 'https://leschi.gr/about']),
  'leschi.gr/topic1f2e.html': noted('leschi.gr/topic.php?t=1&p=2', ['index.html', 'μέλη/άννα.html']),
  'leschi.gr/μέλη/άννα.html': noted('leschi.gr/μέλη/άννα', ['nikos.html', '../@eleni/index.html']),
};
const onSite = (...paths) => paths.map((path) => new URL(path, 'https://leschi.gr/').href).sort();

test.each([
  ['wget', under('copy/leschi.gr', byWget('?', '%3F'))],
  ['wget for Windows', under('leschi.gr', byWget('@'))],
  ['wget, in a folder that was renamed', under('leschi', byWget('?', '%3F'))],
  ['wget, zipped on macOS', { 'a.zip': zipOf({ ...under('leschi.gr', byWget('?', '%3F')), '__MACOSX/a.html': 'x' }) }],
  ['HTTrack', under('copy', BY_HTTRACK)],
  ['HTTrack, zipped under the name of a page', { 'a.html': zipOf(BY_HTTRACK) }],
])('a copy by %s is one site, with its own addresses and links', async (_, files) => {
  const { take, pages, links } = await startImporting();
  expect(await take(files)).toMatchObject({ added: 3, withoutAddress: 0, faults: [] });
  expect(pages()).toEqual(onSite('', 'topic.php?t=1&p=2', 'μέλη/άννα'));
  expect(links()).toEqual(onSite('', 'topic.php?t=1&p=2', 'μέλη/άννα', 'μέλη/nikos', '@eleni/', 'about'));
});

test("HTTrack's names are undone for files that the copy lacks, and its redirects and dates are kept", async () => {
  const { take, links, column } = await startImporting();
  const moved = '<META HTTP-EQUIV="Refresh" CONTENT="0; URL=index0a1b.html?topic=1"><TITLE>Page has moved</TITLE>';
  const report = await take({
    'f/index0a1b.html': noted('a.example/f/index.php?topic=1', ['index77c0-2.html?u=5;x', 'old.html', 'map392c?at=1']),
    'f/old.html': noted('a.example/f/old', []) + moved,
  });
  expect(report).toMatchObject({ added: 1, left: { redirect: 1 } });
  expect(links()).toEqual([
    'http://a.example/f/index.php?u=5;x',
    'http://a.example/f/map?at=1',
    'http://a.example/f/old',
  ]);
  expect(column('SELECT url FROM pages WHERE id IN (SELECT redirect_id FROM pages)')).toEqual([
    'http://a.example/f/index.php?topic=1',
  ]);
  expect(column('SELECT first_seen_at FROM versions')).toEqual([Date.UTC(2025, 2, 4, 10, 15)]);
});

test('a link whose query HTTrack kept through a redirect leads to the page that it reached', async () => {
  const { take, links } = await startImporting();
  await take({
    'f/index.html': noted('a.example/f/', ['anna.html?from=list']),
    'f/anna.html': noted('a.example/f/anna', []),
  });
  expect(links()).toEqual(['http://a.example/f/anna']);
});

test('pages that a copy leaves garbled are counted, with their site', async () => {
  const page = (link) => Buffer.from(`<p>Jos\xe9 <a href="${link}">x</a>`, 'latin1');
  const { take } = await startImporting();
  const report = await take({ 'a.example/1.html': page('2.html'), 'a.example/2.html': page('1.html') });
  expect(report).toMatchObject({ added: 2, garbled: { pages: 2, site: 'a.example' } });
});

test('a page that wget saved under an address that redirects to it has its own', async () => {
  const page = (file, address, links) =>
    linking(
      links,
      `<link rel="canonical" href="${file}"><meta property="og:url" content="http://a.example/${address}">`,
    );
  const { take, pages, links } = await startImporting();
  await take({
    'a.example/index.html': linking(['uid/24.html', 't/1%3Fp=2.html', 't/2%3Fp=2.html', 'http://a.example/about']),
    'a.example/uid/24.html': page('24.html', 'user/anna', ['../index.html']),
    'a.example/t/1.html': page('1.html', 't/1', ['1%3Fp=2.html']),
    'a.example/t/1?p=2.html': page('1%3Fp=2.html', 't/1', ['1.html']),
    'a.example/t/2?p=2.html': page('2%3Fp=2.html', 't/2', ['http://a.example/t/2']),
  });
  expect(pages()).toEqual(['', 't/1', 't/1?p=2', 't/2?p=2', 'user/anna'].map((path) => `http://a.example/${path}`));
  expect(links()).toContain('http://a.example/user/anna');
});

test.each([
  ['a slash in a query', 'index.php?q=user%2F1.html', 'index.php%3Fq=user%252F1.html', 'index.php?q=user/1'],
  ['a slash in a query, its links left alone', 'index.php?q=user%2F1', 'index.php?q=user/1', 'index.php?q=user/1'],
  ['a slash that the site escaped', 'index.php?to=a%2Fb', 'index.php?to=a%2Fb', 'index.php?to=a%2Fb'],
  ['a colon, on Windows', 'User%3AAnna.html', 'User%253AAnna.html', 'User:Anna.html'],
  ['a percent sign', '100%.html', '100%25.html', '100%25.html'],
])('the name that wget gives to %s is undone', async (_, name, link, address) => {
  const { take, pages, links } = await startImporting();
  await take({ 'a.example/index.html': linking([link]), [`a.example/${name}`]: linking(['index.html']) });
  const both = ['http://a.example/', `http://a.example/${address}`];
  expect([pages(), links()]).toEqual([both, both]);
});

test("a site's own .html stays", async () => {
  const { take, pages } = await startImporting();
  await take({
    'a.example/1.html': linking(['2.html', 'http://a.example/3.html']),
    'a.example/2.html': linking(['1.html']),
  });
  expect(pages()).toEqual(['http://a.example/1.html', 'http://a.example/2.html']);
});

test('pages that do not say their site are asked about once, and are one site even with no answer', async () => {
  const { api, take, pages } = await startImporting();
  const files = { 'x/a.html': linking(['b.html', 'https://maybe.example/']), 'x/b.html': linking(['a.html']) };
  const question = { pages: 2, guess: 'https://maybe.example/' };
  expect(await take(files, { mayAsk: true })).toMatchObject({ stage: 'asking', question, added: 0 });
  expect(await take(files)).toMatchObject({ added: 2, withoutAddress: 2 });
  expect(new Set(pages().map((url) => new URL(url).host)).size).toBe(1);
  await api.intake.undoImport({});
  await take(files, { url: 'b.example/forum/index.php', mayAsk: true });
  expect(pages()).toEqual(['https://b.example/forum/a.html', 'https://b.example/forum/b.html']);
});

test('a folder whose name only looks like a host is asked about, and a site is no address for one page', async () => {
  const { take, pages } = await startImporting();
  const page = linking(['https://b.example/user/1', 'a_files/photo.png']);
  expect(await take({ 'study.data/a.html': page }, { mayAsk: true })).toMatchObject({ stage: 'asking' });
  await take({ 'a.html': page }, { url: 'https://b.example/', isAnswer: true });
  expect(pages()).toEqual(['https://b.example/a.html']);
});

test('pages saved one by one keep their addresses in a folder that is named after a site', async () => {
  const { take, pages } = await startImporting();
  const canonical = `<link rel="canonical" href="${friendsUrl(2)}">`;
  await take({
    'forum.example/Φίλοι.html': savedFriendsPage(1),
    'forum.example/Άλλοι.html': friendsPage(2, canonical),
  });
  expect(pages()).toEqual([friendsUrl(1), friendsUrl(2)]);
});

test('pages that share a canonical address stay apart, also from one import to the next', async () => {
  const { take, column } = await startImporting();
  const page = (number) => friendsPage(number, `<link rel="canonical" href="${friendsUrl()}">`);
  await take({ '1.html': page(1), '2.html': page(2) });
  expect(await take({ '1.html': page(1), '2.html': page(2), '3.html': page(3) })).toMatchObject({ added: 1, known: 2 });
  const ties = 'SELECT count(*), count(DISTINCT account_id) FROM tie_claims JOIN pages USING (version_id)';
  expect(column(ties)).toEqual([12, 1]);
});

test('pages that differ only after #/ stay apart', async () => {
  const { take, pages } = await startImporting();
  const saved = (route) => `<!-- saved from url=(0022)https://a.example/#/${route} -->${friendsPage(route)}`;
  const mhtml = [
    'Snapshot-Content-Location: https://a.example/#/3\r\nContent-Type: multipart/related; boundary="b"\r\n\r\n--b',
    'Content-Type: text/html\r\nContent-Transfer-Encoding: binary\r\nContent-Location: https://a.example/\r\n',
    `${friendsPage(3)}\r\n--b--\r\n`,
  ].join('\r\n');
  await take({ '1.html': saved(1), '2.html': saved(2), '3.mhtml': mhtml });
  expect(pages()).toEqual([1, 2, 3].map((route) => `https://a.example/#/${route}`));
});

test('a file is read by what it is, or refused by name of the cause', async () => {
  const { take, pages } = await startImporting();
  const shell = `<!DOCTYPE html><html data-sfz><!--\n Page saved with SingleFile \n url: ${friendsUrl(4)} \n--><body hidden><!--`;
  const unpacked = warcResponse(friendsUrl(5), friendsPage(5), ['Content-Type: text/html', 'Content-Encoding: gzip']);
  const report = await take({
    'gzip.html': gzipSync(savedFriendsPage(1)),
    'warc.html': warcResponse(friendsUrl(2), friendsPage(2)),
    'site.wacz': zipOf({
      'archive/data.warc.gz': gzipSync(warcResponse(friendsUrl(3), friendsPage(3))),
      'pages/pages.jsonl': '{}',
    }),
    'self.zip.html': Buffer.concat([Buffer.from(shell), zipOf({ 'index.html': friendsPage(4) }), Buffer.from('-->')]),
    'unpacked.warc': unpacked,
    'pdf.html': '%PDF-1.7',
    'empty.html': '',
    'rar.html': 'Rar!\x1a\x07',
    'hollow.html': shell,
  });
  expect(pages()).toEqual([1, 2, 3, 4, 5].map(friendsUrl));
  expect(report.ties).toBe(20);
  expect(report.faults.map(({ code }) => code)).toEqual(['not-a-page', 'empty-file', 'packed-file', 'packed-file']);
});

test('a WACZ of several gives the pages of each, and names one that is damaged or lies deeper', async () => {
  const { take, pages } = await startImporting();
  const stored = (files) => zipSync(files, { level: 0 });
  const part = (owner) =>
    stored({ 'archive/data.warc.gz': gzipSync(warcResponse(friendsUrl(owner), friendsPage(owner))) });
  const report = await take({
    'collection.wacz': stored({
      '1.wacz': part(1),
      '2.wacz': part(2).subarray(0, 200),
      '3.wacz': part(3),
      '4.wacz': stored({ '5.wacz': part(5) }),
      'datapackage.json': Buffer.from('{"profile":"multi-wacz-package","resources":[]}'),
    }),
  });
  expect(pages()).toEqual([1, 3].map(friendsUrl));
  expect(report.faults.map(({ code }) => code)).toEqual(['unreadable-file', 'packed-file']);
});

test('a small gzipped archive that is torn gives the pages before the tear', async () => {
  const { take } = await startImporting();
  const [whole, torn] = [1, 2].map((owner) => gzipSync(warcResponse(friendsUrl(owner), friendsPage(owner))));
  const report = await take({ 'a.warc.gz': Buffer.concat([whole, torn.subarray(0, 300)]) });
  expect(report).toMatchObject({ added: 1, faults: [{ code: 'warc-damaged' }] });
});

/** A zip of one page, whose directory gives it another size. */
function zipSaying(bytes) {
  const zip = Buffer.from(zipOf({ 'a.html': savedFriendsPage() }));
  zip.writeUInt32LE(bytes, zip.indexOf('PK\x01\x02') + 24);
  return zip;
}

test.each([
  ['a climbing path', zipOf({ 'a.html': savedFriendsPage(), 'x/../../b.html': 'x' }), 'path-climbs-out'],
  ['a climbing path from Windows', zipOf({ '..\\b.html': 'x' }), 'path-climbs-out'],
  ['an absolute path', zipOf({ '/tmp/b.html': 'x' }), 'path-climbs-out'],
  ['gigabytes in it', zipSaying(2 ** 31), 'unpacks-too-far'],
  ['more in it than it says', zipSaying(10), 'unpacks-too-far'],
  ['a zip in it', zipOf({ 'b.zip': zipSaying(10) }), 'packed-file'],
  ['its end torn off', zipSaying(10).subarray(0, 200), 'unreadable-file'],
])('a zip with %s is refused', async (_, zip, code) => {
  const { take } = await startImporting();
  expect(await take({ 'a.zip': zip })).toMatchObject({ added: 0, faults: [{ code }] });
});

const withHeaders = (record, headers, year) =>
  `${record}`.replace('WARC-Date: 2021', `${headers}\r\nWARC-Date: ${year}`);

test('a revisit record is a capture of the body that it names, wherever that is', async () => {
  const { take, pages, column } = await startImporting();
  const revisit = (url, headers) => withHeaders(warcRecord('revisit', url, 'HTTP/1.1 200 OK\r\n\r\n'), headers, 2023);
  const first = await take({
    '1.warc':
      revisit(friendsUrl(2), 'WARC-Payload-Digest: sha1:A') + revisit(friendsUrl(9), 'WARC-Payload-Digest: sha1:B'),
    '2.warc': withHeaders(warcResponse(friendsUrl(1), friendsPage(1)), 'WARC-Payload-Digest: sha1:A', 2021),
  });
  expect([first.left, pages()]).toEqual([{ revisit: 1 }, [friendsUrl(1), friendsUrl(2)]]);
  await take({ '3.warc': revisit(friendsUrl(1), `WARC-Refers-To-Target-URI: ${friendsUrl(1)}`) });
  expect(column('SELECT last_seen_at FROM versions').map((at) => new Date(at).getFullYear())).toEqual([2023, 2023]);
});

test('undoing an import leaves the project as it was, and the same files can be imported again', async () => {
  const { api, project, take, column } = await startImporting();
  await storePage(project, friendsUrl(1), friendsPage(7), { capturedAt: 1 });
  await take({ 'earlier.html': savedFriendsPage(2) });
  const state = () =>
    [
      'url, state, version_id FROM pages',
      'key FROM accounts',
      'count(*) FROM tie_claims',
      'count(*) FROM terms',
      'count(*) FROM links',
    ].map((rest) => column(`SELECT ${rest} ORDER BY 1`));
  const before = state();
  const files = {
    '1.html': savedFriendsPage(1),
    '2.html': savedFriendsPage(2),
    '3.html': savedFriendsPage(3).replace('Πόλη', 'Ζαγοροχώρια'),
    'a.warc': warcResponse('https://forum.example/user/70', '', ['Location: /new'], '301 Moved'),
  };
  const { importId } = await take(files);
  await expect(api.intake.undoImport({ importId: importId - 1 })).rejects.toMatchObject({ code: 'no-import' });
  expect(await api.intake.undoImport({ importId })).toMatchObject({ pages: 2 });
  expect(state()).toEqual(before);
  expect(await take(files)).toMatchObject({ added: 2, known: 1 });
});
