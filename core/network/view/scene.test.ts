import { expect, test } from 'vitest';
import { MAX_DRAWN_PEOPLE, MAX_PATHS, sceneRequestSchema } from '../../model/graph/scene.ts';
import { shortestPaths } from '../measures/paths.ts';
import { contactsOf } from '../measures/shape.ts';
import { shapeOf } from '../measures/testing/shapes.ts';
import { projectWith } from '../testing/projects.ts';
import { choicesOf } from './choices.ts';
import { address, analysisOf, listing, TWO_TRIANGLES } from './testing/analyses.ts';

async function scenesOf(pages, decisions = []) {
  const { project, network } = await projectWith(pages, decisions);
  const analysis = analysisOf(project, network);
  return { analysis, network, scene: (request = {}) => analysis.scene(sceneRequestSchema.parse(request)) };
}

const letters = ({ people }) => people.map(({ id }) => id.at(-1)).join('');

test('a pair is one line, and a filter moves nobody', async () => {
  const { scene, analysis, network } = await scenesOf(TWO_TRIANGLES);
  const whole = await scene({ measure: 'betweenness' });
  expect(whole.lines).toHaveLength(7);
  expect(whole.lines[0]).toEqual({
    one: 0,
    other: 1,
    look: 'declared',
    forth: ['friend'],
    back: ['friend'],
    weight: 2,
  });
  expect(whole.drawn).toEqual({ people: 6, ties: 8 });
  expect(whole.ranking.top.map(({ label }) => label)).toEqual(['c', 'd']);
  const filter = { minDegree: 3 };
  const kept = await scene({ filter });
  expect(kept.people).toEqual(whole.people.slice(2, 4).map((person) => ({ ...person, value: 1 })));
  expect(await analysis.counts(filter)).toMatchObject({ all: { people: 6, ties: 8 }, kept: { people: 2, ties: 1 } });
  expect((await choicesOf(await network.graph())).kinds).toEqual([{ value: 'friend', count: 8 }]);
});

test('a neighbourhood grows step by step, and a group stands alone', async () => {
  const { scene } = await scenesOf(TWO_TRIANGLES);
  const around = async (steps) => letters(await scene({ focus: { kind: 'around', people: [address('a')], steps } }));
  expect(await Promise.all([0, 1, 2, 3].map(around))).toEqual(['a', 'abc', 'abcd', 'abcdef']);
  expect(letters(await scene({ focus: { kind: 'group', group: 2 } }))).toBe('def');
});

test('paths run from left to right, against a tie’s direction too, and only through what the filter keeps', async () => {
  const { scene } = await scenesOf(TWO_TRIANGLES);
  const focus = { kind: 'paths', from: address('f'), to: address('a') };
  const found = await scene({ focus });
  expect(letters(found)).toBe('fdca');
  expect(found.paths).toEqual({ count: 1, listed: [[0, 1, 2, 3]] });
  expect(found.people.map(({ x }) => x)).toEqual([0, 200, 400, 600]);
  expect((await scene({ focus, filter: { minDegree: 3 } })).paths).toEqual({ count: 0, listed: [] });
});

test('every shortest path is counted, however few are listed', () => {
  const diamonds = Array.from({ length: 30 }, (_, n) =>
    [1, 2].flatMap((side) => [
      [3 * n, 3 * n + side],
      [3 * n + side, 3 * n + 3],
    ]),
  );
  const links = contactsOf(shapeOf(92, diamonds.flat()));
  const { count, listed } = shortestPaths(links, 0, 90, MAX_PATHS);
  expect([count, new Set(listed.map(String)).size]).toEqual([2 ** 30, MAX_PATHS]);
  expect(shortestPaths(links, 0, 91, MAX_PATHS).count).toBe(0);
  expect(shortestPaths(links, 5, 5, MAX_PATHS)).toEqual({ count: 1, listed: [[5]] });
});

test('ties that were mined, added by hand or have gone each have their look', async () => {
  const pages = [listing('a', 'bc'), listing('a', 'b', { at: 5 }), listing('c', 'd', { method: 'depta' })];
  const { scene } = await scenesOf(pages, [
    { kind: 'add-tie', tie: { from: address('b'), to: address('d'), kind: 'met' } },
  ]);
  const looks = async (filter) => (await scene({ filter })).lines.map(({ look }) => look);
  expect(await looks({})).toEqual(['declared', 'by-hand', 'mined']);
  expect(await looks({ includeGone: true })).toEqual(['declared', 'gone', 'by-hand', 'mined']);
});

test('too many people open as groups, and too large a part keeps its heart and says what is left out', async () => {
  const fans = (star, count) => Array.from({ length: count }, (_, fan) => `${star}-${fan}`);
  const { scene } = await scenesOf([
    listing('y', fans('y', MAX_DRAWN_PEOPLE)),
    listing('z', ['y', ...fans('z', 2600)]),
  ]);
  const overview = await scene();
  expect(overview).toMatchObject({ people: [], bridges: [{ one: 0, other: 1, pairs: 1 }], held: { groups: 2 } });
  expect(overview.groups.map(({ leader, people }) => `${leader} ${people}`)).toEqual(['z 2601', 'y 2501']);
  const part = await scene({ focus: { kind: 'group', group: 1 } });
  expect(part).toMatchObject({ held: { people: 2601, ties: 2600 }, drawn: { people: MAX_DRAWN_PEOPLE } });
  expect(part.people[0].label).toBe('z');
}, 60_000);
