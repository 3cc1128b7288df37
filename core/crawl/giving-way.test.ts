import { expect, test, vi } from 'vitest';
import { html, openSearch } from '../search/testing/projects.ts';
import { serve } from '../visit/testing/site.ts';
import { openHarvest } from './testing/harvest.ts';

test('a fetched page is stored once the way is clear, and a pause meanwhile does not lose it', async () => {
  const { origin, paths } = await serve({ '/': 'A page' });
  let clear = () => {};
  const cleared = new Promise((resolve) => {
    clear = resolve;
  });
  const giveWay = vi.fn(() => cleared);
  const { start, harvest, outcomeOf } = await openHarvest({ giveWay });
  await start([`${origin}/`]);
  await vi.waitFor(() => expect(giveWay).toHaveBeenCalled(), 10_000);
  expect(paths()).toContain('/');
  expect(outcomeOf(`${origin}/`)).toBe('queued');
  const paused = harvest.pause();
  clear();
  await paused;
  expect(outcomeOf(`${origin}/`)).toBe('fetched');
});

test('a search asks for way only while its query is under way', async () => {
  const { search } = await openSearch({ 'https://a.example/': html('Μετέωρα') });
  await search.complete();
  expect(search.lull()).toBeUndefined();
  const answer = search.find({ text: 'meteora' }, { offset: 0, limit: 10 });
  let lull: Promise<void>;
  for (let turn = 0; !lull && turn < 100; turn++) {
    await Promise.resolve();
    lull = search.lull();
  }
  await expect(lull).resolves.toBeUndefined();
  expect((await answer).total).toBe(1);
  expect(search.lull()).toBeUndefined();
});
