import { readFileSync } from 'node:fs';
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { lexiconFolder } from '../greek/testing/lexicon.ts';
import { projectPathsOf } from '../store/disk/paths.ts';
import { scratchFolder } from '../store/testing/projects.ts';
import { postKeys } from './posts/post-keys.ts';
import { Searcher } from './searcher.ts';
import { ids, listingOf, pageOf } from './testing/pages.ts';

const TEXTS = ['θυμαρίσιο μέλι', 'του μελιού κερί', 'meli Anna Rossi', 'κερί μέλι μέλι', 'Rossi Anna', 'zqxwv'];
const IDS = ids(1, TEXTS.length);
const postPage = (versionId, text) => ({ versionId, stamp: text, posts: [{ place: 1, text }] });
const keyOf = (versionId) => postKeys(versionId, [{ place: 1 }])[0][1];
const open = (folder, options = {}) => Searcher.open({ folder, readOnly: false, lexiconFolder, ...options });

/** With `shardBytes: 1`, each page has a shard of its own. */
async function filled(options) {
  const folder = await scratchFolder();
  const searcher = await open(folder, options);
  for (const [at, text] of TEXTS.entries()) {
    await searcher.add([{ ...pageOf(at + 1), text }]);
    await searcher.addPosts([postPage(at + 1, text)]);
  }
  await searcher.addPosts([postPage(1, 'μόνο κερί')]);
  return { folder, searcher, shards: projectPathsOf(folder).searchShards };
}

async function answersOf(searcher) {
  await searcher.list(listingOf(IDS));
  const queries = ['μέλι', '"κερί μέλι"', 'μέλι -κερί', 'κερί OR anna', 'θυμαρ'];
  return {
    pages: queries.map((text) => searcher.rank({ query: { text, typing: true }, offset: 0, limit: 10 })),
    names: searcher.naming(['Anna Rossi'])[0].toSorted((one, other) => one.versionId - other.versionId),
    posts: searcher.postsWith({ words: ['μέλι'], unfinished: false }).keys.toSorted(),
    texts: searcher.postTexts([keyOf(4), null, keyOf(1), keyOf(9)]),
  };
}

it('answers from many shards as from one, and again from their files', async () => {
  const [one, many] = [await filled({}), await filled({ shardBytes: 1 })];
  const answers = await answersOf(one.searcher);
  expect(answers.pages.map(({ total }) => total)).toEqual([4, 1, 2, 4, 1]);
  expect(answers).toMatchObject({
    names: [{ versionId: 3 }, { versionId: 5 }],
    posts: [2, 3, 4].map(keyOf).toSorted(),
    texts: [TEXTS[3], null, 'μόνο κερί', null],
  });
  expect(await answersOf(many.searcher)).toEqual(answers);
  // This time from remembered scores.
  expect(many.searcher.rank({ query: { text: 'μέλι -κερί', typing: true }, offset: 0, limit: 10 })).toEqual(
    answers.pages[2],
  );
  await Promise.all([one.searcher.close(), many.searcher.close()]);
  expect((await readdir(many.shards)).length).toBeGreaterThan(2 * TEXTS.length);

  const reader = await open(many.folder, { readOnly: true });
  const writer = await open(many.folder);
  await writer.forget([6]);
  await writer.close();
  expect(await readdir(many.shards)).toEqual([]);
  expect(await answersOf(reader)).toEqual(answers);
  await reader.close();
});

it.each([
  ['missing', (file) => rm(file)],
  ['spoilt', async (file) => writeFile(file, (await readFile(file, 'latin1')).replace('zqxwv', 'zqxww'), 'latin1')],
])('starts again when a shard is %s', async (_, damage) => {
  const { folder, searcher, shards } = await filled({ shardBytes: 1 });
  await searcher.close();
  const files = (await readdir(shards)).map((name) => join(shards, name));
  await damage(files.find((file) => readFileSync(file).includes('zqxwv')));
  const again = await open(folder);
  expect((await again.list(listingOf(IDS))).needed).toEqual(IDS);
  expect(await readdir(shards)).toEqual([]);
  await again.close();
});

it('goes back to its last save after a kill, and deletes the shards written since', async () => {
  const { folder, searcher, shards } = await filled({ shardBytes: 1 });
  await searcher.close();
  const saved = await readdir(shards);
  await (await open(folder, { shardBytes: 1 })).add([pageOf(7)]);
  expect(await readdir(shards)).not.toEqual(saved);
  const again = await open(folder);
  expect((await again.list(listingOf(ids(1, 7)))).needed).toEqual([7]);
  expect(await readdir(shards)).toEqual(saved);
  await again.close();
});

it('keeps in memory a shard that it cannot write, and writes it later', async () => {
  const folder = await scratchFolder();
  const shards = projectPathsOf(folder).searchShards;
  const searcher = await open(folder, { shardBytes: 1 });
  await writeFile(shards, 'in the way');
  await searcher.add([pageOf(1)]);
  await searcher.add([pageOf(2)]);
  await rm(shards);
  await mkdir(shards);
  await searcher.close();
  const again = await open(folder);
  await again.list(listingOf([1, 2]));
  expect(again.versions({ text: 'honey' })).toEqual([1, 2]);
  await again.close();
});
