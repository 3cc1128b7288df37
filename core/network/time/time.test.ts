import { expect, test } from 'vitest';
import { lastDayOf, monthAt, monthsBetween } from '../../model/graph/months.ts';
import { CHANGES } from '../../model/graph/timeline.ts';
import { profile } from '../testing/claims.ts';
import { projectWith } from '../testing/projects.ts';
import { FORUM, member, post, talkPage } from '../testing/talk.ts';
import { compare } from './compare.ts';
import { historyOf } from './history.ts';
import { timelineOf } from './timeline.ts';

const [anna, vera, gina, dora, zoe] = ['Anna', 'Vera', 'Gina', 'Dora', 'Zoe'].map((name) => member(name));
const TYRES = [
  post(anna, 'Which tyres?', '2023-11-30T23:30:00-05:00'),
  post(vera, 'Wide ones.', '2023-12-01'),
  post(anna, 'How wide?', '2023-12-02'),
  post(gina, 'Forty.', '2023-12-31T23:59'),
  post(zoe, 'Not too wide.'),
];
const RIDE = [
  post(anna, 'A ride?', '2024-02-01'),
  post(vera, 'Yes.', '2024-02-02'),
  post(dora, 'Me too.', '2024-02-03', { mention: [vera] }),
  post(vera, 'At nine.', '2024-02-29'),
];

async function forum() {
  const { network } = await projectWith([
    talkPage('/t/1', TYRES, { opener: anna }),
    talkPage('/t/1/print', TYRES, { opener: anna }),
    talkPage('/t/2', RIDE, { opener: anna }),
    profile(anna, { friends: [gina] }),
  ]);
  const [derivation, { filtering }] = [await network.current(), network];
  return { derivation, filtering, kept: (filter) => filtering.of(derivation, filter) };
}

test('months know their years and their lengths', () => {
  expect(monthsBetween('2023-12', '2024-02-10')).toEqual(['2023-12', '2024-01', '2024-02']);
  expect(['2024', '2024-02', '2023-02', '9999-12', '2024-02-03'].map(lastDayOf)).toEqual([
    '2024-12-31',
    '2024-02-29',
    '2023-02-28',
    '9999-12-31',
    '2024-02-03',
  ]);
});

test('each post counts once, in the month of its own clock, and what has no date is counted apart', async () => {
  const { derivation, kept } = await forum();
  expect(await timelineOf(derivation, await kept({}))).toEqual({
    months: ['2023-11', '2023-12', '2024-01', '2024-02'],
    posts: [1, 3, 0, 4],
    people: [1, 3, 0, 3],
    undated: { listedTies: 1, talkTies: 1, posts: 1 },
  });
});

test('the timeline follows the other filters', async () => {
  const { derivation, kept } = await forum();
  const ride = await timelineOf(derivation, await kept({ discussions: [`${FORUM}/t/2`] }));
  expect(ride).toMatchObject({ months: ['2024-02'], posts: [4], undated: { listedTies: 0 } });
  expect((await timelineOf(derivation, await kept({ sites: ['other.example'] }))).months).toEqual([]);
});

test.each([
  ['posts', { came: ['Dora 0 1'], left: ['Gina 1 0'], rose: ['Vera 1 2'], fell: ['Anna 2 1'] }],
  ['contacts', { came: ['Dora 0 2'], left: ['Gina 1 0'], rose: ['Vera 1 2'], fell: ['Anna 2 2'] }],
])('two periods are compared by %s, in either order', async (by, changes) => {
  const { derivation, filtering } = await forum();
  const periods = [{ until: '2023' }, { from: '2024' }];
  for (const [period, against] of [periods, periods.toReversed()]) {
    const found = await compare(filtering, derivation, { filter: { period, undated: true }, against, by });
    const lines = (change) => found[change].people.map(({ label, earlier, later }) => `${label} ${earlier} ${later}`);
    expect(Object.fromEntries(CHANGES.map((change) => [change, lines(change)]))).toEqual(changes);
    expect(found.earlier).toEqual({ period: periods[0], people: 3, total: 4 });
  }
});

test('a tie weighs in a month what it weighs with that month as the period', async () => {
  const { derivation, kept } = await forum();
  const history = await historyOf(derivation, await kept({}));
  const named = ({ from, to, kind }, month, weight) => `${from} ${kind} ${to} ${month} ${weight}`;
  const byPeriod = [];
  for (const month of monthsBetween('2023-11', '2024-03')) {
    const { graph } = await kept({ period: { from: month, until: month } });
    byPeriod.push(...graph.ties.map((tie) => named(tie, month, tie.weight)));
  }
  const byHistory = derivation.graph.ties.flatMap((tie) =>
    history.ofTie(tie).map(([month, weight]) => named(tie, monthAt(month), weight)),
  );
  expect(byHistory).toHaveLength(5);
  expect(byHistory.sort()).toEqual(byPeriod.sort());
});
