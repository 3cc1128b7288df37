import { expect, it } from 'vitest';
import { RunTable } from './run-table.ts';

it('gives the items of each run in order, and asks once for a run however many there are', () => {
  let asked = 0;
  const table = new RunTable((run) => ++asked && run.split('-').filter(Boolean));
  expect(table.read('ένα  δύο-τρία - ένα')).toEqual({ items: ['ένα', 'δύο', 'τρία', 'ένα'], runs: 5 });
  expect(table.read('')).toEqual({ items: [], runs: 0 });

  const words = Array.from({ length: 20_000 }, (_, at) => at.toString(36));
  for (const _ of [1, 2]) expect(table.read(words.join(' ')).items.join()).toBe(words.join());
  expect([asked, table.size]).toEqual([20_004, 20_004]);
});
