import { expect, test } from 'vitest';
import { colouringOf, LIGHT_COLOURS } from './colouring.ts';

test('a rare tag keeps a colour where sets of common ones could take them all', () => {
  const common = Array.from({ length: 15 }, (_, set) => [...'abcd'].filter((_, bit) => (set + 1) & (1 << bit)));
  const people = [...common, ...common, ['a', 'z']].map((tags) => ({ tags }));
  const { keys, colourOf } = colouringOf(people, [], 'tag', LIGHT_COLOURS);
  expect(new Set(keys.flatMap(({ key }) => key))).toEqual(new Set('abcdz'));
  expect(colourOf({ tags: ['a', 'z'] })).not.toBe(LIGHT_COLOURS.other);
});
