// A graph file says what the screen said.

import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import Graph from 'graphology';
import { parse as parseGexf } from 'graphology-gexf';
import { parse as parseGraphml } from 'graphology-graphml';
import { expect, test } from 'vitest';
import { GROUP_COLOURS, NO_GROUP_COLOUR } from '../../model/graph/scene.ts';
import { storeAll } from '../../network/testing/claims.ts';
import { address, TWO_TRIANGLES } from '../../network/view/testing/analyses.ts';
import { startEngine } from '../testing/engine.ts';

const tag = (letters, tag) => ({ kind: 'tag', accounts: [...letters].map(address), tag });
const met = ([from, to]) => ({ kind: 'add-tie', tie: { from: address(from), to: address(to), kind: 'met' } });
const rgb = (hex) => `rgb(${[...Buffer.from(hex.slice(1), 'hex')]})`;

async function club(decisions = []) {
  const { engine, api, folder } = await startEngine();
  const { project } = await engine.openProject(join(folder, 'club'), 'create');
  await storeAll(project, TWO_TRIANGLES, decisions);
  const exported = async (request) => {
    const text = await readFile((await api.exports.save({ format: 'gexf', ...request })).delivery.path, 'utf8');
    const graph = (request.format === 'graphml' ? parseGraphml : parseGexf)(Graph, text);
    return {
      people: Object.fromEntries(graph.mapNodes((_, fields) => [fields.label, fields])),
      kinds: graph.mapEdges((_, { relation }) => relation),
    };
  };
  return { api, exported };
}

test.each(['gexf', 'graphml'])('%s of one group has the screen’s numbers, and is the right way up', async (format) => {
  const { api, exported } = await club();
  const focus = { kind: 'group', group: 2 };
  const scene = await api.network.scene({ focus, measure: 'betweenness' });
  const { people } = await exported({ format, focus, appearance: { measure: 'betweenness' } });
  expect(Object.keys(people).sort()).toEqual(['d', 'e', 'f']);
  for (const { label, x, y, value } of scene.people) {
    expect(people[label]).toMatchObject({ x, y: 0 - y, betweenness: value, size: label === 'd' ? 21 : 4 });
  }
  expect(people.d.betweenness).toBeCloseTo(0.6);
});

test('colours follow the appearance, and a second tag has its own', async () => {
  const { exported } = await club([tag('ab', 'bees'), tag('b', 'wine')]);
  const { people } = await exported({ appearance: { colourBy: 'tag', isSized: false } });
  expect([...'abc'].map((letter) => people[letter].color)).toEqual(
    [GROUP_COLOURS[0], GROUP_COLOURS[1], NO_GROUP_COLOUR].map(rgb),
  );
  expect(new Set(Object.values(people).map(({ size }) => size)).size).toBe(1);
});

test('a selection holds only the ties that the filter keeps, wherever the map is', async () => {
  const { exported } = await club([met('ab')]);
  const request = { selection: [address('a'), address('b')], focus: { kind: 'group', group: 2 } };
  const { people, kinds } = await exported({ ...request, filter: { kinds: ['friend'] } });
  expect(kinds).toEqual(['friend', 'friend']);
  expect(people.a.x).toEqual(expect.any(Number));
});

test('the chosen kinds of tie make the groups', async () => {
  const { exported } = await club(['ad', 'be'].map(met));
  const { people } = await exported({ filter: { kinds: ['met'] } });
  expect([...'adbe'].map((letter) => people[letter].group)).toEqual([1, 1, 2, 2]);
});
