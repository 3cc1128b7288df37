import fc from 'fast-check';
import { expect, test } from 'vitest';
import { collapseSpace } from './text.ts';

const plainly = (text) => text.replace(/\s+/g, ' ').trim();

test('a text of any length has its spaces collapsed alike', () => {
  const piece = fc.array(fc.constantFrom(' ', '\n', '\xa0', 'α', 'b', '😀', '\ud83d')).map((pieces) => pieces.join(''));
  const text = fc.tuple(piece, fc.constantFrom(1, 500)).map(([one, times]) => one.repeat(times));
  fc.assert(
    fc.property(text, (one) => collapseSpace(one) === plainly(one)),
    { seed: 1 },
  );
});

test('every kind of space counts in a long text, and nothing else does', () => {
  const everyUnit = Array.from({ length: 0x10000 }, (_, code) => `x${String.fromCharCode(code)}`).join('');
  expect(collapseSpace(everyUnit) === plainly(everyUnit)).toBe(true);
});
