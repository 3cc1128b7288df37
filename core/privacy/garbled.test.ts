import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { startEngine } from '../api/testing/engine.ts';
import { decodeSource } from '../extract/decode.ts';
import { lastOf } from '../intake/testing/files.ts';
import { loadSource } from '../store/pages/versions.ts';
import { storePage } from '../store/testing/projects.ts';

const FORUM = 'https://forum.example';
const SECRET = 'I have moved to the old mill behind the station, and keep bees there.';

const GREEK = { name: 'Άννα Λέκκα', other: 'Νίκος Ψαρράς', words: 'Καλημέρα σε όλους τους φίλους της παρέας' };
const LATIN = { name: 'Raül Martínez', other: 'Núria Soler', words: 'Això està molt bé, gràcies a tothom' };
const JAPANESE = { name: 'やまだたろう', other: 'すずきはなこ', words: 'みなさんこんにちは、よろしくおねがいします' };

function thread({ name, other, words }, named) {
  const posts = [
    [`<a href="/member.php?u=7">${name}</a>`, SECRET],
    [`<a href="/member.php?u=8">${other}</a>`, `${words}, ${name}!`],
    ['<a href="/member.php?u=9">Tom Reedling</a>', `${words} &eacute;&nbsp;${words}`],
    [name, 'This time I write as a guest, since I lost my password.'],
  ].map(
    ([author, text], at) => `<div class="post" id="p${at + 1}"><div class="author">${author}</div>
      <time datetime="2024-03-0${at + 1}T10:00">${at + 1} March 2024</time><div class="content">${text}</div></div>`,
  );
  return `${named ? `<meta charset="${named}">` : ''}<title>News</title><h1>News</h1><div class="posts">${posts.join('')}</div>`;
}

async function bytesIn(folder) {
  const files = (await readdir(folder, { recursive: true, withFileTypes: true })).filter((entry) => entry.isFile());
  const unpacked = files.map(async ({ parentPath, name }) => {
    const bytes = await readFile(join(parentPath, name));
    return name.endsWith('.gz') ? gunzipSync(bytes) : bytes;
  });
  return Buffer.concat(await Promise.all(unpacked));
}

test.each([
  ['windows-1253', null, GREEK],
  ['iso-8859-7', 'iso-8859-1', GREEK],
  ['windows-1252', null, LATIN],
  ['utf-8', 'iso-8859-1', LATIN],
  ['shift_jis', null, JAPANESE],
])('a page in %s that names %s loses the person, and no byte of anybody else', async (encoding, named, talk) => {
  const { engine, api, folder } = await startEngine();
  const { project, network, search } = await engine.openProject(join(folder, 'forum'), 'create');
  const profile = `${FORUM}/member.php?u=7`;
  await storePage(project, profile, `<p class="h-card"><a class="p-name u-url u-uid" href="">${talk.name}</a>`);
  const body = iconv.encode(thread(talk, named), encoding);
  const { versionId } = await storePage(project, `${FORUM}/showthread.php?t=1`, body, { contentType: 'text/html' });
  await lastOf(api.privacy.erase({ person: profile }));

  await search.complete();
  await project.saved();
  const written = iconv.encode(talk.name, encoding);
  const shown = decodeSource({ body: written, contentType: `text/plain; charset=${named ?? 'utf-8'}` });
  const files = await bytesIn(project.folder);
  const traces = [written, talk.name, 'old mill', 'password', ...(/[a-z]/.test(shown) ? [shown, 'Mart', 'mart'] : [])];
  expect(traces.filter((trace) => files.includes(trace))).toEqual([]);

  const copy = await loadSource(project.database, project.archive, versionId);
  expect(iconv.decode(Buffer.from(copy.body), encoding)).toContain(`${talk.words} &#233;&nbsp;${talk.words}`);
  await api.decisions.make({ kind: 'set-encoding', site: 'forum.example', encoding });
  await api.intake.settle();
  const { people } = await network.graph();
  expect(people.map(({ label, posts }) => `${label} ${posts}`).sort()).toEqual(
    [`${talk.other} 1`, 'Tom Reedling 1'].sort(),
  );
});

test('a page that names the other Greek encoding loses a name that it shows with one letter wrong', async () => {
  const { engine, api, folder } = await startEngine();
  const { project } = await engine.openProject(join(folder, 'forum'), 'create');
  const profile = `${FORUM}/member.php?u=7`;
  await storePage(project, profile, `<p class="h-card"><a class="p-name u-url u-uid" href="">${GREEK.name}</a>`);
  const body = iconv.encode(`<p>Το έφερε η ${GREEK.name} χθες`, 'windows-1253');
  const contentType = 'text/html; charset=iso-8859-7';
  const { versionId } = await storePage(project, 'https://news.example/', body, { contentType });
  await lastOf(api.privacy.erase({ person: profile }));
  expect(decodeSource(await loadSource(project.database, project.archive, versionId))).toBe(
    '<p>Το έφερε η Erased Person χθες',
  );
});
