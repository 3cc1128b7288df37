import { expect, test } from 'vitest';
import { PERSON_SPACING } from '../../model/graph/scene.ts';
import { circles, sample, shapeOf } from '../measures/testing/shapes.ts';
import { chartOf, MAX_SIMULATED_PEOPLE } from './chart.ts';
import { commonest, unknownChart } from './island.ts';

const distance = (chart, one, other, then = chart) =>
  Math.hypot(chart.x[one] - then.x[other], chart.y[one] - then.y[other]);

function grown(chart, order) {
  const before = unknownChart(order);
  for (const column of ['groups', 'x', 'y']) before[column].set(chart[column]);
  return before;
}

function expectGroupsApart(chart) {
  const everybody = [...chart.groups.keys()];
  for (const person of everybody.filter((one) => chart.groups[one] > 0)) {
    const distances = everybody.map((other) => (other === person ? Infinity : distance(chart, person, other)));
    const nearest = distances.indexOf(Math.min(...distances));
    expect(chart.groups[nearest]).toBe(chart.groups[person]);
    expect(distance(chart, person, nearest)).toBeGreaterThan(PERSON_SPACING / 2);
  }
}

test('the sample’s communities stand apart, the same every time', () => {
  const { people, shape } = sample();
  const chart = chartOf({ shape });
  const communitiesIn = (group) => people.filter((_, person) => chart.groups[person] === group).map((one) => one.group);
  const cores = [...new Set(chart.groups)].filter(Boolean).map((group) => commonest(communitiesIn(group)));
  expect(cores.map(([community]) => community).sort()).toEqual([...new Set(people.map(({ group }) => group))].sort());
  expect(cores.reduce((sum, [, count]) => sum + count, 0)).toBeGreaterThan(0.9 * people.length);
  expectGroupsApart(chart);
  expect(chartOf({ shape })).toEqual(chart);
  expect(chartOf({ shape, before: chart })).toEqual(chart);
});

test('a few newcomers leave the others where they were, in the same groups', () => {
  const first = chartOf({ shape: circles(200, 4) });
  const next = chartOf({ shape: circles(203, 4), before: grown(first, 203) });
  const together = ({ groups }) => Array.from(groups.slice(0, 200), (group) => groups.indexOf(group));
  expect(together(next)).toEqual(together(first));
  const moves = [...first.groups.keys()].map((person) => distance(next, person, person, first));
  expect(Math.max(...moves)).toBeLessThan(PERSON_SPACING / 2);
});

test('a map that grows from nothing ends with the groups of one drawn at once, and keeps them apart', () => {
  let chart = unknownChart(0);
  for (const order of [0, 1, 9, 30, 90, 200])
    chart = chartOf({ shape: circles(order, 4), before: grown(chart, order) });
  expect(new Set(chart.groups)).toEqual(new Set([1, 2, 3, 4]));
  expect(chart.groups).toEqual(chartOf({ shape: circles(200, 4) }).groups);
  expectGroupsApart(chart);
});

test('thousands of pairs and loners each get a place of their own', () => {
  const order = MAX_SIMULATED_PEOPLE + 100;
  const pairs = Array.from({ length: 2000 }, (_, pair) => [2 * pair, 2 * pair + 1]);
  const { x, y, groups } = chartOf({ shape: shapeOf(order, pairs) });
  expect([...x, ...y].every(Number.isFinite)).toBe(true);
  expect(new Set(Array.from(x, (left, person) => `${left} ${y[person]}`)).size).toBe(order);
  expect(groups.filter((group) => group === 0)).toHaveLength(order - 4000);
});
