import fc from 'fast-check';
import { expect, test } from 'vitest';
import { encodeBatch, readBatches } from './journal.ts';

const value = fc.oneof(fc.string({ unit: 'binary' }), fc.integer(), fc.constant(null));
const write = fc.tuple(fc.constantFrom('INSERT a', 'UPDATE\nb'), fc.array(value, { maxLength: 3 }));
const batches = fc
  .array(fc.array(write, { maxLength: 3 }), { minLength: 2, maxLength: 4 })
  .map((all) => all.map((writes, at) => ({ number: at + 1, writes })));
const read = (journal) => [...readBatches(journal)].map(([batch]) => batch);

test('a journal cut at any byte gives exactly the batches that were whole', () => {
  fc.assert(
    fc.property(batches, (written) => {
      const lines = written.map(encodeBatch);
      const journal = Buffer.concat(lines);
      const ends = lines.map((_, at) => Buffer.concat(lines.slice(0, at + 1)).length);
      for (let cut = 0; cut <= journal.length; cut++) {
        expect(read(journal.subarray(0, cut))).toEqual(written.filter((_, at) => ends[at] <= cut));
      }
    }),
    { seed: 1, numRuns: 25 },
  );
});

test('a changed byte before the last batch is reported', () => {
  fc.assert(
    fc.property(batches, fc.nat(), fc.integer({ min: 0, max: 255 }), (written, position, byte) => {
      const journal = Buffer.concat(written.map(encodeBatch));
      const at = position % (journal.length - encodeBatch(written.at(-1)).length - 1);
      fc.pre(journal[at] !== byte);
      journal[at] = byte;
      expect(() => read(journal)).toThrow(/damaged at byte/);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a last batch with blocks that never reached the disk is a torn tail', () => {
  const [first, second] = [1, 2].map((number) => ({ number, writes: [['INSERT a', ['some value']]] }));
  expect(read(Buffer.concat([encodeBatch(first), encodeBatch(second).fill(0, 4, 20)]))).toEqual([first]);
});
