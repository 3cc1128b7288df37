import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import Papa from 'papaparse';
import { NO_REDIS, REDIS_SERVER } from '../../core/cluster/testing/installed.ts';
import { startRedis } from '../../core/cluster/testing/redis.ts';
import { startSite } from '../../core/visit/testing/server.ts';
import { test as base, expect } from './fixtures.ts';

export const DELAY_MS = 120;
export const PEOPLE = 5;
/** Two clocks each round to the millisecond. */
const ROUNDING_MS = 2;

function profile(site, index) {
  const friends = [1, 2].map((step) => `<a rel="friend" href="/${(index + step) % PEOPLE}">Φίλος</a>`);
  const card = `<div class="h-card"><a class="p-name u-url u-uid" href="/${index}">Άτομο ${site}${index}</a></div>`;
  return `<title>Άτομο ${site}${index}</title>${card}${friends.join(' ')}`;
}

/** A site of friends that notes when each request began and ended, and can leave one unanswered. */
async function startWatchedSite(name) {
  const exchanges = [];
  let held = null;
  const site = await startSite((path) => (response) => {
    const exchange = { path, beganAt: Date.now(), endedAt: Infinity };
    exchanges.push(exchange);
    // A worker may have hung up before the answer.
    const end = () => {
      exchange.endedAt = Math.min(exchange.endedAt, Date.now());
    };
    response.on('close', end);
    const answer = () => {
      end();
      if (!/^\/\d$/.test(path)) return response.writeHead(404).end();
      response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(profile(name, Number(path[1])));
    };
    if (held?.path !== path) return answer();
    held.resolve(answer);
    held = null;
  });
  return {
    ...site,
    seed: `${site.origin}/0`,
    exchanges,
    /** Resolves when that path is next asked for, with the function that answers. */
    hold: (path) =>
      new Promise((resolve) => {
        held = { path, resolve };
      }),
    timesAsked: (path) => exchanges.filter((one) => one.path === path).length,
    expectPolite(delayMs = DELAY_MS) {
      const pauses = exchanges.slice(1).map(({ beganAt }, before) => beganAt - exchanges[before].endedAt);
      expect(Math.min(...pauses), `pauses: ${pauses}`).toBeGreaterThanOrEqual(delayMs - ROUNDING_MS);
    },
  };
}

export function expectToSay(command, words) {
  return expect.poll(() => command.output.stderr, { intervals: [50], timeout: 60_000 }).toContain(words);
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  redis: async ({}, use) => {
    base.skip(!REDIS_SERVER, NO_REDIS);
    const redis = await startRedis();
    await use(redis);
    await redis.stop();
  },

  // biome-ignore lint/correctness/noEmptyPattern: as above
  sites: async ({}, use) => {
    const sites = await Promise.all(['Α', 'Β'].map(startWatchedSite));
    await use(sites);
    await Promise.all(sites.map((site) => site.close()));
  },

  /** The sites are alike in every test, so one local crawl serves them all. */
  // biome-ignore lint/correctness/noEmptyPattern: as above
  known: [async ({}, use) => use({ localGraph: null }), { scope: 'worker' }],

  cluster: async ({ parea, home, redis, sites, known }, use) => {
    const crawl = (project, ...args) =>
      parea.start(['crawl', ...sites.map(({ seed }) => seed), '--project', project, '--allow-private', ...args]);
    const graphOf = async (project) => {
      const out = `${project}-csv`;
      expect((await parea.run(['export', '--project', project, '--format', 'csv', '--out', out])).code).toBe(0);
      const read = async (file) =>
        Papa.parse(await readFile(join(home, out, file), 'utf8'), { header: true, skipEmptyLines: true }).data;
      const names = new Map((await read('nodes.csv')).map(({ Id, Label }) => [Id, Label]));
      const ties = (await read('edges.csv')).map(
        (tie) => `${names.get(tie.Source)} ${tie.Kind} ${names.get(tie.Target)}`,
      );
      return { people: [...names.values()].sort(), ties: ties.sort() };
    };
    await use({
      crawl: (project = 'spread', delayMs = DELAY_MS) => crawl(project, '--delay', delayMs, '--queue', redis.address),

      async worker(name, args = ['--allow-private']) {
        const worker = parea.start(['worker', '--queue', redis.address, '--name', name, ...args]);
        await expectToSay(worker, 'Ready for');
        return worker;
      },

      /** May crawl the sites again, so it comes after whatever is expected of their requests. */
      async expectSameAsLocal(...projects) {
        known.localGraph ??= crawl('local', '--delay', '0').ended.then(() => graphOf('local'));
        const [local, ...others] = await Promise.all([known.localGraph, ...projects.map(graphOf)]);
        expect(local.people).toHaveLength(sites.length * PEOPLE);
        expect(local.ties).toHaveLength(sites.length * PEOPLE * 2);
        for (const other of others) expect(other).toEqual(local);
      },
    });
  },
});

export { expect };
