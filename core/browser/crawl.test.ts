import { expect, test } from 'vitest';
import { startEngine, startWithProject } from '../api/testing/engine.ts';
import { serve } from '../visit/testing/site.ts';
import { BROWSER, NO_BROWSER } from './testing/apps.ts';
import { club, MEMBERS } from './testing/club.ts';

async function startProject(findBrowser) {
  const { api, engine } = await startWithProject({ findBrowser });
  const { harvest, network } = engine.requireWorkspace();
  async function crawl(site, settings = {}) {
    await api.harvest.start({ seeds: site.origin, settings: { allowPrivate: true, delayMs: 0, ...settings } });
    await harvest.ended();
    return harvest.sites({ filter: '', offset: 0, limit: 1 }).sites[0].shortfall?.cause;
  }
  return { api, network, crawl };
}

test('a club that is all script says what it lacks, and gives every tie once there is a browser', async ({ skip }) => {
  let browser: string | undefined;
  const { api, network, crawl } = await startProject(() => browser);
  const site = await serve(club);
  expect(await crawl(site)).toBe('needs-javascript');
  browser = BROWSER;
  expect(await crawl(site, { browser: false })).toBe('needs-javascript');
  expect(site.paths()).not.toContain('/app.js');

  skip(!BROWSER, NO_BROWSER);
  expect(await crawl(site, { browser: true })).toBeUndefined();
  const { people, ties } = await network.graph();
  expect(people.map(({ label }) => label).sort()).toEqual(MEMBERS.toSorted());
  expect(people.flatMap(({ coverage }) => coverage.map(({ state, seen }) => `${state} ${seen}`))).toEqual(
    MEMBERS.map(() => 'complete 5'),
  );
  expect(new Set(ties.map(({ from, to }) => [from, to].sort().join())).size).toBe(15);
  expect(site.paths().filter((path) => /app\.js|photo/.test(path))).toEqual(['/app.js']);

  browser = undefined;
  const asked = site.requests.length;
  const { id } = await api.inspect.openAddress({ url: `${site.origin}/#/user/1` });
  expect(JSON.stringify(await api.inspect.examine({ id, similarity: null }))).toContain(MEMBERS.at(-1));
  expect(site.requests).toHaveLength(asked);
}, 120_000);

test('the Inspector draws an address, unless it is told not to', async ({ skip }) => {
  skip(!BROWSER, NO_BROWSER);
  const { api } = await startEngine({ findBrowser: () => BROWSER });
  const url = `${(await serve(club)).origin}/#/user/1`;
  expect(await api.inspect.address({ url, browser: false })).toMatchObject({ obstacle: 'needs-javascript', ties: [] });
  expect((await api.inspect.address({ url })).ties).toHaveLength(5);
});
