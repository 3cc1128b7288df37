import { expect, test } from 'vitest';
import { applyFilter } from './filter.ts';
import { account, evidence, profile, tie } from './testing/claims.ts';
import { graphOf } from './testing/projects.ts';

const [anna, vaso, dora, zoe] = ['a.example/anna', 'a.example/vaso', 'b.example/dora', 'b.example/zoe'].map((path) =>
  account(`https://${path}`, { name: path.split('/')[1] }),
);
const PAGES = [
  profile(anna, { friends: [vaso, zoe], at: 10 }),
  profile(anna, { friends: [vaso, dora], at: 20, words: ['Άννα'] }),
  profile(vaso, {
    friends: [dora],
    ties: [tie(vaso.key, dora.key, 'follows', evidence('depta', { confidence: 0.6 }))],
    at: 30,
  }),
];

test('a filter keeps the people and ties that it names', async () => {
  const graph = await graphOf(PAGES, [{ kind: 'tag', accounts: [dora.key], tag: 'x' }]);
  const kept = (filter) => {
    const { people, ties } = applyFilter(graph, filter);
    return `${people.map(({ label }) => label).join(' ')}: ${ties.length}`;
  };
  expect(applyFilter(graph, { kinds: [] })).toBe(graph);
  expect(kept({})).toBe('anna vaso dora: 3');
  expect(kept({ kinds: ['follows'] })).toBe('vaso dora: 1');
  expect(kept({ methods: ['depta'] })).toBe('vaso dora: 1');
  expect(kept({ minConfidence: 0.7 })).toBe('anna vaso dora: 2');
  expect(kept({ sites: ['a.example'] })).toBe('anna vaso: 1');
  expect(kept({ tags: ['x'] })).toBe('dora: 0');
  expect(kept({ terms: ['ΑΝΝΑ'] })).toBe('anna: 0');
  expect(kept({ seenFrom: 25 })).toBe('vaso dora: 1');
  expect(kept({ kinds: ['friend'], minDegree: 2 })).toBe('anna: 0');
  expect(kept({ includeGone: true })).toBe('anna vaso dora zoe: 4');
});
