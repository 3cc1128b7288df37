import { expect, test } from 'vitest';
import { placeMoments } from './timeline.ts';

test('moments are placed by their time', () => {
  expect(placeMoments([1000, 2000, 3000, 5000])).toEqual([0, 0.25, 0.5, 1]);
});

test('a night between two rounds leaves room for both', () => {
  const places = placeMoments([0, 1, 2, 3, 4, 5, 1e6, 1e6 + 1, 1e6 + 2, 1e6 + 3, 1e6 + 4, 1e6 + 5]);
  expect(places.slice(5, 7)).toEqual([0.25, 0.75]);
});

test('one moment, or a clock that was set back, stays in bounds', () => {
  expect(placeMoments([7])).toEqual([0]);
  expect(placeMoments([10, 20, 5, 15])).toEqual([0, 0.5, 0.5, 1]);
});
