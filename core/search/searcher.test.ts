import { setImmediate } from 'node:timers/promises';
import QuickLRU from 'quick-lru';
import { expect, it, onTestFinished, vi } from 'vitest';
import { lexiconFolder } from '../greek/testing/lexicon.ts';
import { scratchFolder } from '../store/testing/projects.ts';
import { Searcher } from './searcher.ts';
import { ids, listingOf, pageOf } from './testing/pages.ts';

/** Its clock runs so fast that every step ends a slice, and every batch is sealed and saved. */
async function hurriedSearcher() {
  const folder = await scratchFolder();
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 60_000));
  // With no cache, every answer comes from the index.
  const cache = vi.spyOn(QuickLRU.prototype, 'get').mockReturnValue(undefined);
  onTestFinished(() => clock.mockRestore());
  onTestFinished(() => cache.mockRestore());
  const searcher = await Searcher.open({ folder, readOnly: false, lexiconFolder, shardBytes: 1 });
  await searcher.add(ids(1, 10).map(pageOf));
  await searcher.list(listingOf(ids(1, 10)));
  return { searcher, ask: () => searcher.rank({ query: { text: 'honey wax' }, offset: 0, limit: 10 }) };
}

async function answersDuring(work, ask) {
  let isDone = false;
  const done = work.finally(() => (isDone = true));
  const answers = [];
  for (; !isDone; await setImmediate()) answers.push(ask());
  await done;
  return answers;
}

it('answers alike at every point of indexing and saving', async () => {
  const { searcher, ask } = await hurriedSearcher();
  const before = ask();
  const answers = await answersDuring(searcher.add(ids(11, 30).map(pageOf)), ask);
  expect(before.total).toBe(8);
  expect(answers.length).toBeGreaterThan(30);
  for (const answer of answers) expect(answer).toEqual(before);
  await searcher.close();
});

it('asks for no page that arrived while it was listing', async () => {
  const { searcher, ask } = await hurriedSearcher();
  const listing = listingOf(ids(1, 3_000));
  const [{ needed }] = await Promise.all([searcher.list(listing), searcher.add([pageOf(11)])]);
  expect(needed).toEqual(ids(12, 2_989));
  await searcher.list(listing);
  expect(ask().total).toBe(9);
  await searcher.close();
});

it('forgets a page that was still being indexed, and answers all the while', async () => {
  const { searcher, ask } = await hurriedSearcher();
  const work = [searcher.add(ids(11, 5).map(pageOf)), searcher.list(listingOf(ids(1, 10))), searcher.forget([15])];
  const answers = await answersDuring(Promise.all(work), ask);
  expect(answers.map(({ total }) => total).filter((total) => total !== 8 && total !== 0)).toEqual([]);
  expect((await searcher.list(listingOf(ids(1, 14)))).needed).toEqual(ids(1, 14));
  await searcher.close();
});
