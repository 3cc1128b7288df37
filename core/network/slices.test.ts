import { expect, test } from 'vitest';
import { sortInSlices } from './slices.ts';

test('a long list is sorted stably, and other work runs meanwhile', async () => {
  const items = Array.from({ length: 20_000 }, (_, index) => index);
  const compare = (one, other) => ((one * 31) % 97) - ((other * 31) % 97);
  let hasRun = false;
  setImmediate(() => {
    hasRun = true;
  });
  expect(await sortInSlices(items, compare)).toEqual(items.toSorted(compare));
  expect(hasRun).toBe(true);
});
