import { expect, test } from 'vitest';
import { dotAt, strokeAt } from './hit.ts';

const dots = [
  { x: 0, y: 0, radius: 10 },
  { x: 12, y: 0, radius: 10 },
  { x: 100, y: 100, radius: 5 },
];

test('the dot on top is hit, or else the nearest within reach', () => {
  expect(dotAt(dots, { x: 9, y: 0 }, 3)).toBe(dots[0]);
  expect(dotAt(dots, { x: 11, y: 0 }, 3)).toBe(dots[1]);
  expect(dotAt(dots, { x: 107, y: 100 }, 3)).toBe(dots[2]);
  expect(dotAt(dots, { x: 109, y: 100 }, 3)).toBeUndefined();
});

test('a line is hit beside it, and not beyond its ends', () => {
  const strokes = [{ from: dots[0], to: dots[2], width: 2 }];
  expect(strokeAt(strokes, { x: 50, y: 54 }, 3)).toBe(strokes[0]);
  expect(strokeAt(strokes, { x: 50, y: 57 }, 3)).toBeUndefined();
  expect(strokeAt(strokes, { x: 120, y: 120 }, 3)).toBeUndefined();
});
