import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import Graph from 'graphology';
import { parse as parseGexf } from 'graphology-gexf';
import { expect, test } from 'vitest';
import { HtmlPage } from '../../extract/html/page.ts';
import { textOf } from '../../extract/html/text.ts';
import { MAX_REPORT_PEOPLE } from '../../model/graph/export.ts';
import { VERSION } from '../../model/version.ts';
import { account, profile, storeAll } from '../../network/testing/claims.ts';
import { storePage } from '../../store/testing/projects.ts';
import { startEngine } from '../testing/engine.ts';
import { harvestSample } from '../testing/sample.ts';

const at = (slug) => `https://club.example/${slug}`;
const HOSTILE = '<script>alert(1)</script> "Robert"';

async function club() {
  const { engine, api, folder } = await startEngine();
  const { project } = await engine.openProject(join(folder, 'club'), 'create');
  const store = (slug, name, rest) =>
    storePage(project, at(slug), `<div class="h-card"><a class="p-name u-url u-uid" href="">${name}</a>${rest}</div>`);
  await store(
    'anna',
    'Άννα Δήμου',
    '<a class="u-email" href="mailto:anna@mail.example">mail</a><a rel="friend" href="bob">ο φίλος μου</a>',
  );
  await store('bob', HOSTILE.replaceAll('<', '&lt;'), '<a rel="colleague" href="cleo">Cleo Marr</a>');
  const save = async (request) => readFile((await api.exports.save(request)).delivery.path, 'utf8');
  return { api, project, save };
}

test('an export holds everything, the filtered view or the selection', async () => {
  const { api, save } = await club();
  const labels = async (scope) => {
    const graph = parseGexf(Graph, await save({ format: 'gexf', ...scope }));
    expect(await api.exports.count(scope)).toMatchObject({ people: graph.order, ties: graph.size });
    return graph.mapNodes((_, { label }) => label).sort();
  };
  expect(await labels({})).toEqual([HOSTILE, 'Cleo Marr', 'Άννα Δήμου']);
  expect(await labels({ filter: { kinds: ['colleague'] } })).toEqual([HOSTILE, 'Cleo Marr']);
  expect(await labels({ selection: [at('anna'), at('cleo')] })).toEqual(['Cleo Marr', 'Άννα Δήμου']);
});

test('a report quotes the page behind a tie, and crawled text stays text', async () => {
  const { save } = await club();
  const html = await save({ format: 'report', selection: [at('anna'), at('bob')] });
  const page = new HtmlPage('file:///report.html', html);
  expect(page.tagged('script')).toEqual([]);
  expect(page.tagged('h2').map(textOf)).toEqual(['Ties between these people', HOSTILE, 'Άννα Δήμου']);
  expect(page.tagged('q').map(textOf)).toEqual(['ο φίλος μου']);
  expect(page.tagged('li').map(textOf)).toEqual([HOSTILE, 'Άννα Δήμου']);
  expect(textOf(page.tagged('tr')[1])).toMatch(
    /^Άννα Δήμου → .* https:\/\/club.example\/anna.*1 Jan 1970 · Microformats/,
  );
  expect(html).not.toContain('Cleo Marr');
  expect(html).not.toContain('anna@mail.example');
  expect(await save({ format: 'report', emails: true, language: 'el' })).toMatch(/Άτομα και τεκμήρια.*anna@mail/s);
});

test('a report is refused for too many people, and under pseudonyms', async () => {
  const { project, save } = await club();
  await expect(save({ format: 'report', pseudonymise: true })).rejects.toMatchObject({ code: 'report-names' });
  const friends = Array.from({ length: MAX_REPORT_PEOPLE }, (_, number) => at(`friend/${number}`));
  await storeAll(project, [profile(account(at('hub')), { friends })]);
  await expect(save({ format: 'report' })).rejects.toMatchObject({ code: 'report-too-large' });
});

test('named-together ties stay out unless asked for', async () => {
  const { project, save } = await club();
  for (const day of ['monday', 'tuesday', 'friday'])
    await storePage(project, at(day), `On ${day} Άννα Δήμου met Cleo Marr.`);
  const kinds = async (request) =>
    parseGexf(Graph, await save({ format: 'gexf', ...request }))
      .mapEdges((_, { relation }) => relation)
      .sort();
  expect(await kinds({})).toEqual(['colleague', 'friend']);
  expect(await kinds({ namedTogether: true })).toEqual(['colleague', 'friend', 'named-together', 'named-together']);
});

test('the methods note gives seeds, limits and refusals, and no address under pseudonyms', async () => {
  const { api } = await harvestSample({ maxPages: 60 });
  await api.decisions.make({ kind: 'remove-site', site: 'buzzboost.example' });
  const note = async (request) =>
    readFile((await api.exports.save({ format: 'methods', ...request })).delivery.path, 'utf8');
  const named = await note({ filter: { sites: ['kypseli.example'] } });
  for (const seed of await api.harvest.seeds()) expect(named).toContain(`- ${seed}\n`);
  for (const line of [
    'Most pages: 60',
    'forbidden by robots.txt: ',
    'Removed sites: buzzboost.example',
    `Parea ${VERSION}`,
  ]) {
    expect(named).toContain(line);
  }
  expect(named).toMatch(/captured (on|between) .* \d{4} \(UTC\)\./);
  expect(await note({ pseudonymise: true, language: 'el', filter: { sites: ['kypseli.example'] } })).not.toContain(
    '.example',
  );
});
