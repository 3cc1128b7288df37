import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import Graph from 'graphology';
import { parse as parseGexf } from 'graphology-gexf';
import Papa from 'papaparse';
import { viewSchema } from '../core/model/graph/view.ts';
import { account, profile, storeAll } from '../core/network/testing/claims.ts';
import { differencesFromKnownGraph } from '../core/network/testing/known-graph.ts';
import { tracesIn } from '../core/privacy/testing/bytes.ts';
import { saveView } from '../core/store/decisions/saved-views.ts';
import { Project } from '../core/store/project.ts';
import { knownGraph } from '../resources/sample/index.ts';
import { expect, test } from './support/sample.ts';

test('parea export writes a folder of CSV files that hold the known graph', async ({ parea, home, sampleProject }) => {
  const exportCsv = (...more) => parea.run(['export', '--project', sampleProject, '--format', 'csv', ...more]);
  expect(await exportCsv('--out', 'για Gephi')).toMatchObject({ code: 0, stdout: '' });
  const rows = async (name) =>
    Papa.parse(await readFile(join(home, 'για Gephi', name), 'utf8'), { header: true, skipEmptyLines: true }).data;
  const people = (await rows('nodes.csv')).map(({ Id, Label, addresses }) => ({
    id: Id,
    label: Label,
    urls: addresses ? addresses.split(' | ') : [],
  }));
  const ties = (await rows('edges.csv')).map(({ Source, Target, Kind, Weight }) => ({
    from: Source,
    to: Target,
    kind: Kind,
    weight: Number(Weight),
  }));
  expect(differencesFromKnownGraph({ people, ties })).toEqual([]);

  expect(await exportCsv('--out', 'none', '--person', 'nobody.example')).toMatchObject({
    code: 1,
    stderr: 'parea: Nobody in this project has the address https://nobody.example/.\n',
  });
  expect(await readdir(home)).not.toContain('none');
});

test('parea export takes the screen’s filters', async ({ parea, home, sampleProject }) => {
  const run = (...more) =>
    parea.run(['export', '--project', sampleProject, '--format', 'csv', '--out', 'out', ...more]);
  const { stderr } = await run('--from', '2024-06', '--until', '2024', '--min-weight', '1');
  const weights = knownGraph().ties.map(({ days }) => days.filter((day) => day >= '2024-06' && day < '2025').length);
  const { data } = Papa.parse(await readFile(join(home, 'out', 'edges.csv'), 'utf8'), {
    header: true,
    skipEmptyLines: true,
  });
  expect(data.map(({ Weight }) => Number(Weight)).sort()).toEqual(weights.filter(Boolean).sort());
  expect(stderr).toContain('Ties left out for having no date');
  expect((await run('--from', '6/2024')).stderr).toContain('Give a year, a month or a day');
  expect(await run('--view', 'Heavy')).toMatchObject({ code: 1, stderr: expect.stringContaining('No view is called') });
});

test('parea export takes a saved view, which its other flags change', async ({ parea, home }) => {
  const project = await Project.open(join(home, 'club'), { mode: 'create' });
  const member = (name) => account(`https://club.example/${name}`, { name });
  const twoTriangles = Object.entries({ a: 'bc', b: 'c', c: 'd', d: 'ef', e: 'f' }).map(([name, friends]) =>
    profile(member(name), { friends: [...friends].map(member) }),
  );
  await storeAll(project, twoTriangles, [{ kind: 'tag', accounts: [member('e').key], tag: 'bees' }]);
  const view = viewSchema.parse({
    focus: { kind: 'group', group: 1 },
    appearance: { colourBy: 'tag', measure: 'betweenness' },
  });
  project.write((writer) => saveView(writer, { name: 'Γέφυρες', view }));
  await project.close();
  const marksWith = async (...flags) => {
    await parea.run(['export', '--project', 'club', '--format', 'gexf', '--out', 'out', '--view', 'Γέφυρες', ...flags]);
    const graph = parseGexf(Graph, await readFile(join(home, 'out'), 'utf8'));
    return graph.mapNodes((_, { label, size, color }) => `${label} ${size} ${color}`).sort();
  };
  const [grey, blue, orange] = ['rgb(139,144,153)', 'rgb(0,114,178)', 'rgb(213,94,0)'];
  expect(await marksWith()).toEqual([`a 4 ${grey}`, `b 4 ${grey}`, `c 21 ${grey}`]);
  expect(await marksWith('--group', '2')).toEqual([`d 21 ${grey}`, `e 4 ${blue}`, `f 4 ${grey}`]);
  expect(await marksWith('--group', '2', '--colour-by', 'group', '--measure', 'degree')).toEqual(
    ['d 21', 'e 17.9', 'f 17.9'].map((mark) => `${mark} ${orange}`),
  );
});

test('parea erase asks first, and then leaves nothing', async ({ parea, sampleProject }) => {
  const { label, addresses } = knownGraph().people.find(({ id }) => id.includes('ergastirio.example/people/'));
  const erase = (...more) => parea.run(['erase', addresses[0], '--project', sampleProject, ...more]);
  const asked = await erase();
  expect(asked).toMatchObject({ code: 2, stderr: expect.stringContaining(`This would erase ${label}`) });
  expect(await tracesIn(sampleProject, [label])).not.toEqual([]);
  expect(await erase('--yes')).toMatchObject({ code: 0, stdout: expect.stringContaining(`Erased ${label}`) });
  expect(await tracesIn(sampleProject, [label, new URL(addresses[0]).pathname])).toEqual([]);
});
