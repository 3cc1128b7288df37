import { expect, test } from 'vitest';
import { PERSON_SPACING } from '../../model/graph/scene.ts';
import { circles, sample, shapeOf } from '../measures/testing/shapes.ts';
import { commonest, emptyLayout } from './island.ts';
import { computeLayout, MAX_SIMULATED_PEOPLE } from './layout.ts';

const distance = (layout, one, other, then = layout) =>
  Math.hypot(layout.x[one] - then.x[other], layout.y[one] - then.y[other]);

function grown(layout, order) {
  const before = emptyLayout(order);
  for (const column of ['groups', 'x', 'y']) before[column].set(layout[column]);
  return before;
}

function expectGroupsApart(layout) {
  const everybody = [...layout.groups.keys()];
  for (const person of everybody.filter((one) => layout.groups[one] > 0)) {
    const distances = everybody.map((other) => (other === person ? Infinity : distance(layout, person, other)));
    const nearest = distances.indexOf(Math.min(...distances));
    expect(layout.groups[nearest]).toBe(layout.groups[person]);
    expect(distance(layout, person, nearest)).toBeGreaterThan(PERSON_SPACING / 2);
  }
}

test('the sample’s communities stand apart, the same every time', () => {
  const { people, shape } = sample();
  const layout = computeLayout({ shape });
  const communitiesIn = (group) =>
    people.filter((_, person) => layout.groups[person] === group).map((one) => one.group);
  const cores = [...new Set(layout.groups)].filter(Boolean).map((group) => commonest(communitiesIn(group)));
  expect(cores.map(([community]) => community).sort()).toEqual([...new Set(people.map(({ group }) => group))].sort());
  expect(cores.reduce((sum, [, count]) => sum + count, 0)).toBeGreaterThan(0.9 * people.length);
  expectGroupsApart(layout);
  expect(computeLayout({ shape })).toEqual(layout);
  expect(computeLayout({ shape, before: layout })).toEqual(layout);
});

test('a few newcomers leave the others where they were, in the same groups', () => {
  const first = computeLayout({ shape: circles(200, 4) });
  const next = computeLayout({ shape: circles(203, 4), before: grown(first, 203) });
  const together = ({ groups }) => Array.from(groups.slice(0, 200), (group) => groups.indexOf(group));
  expect(together(next)).toEqual(together(first));
  const moves = [...first.groups.keys()].map((person) => distance(next, person, person, first));
  expect(Math.max(...moves)).toBeLessThan(PERSON_SPACING / 2);
});

test('a map that grows from nothing ends with the groups of one drawn at once, and keeps them apart', () => {
  let layout = emptyLayout(0);
  for (const order of [0, 1, 9, 30, 90, 200])
    layout = computeLayout({ shape: circles(order, 4), before: grown(layout, order) });
  expect(new Set(layout.groups)).toEqual(new Set([1, 2, 3, 4]));
  expect(layout.groups).toEqual(computeLayout({ shape: circles(200, 4) }).groups);
  expectGroupsApart(layout);
});

test('thousands of pairs and loners each get a place of their own', () => {
  const order = MAX_SIMULATED_PEOPLE + 100;
  const pairs = Array.from({ length: 2000 }, (_, pair) => [2 * pair, 2 * pair + 1]);
  const { x, y, groups } = computeLayout({ shape: shapeOf(order, pairs) });
  expect([...x, ...y].every(Number.isFinite)).toBe(true);
  expect(new Set(Array.from(x, (left, person) => `${left} ${y[person]}`)).size).toBe(order);
  expect(groups.filter((group) => group === 0)).toHaveLength(order - 4000);
});
