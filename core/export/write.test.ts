import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import Graph, { MultiDirectedGraph } from 'graphology';
import { parse as parseGexf } from 'graphology-gexf';
import { parse as parseGraphml } from 'graphology-graphml';
import Papa from 'papaparse';
import readXlsx from 'read-excel-file/node';
import { describe, expect, test } from 'vitest';
import { GRAPH_FORMATS } from '../model/graph/export.ts';
import { scratchFolder } from '../store/testing/projects.ts';
import { tabulate } from './tabulate.ts';
import { NO_ANNOTATIONS, personAt, tieBetween } from './testing/graphs.ts';
import { FORMATS, writeExport, writeTables } from './write.ts';

const NAMES = [
  'Μαρία "η Ψηλή" Π.',
  '<b>Νίκος</b> & Σία',
  '¯\\_(ツ)_/¯ 🐝',
  'two\nlines, one; name',
  'שרה right to left',
];
const people = [...NAMES, '\u202ebell\u0007 and\u2067 half \ud83d', '=HYPERLINK("x")', 'ends in \\'].map((name, at) =>
  personAt(`https://a.example/${at}`, name),
);
const [maria, nikos] = people;
maria.attributes = [{ name: 'location', value: 'Χανιά' }];
maria.coverage = [{ account: maria.id, relation: 'followers', state: 'hidden', seen: 0, total: 40 }];
const ties = [tieBetween(maria, nikos, 'friend'), tieBetween(nikos, maria, 'friend'), tieBetween(maria, nikos, 'met')];
const annotations = {
  measures: [{ name: 'pagerank', type: 'double', values: new Map([[maria.id, 0.25]]) }],
  marks: new Map([[maria.id, { x: 1.5, y: 2, size: 7, colour: '#ff8000' }]]),
};
const PRIVACY = { emails: false, pseudonymise: false, tags: false };
const LABELS = [...NAMES, 'bell and half ', '=HYPERLINK("x")', 'ends in \\'].sort();
const TIES = [`${NAMES[0]} friend ${NAMES[1]}`, `${NAMES[0]} met ${NAMES[1]}`, `${NAMES[1]} friend ${NAMES[0]}`].sort();

async function exported(format, graph = { people, ties }) {
  const path = join(await scratchFolder(), 'new folder', 'δίκτυο');
  await writeTables(tabulate(graph, annotations, PRIVACY, null), format, path);
  return path;
}

describe.each([
  ['gexf', parseGexf],
  ['gexf-1.2', parseGexf],
  ['graphml', parseGraphml],
])('%s, read by graphology', (format, parse) => {
  test('has every name, tie and value', async () => {
    const graph = parse(MultiDirectedGraph, await readFile(await exported(format), 'utf8'));
    expect(graph.mapNodes((_, { label }) => label).sort()).toEqual(LABELS);
    expect(
      graph.mapEdges((_, tie, _from, _to, from, to) => `${from.label} ${tie.relation} ${to.label}`).sort(),
    ).toEqual(TIES);
    const attributes = graph.getNodeAttributes(graph.findNode((_, { label }) => label === maria.label));
    expect(attributes).toMatchObject({ location: 'Χανιά', pagerank: 0.25, x: 1.5, y: -2, size: 7, has_own_page: true });
    expect(attributes).toMatchObject({ followers_coverage: 'hidden', followers_stated: 40 });
    expect(attributes).not.toHaveProperty('followers_seen');
  });

  test('can be empty', async () => {
    const text = await readFile(await exported(format, { people: [], ties: [] }), 'utf8');
    expect(parse(Graph, text).order).toBe(0);
  });
});

test('CSV is two tables in which no cell is a formula', async () => {
  const folder = await exported('csv');
  const read = async (name) =>
    Papa.parse(await readFile(join(folder, name), 'utf8'), { header: true, skipEmptyLines: true }).data;
  const labels = new Map((await read('nodes.csv')).map(({ Id, Label }) => [Id, Label]));
  // The last backslash is doubled, or Gephi would take the comma after it for part of the name.
  const expected = [...NAMES, 'bell and half ', `'=HYPERLINK("x")`, 'ends in \\\\'];
  expect([...labels.values()].sort()).toEqual(expected.sort());
  const edges = await read('edges.csv');
  expect(edges.map((edge) => `${labels.get(edge.Source)} ${edge.Kind} ${labels.get(edge.Target)}`).sort()).toEqual(
    TIES,
  );
  expect(new Set(edges.map((edge) => edge.Type))).toEqual(new Set(['Directed']));
});

describe('a tie from posts', () => {
  const posts = { weight: 3, firstPostDate: '2019-05-06T10:00', lastPostDate: '2021-07-08' };
  const talk = { people: [{ ...maria, posts: 4 }, nikos], ties: [tieBetween(maria, nikos, 'reply', posts)] };
  const dates = { first_post: '2019-05-06', last_post: '2021-07-08' };

  test.each([
    ['gexf', parseGexf],
    ['graphml', parseGraphml],
  ])('has its weight and dates in %s', async (format, parse) => {
    const graph = parse(MultiDirectedGraph, await readFile(await exported(format, talk), 'utf8'));
    expect(graph.mapEdges((_, tie) => tie)).toMatchObject([{ relation: 'reply', weight: 3, ...dates }]);
    expect(graph.mapNodes((_, { posts }) => posts).sort()).toEqual([0, 4]);
  });

  test('has them in CSV and xlsx', async () => {
    const { data } = Papa.parse(await readFile(join(await exported('csv', talk), 'edges.csv'), 'utf8'), {
      header: true,
    });
    expect(data[0]).toMatchObject({ Kind: 'reply', Weight: '3', ...dates });
    const [, { data: rows }] = await readXlsx(await exported('xlsx', talk));
    const row = Object.fromEntries(rows[0].map((name, at) => [name, rows[1][at]]));
    expect(row).toMatchObject({ Kind: 'reply', Weight: 3, ...dates });
  });
});

test('xlsx holds names as text and measures as numbers', async () => {
  const sheets = await readXlsx(await exported('xlsx'), { trim: false });
  const [[header, ...rows], [, ...tieRows]] = sheets.map(({ data }) => data);
  expect(rows.map((row) => row[1]).sort()).toEqual(LABELS);
  expect(rows.find((row) => row[1] === maria.label)[header.indexOf('pagerank')]).toBe(0.25);
  expect(tieRows.map(([from, to, kind]) => `${from} ${kind} ${to}`).sort()).toEqual(TIES);
});

test.each(GRAPH_FORMATS)('a %s export that fails halfway leaves the old file, and nothing else', async (format) => {
  const folder = await scratchFolder();
  await writeFile(join(folder, 'graph'), 'old');
  const table = tabulate({ people: [maria], ties }, NO_ANNOTATIONS, PRIVACY, null);
  await expect(writeExport(join(folder, 'graph'), FORMATS[format].content(table))).rejects.toThrow(/outside its graph/);
  expect([await readdir(folder), await readFile(join(folder, 'graph'), 'utf8')]).toEqual([['graph'], 'old']);
});
