import { expect, test } from 'vitest';
import { knownGraph } from '../../resources/sample/index.ts';
import { differencesFromKnownGraph, knownIdFinder } from '../network/testing/known-graph.ts';
import { harvestSample } from './testing/sample.ts';

test('a crawl of the sample gives its known people, ties and suggestions', { timeout: 300_000 }, async () => {
  const { engine } = await harvestSample();
  const { graph, structure } = await engine.workspace.network.current();
  expect(differencesFromKnownGraph(graph)).toEqual([]);

  const knownIdOf = knownIdFinder();
  const line = (ids, reason) => `${ids.sort().join(' ')} ${reason}`;
  const suggested = (await structure.suggestions()).map(({ seats, hints }) =>
    line(
      seats.map((seat) => knownIdOf(structure.people[seat])),
      hints[0].reason,
    ),
  );
  expect(suggested.sort()).toEqual(
    knownGraph()
      .suggestions.map(({ one, other, reason }) => line([one, other], reason))
      .sort(),
  );

  const states = new Set(graph.people.flatMap(({ coverage }) => coverage.map(({ state }) => state)));
  expect([...states].sort()).toEqual(['complete', 'gone', 'hidden', 'opted-out', 'refused']);
});
