import fc from 'fast-check';
import { expect, it } from 'vitest';
import { TokenWriter } from './token-writer.ts';

const doubled = (run) => run + run;
const wordsOf = ({ tokens }) => tokens.toString().split(' ').filter(Boolean);

it('writes what mapping each run would', () => {
  const writer = new TokenWriter(doubled);
  const run = fc.oneof(fc.constantFrom('', 'μέλι', 'μέλη', 'a'.repeat(300)), fc.string({ unit: 'binary' }));
  const property = fc.property(fc.array(run), (runs) => {
    const text = runs.join(' ');
    expect(wordsOf(writer.write(text))).toEqual(text.split(' ').filter(Boolean).map(doubled));
  });
  fc.assert(property, { seed: 1 });
});

it('asks once for a run, until its memory is full and it begins again', () => {
  let asked = 0;
  const writer = new TokenWriter((run) => ++asked && doubled(run));
  expect([writer.write('one two one').runs, asked]).toEqual([3, 2]);
  const long = Array.from({ length: 30_000 }, (_, at) => String(at).padStart(120, 'x'));
  expect(wordsOf(writer.write(long.join(' '))).join()).toBe(long.map(doubled).join());
  expect([wordsOf(writer.write('one')), asked]).toEqual([['oneone'], 30_003]);
});
