import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';

export interface SampleRandom {
  /** Both ends included. */
  between(low: number, high: number): number;
  chance(percent: number): boolean;
  pick<T>(items: readonly T[]): T;
}

/** The item at an index that wraps round the end. */
export function nth<T>(items: readonly T[], index: number): T {
  const item = items[index % items.length];
  if (item === undefined) throw new RangeError('The sample asked for an item of an empty list.');
  return item;
}

/** Whole numbers only, so that every machine draws the same community. */
export function seededRandom(seed: number): SampleRandom {
  const generator = mersenne(seed);
  const between = (low: number, high: number) => uniformInt(generator, low, high);
  return {
    between,
    chance: (percent) => between(1, 100) <= percent,
    pick: (items) => nth(items, between(0, items.length - 1)),
  };
}
