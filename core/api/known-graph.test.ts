import { expect, test } from 'vitest';
import { knownGraph } from '../../resources/sample/index.ts';
import { differencesFromKnownGraph, knownIdFinder } from '../network/testing/known-graph.ts';
import { harvestSample } from './testing/sample.ts';

// One test, because the crawl takes far longer than all that is asked of it.
test('a crawl of the sample gives its known graph, and can be searched', { timeout: 300_000 }, async () => {
  const harvested = await harvestSample();
  await expectKnownGraph(harvested);
  await expectSearchAndNamedTogether(harvested);
});

async function expectKnownGraph({ engine }) {
  const { graph, structure } = await engine.workspace.network.current();
  expect(differencesFromKnownGraph(graph)).toEqual([]);

  const knownIdOf = knownIdFinder();
  const known = knownGraph();
  const ids = new Map(graph.people.map((person) => [person.id, knownIdOf(person)]));
  const postCounts = (people, idOf) =>
    Object.fromEntries(people.flatMap(({ id, posts }) => (posts > 0 ? [[idOf(id), posts]] : [])));
  expect(postCounts(graph.people, (id) => ids.get(id))).toEqual(postCounts(known.people, String));
  const spans = graph.ties.flatMap(({ from, to, kind, firstPostDate: first, lastPostDate: last }) =>
    first ? `${ids.get(from)} ${kind} ${ids.get(to)} ${first.slice(0, 10)} ${last.slice(0, 10)}` : [],
  );
  const knownSpans = known.ties.flatMap(({ from, to, kind, days }) =>
    days.length > 0 ? `${from} ${kind} ${to} ${days[0]} ${days.at(-1)}` : [],
  );
  expect(spans.sort()).toEqual(knownSpans.sort());

  const line = (ids, reason) => `${ids.sort().join(' ')} ${reason}`;
  const suggested = (await structure.suggestions()).map(({ nodes, hints }) =>
    line(
      nodes.map((node) => knownIdOf(structure.people[node])),
      hints[0].reason,
    ),
  );
  expect(suggested.sort()).toEqual(
    known.suggestions.map(({ one, other, reason }) => line([one, other], reason)).sort(),
  );

  const states = new Set(graph.people.flatMap(({ coverage }) => coverage.map(({ state }) => state)));
  expect([...states].sort()).toEqual(['complete', 'gone', 'hidden', 'opted-out', 'refused']);
}

async function expectSearchAndNamedTogether({ api, engine }) {
  await engine.workspace.search.complete();
  const { results } = await api.search.find({ text: 'meteora' });
  expect(results[0].url).toBe('https://kypseli.example/ekdromi-sta-meteora');

  const derivation = await engine.workspace.network.current();
  const pairs = (await api.search.namedTogether()).map(({ from, to }) =>
    [from, to].map((id) => derivation.personOf(id).label).sort(),
  );
  expect(pairs).toContainEqual(['Αλέξης Κανελόπουλος', 'Βασιλική Αλμυράτου']);
  // Blogrolls, threads and lists of friends name many more people side by side.
  expect(pairs.length).toBeLessThan(10);
}
