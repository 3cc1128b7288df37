import { expect, test } from 'vitest';
import { filterSchema } from '../model/graph/graph.ts';
import { Filtering } from './filtering.ts';
import { projectWith } from './testing/projects.ts';
import { FORUM, member, post, postCounts, talkIn, talkPage } from './testing/talk.ts';

const [anna, vera, gina] = ['Anna', 'Vera', 'Gina'].map((name) => member(name));
const PAGES = [
  talkPage(
    '/t/1',
    [
      post(anna, 'Which tyres?', '2024-03-01T09:00'),
      post(vera, 'Wide ones.', '2024-03-31T23:30'),
      post(vera, 'Forty.', '2024-04-05'),
      post(gina, 'Not too wide.'),
    ],
    { opener: anna },
  ),
  talkPage('/t/2', [post(gina, 'A ride?', '2025-01-01'), post(anna, 'Yes.', '2025-01-02')], { opener: gina }),
];

test.each([
  [{ minWeight: 2 }, ['Vera answer Anna 2'], { Anna: 2, Vera: 2 }],
  [{ period: { until: '2024-03' } }, ['Vera answer Anna 1'], { Anna: 1, Vera: 1 }],
  [{ period: { from: '2024-04', until: '2024' } }, ['Vera answer Anna 1'], { Anna: 0, Vera: 1 }],
  [{ period: { from: '2024-04' }, minWeight: 2 }, [], {}],
  [{ period: { until: '2023' }, undated: true }, ['Gina answer Anna 1'], { Anna: 0, Gina: 1 }],
  [{ discussions: [`${FORUM}/t/2`] }, ['Anna answer Gina 1'], { Anna: 1, Gina: 1 }],
])('%j keeps its posts, and weighs ties by them', async (filter, ties, posts) => {
  const { network } = await projectWith(PAGES);
  const { graph } = await new Filtering().of(await network.current(), filterSchema.parse(filter));
  expect([talkIn(graph), postCounts(graph)]).toEqual([ties, posts]);
});

test('a period that holds everything changes no tie', async () => {
  const { network } = await projectWith(PAGES);
  const derivation = await network.current();
  const { graph } = await new Filtering().of(derivation, { period: { from: '1990' }, undated: true });
  expect([graph.people, graph.ties]).toEqual([derivation.graph.people, derivation.graph.ties]);
});

test.each(['2024-13', '2024-02-30', '3/2024', ''])('%j is no end of a period', (from) => {
  expect(filterSchema.safeParse({ period: { from } }).success).toBe(false);
});
