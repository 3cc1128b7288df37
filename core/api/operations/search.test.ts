import { expect, it } from 'vitest';
import { harvestSample } from '../testing/sample.ts';

it('searches the harvested sample, and finds the people whom its articles name together', async () => {
  const { api, engine } = await harvestSample();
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
});
