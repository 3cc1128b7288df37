import { expect, it } from 'vitest';
import { RunTable } from './run-table.ts';

it('gives the numbers of each run in order, and asks once for a run however many there are', () => {
  let asked = 0;
  const table = new RunTable((run) => ++asked && (run.match(/\d+/g) ?? []).map(Number));
  const read = (text) => {
    const { runs, numbers } = table.read(text);
    return { runs, numbers: [...numbers] };
  };
  expect(read('α0  β2-γ3 - α0')).toEqual({ numbers: [0, 2, 3, 0], runs: 5 });
  expect(read('')).toEqual({ numbers: [], runs: 0 });

  const many = Array.from({ length: 20_000 }, (_, at) => at).join(' ');
  for (const _ of [1, 2]) expect(read(many).numbers.join(' ')).toBe(many);
  expect([asked, table.size]).toEqual([20_004, 20_004]);
});
