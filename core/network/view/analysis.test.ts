import { expect, test } from 'vitest';
import { MAX_DRAWN_PEOPLE, sceneRequestSchema } from '../../model/graph/scene.ts';
import { viewSchema } from '../../model/graph/view.ts';
import { Project } from '../../store/project.ts';
import { Network } from '../network.ts';
import { account, profile, storeAll } from '../testing/claims.ts';
import { projectWith } from '../testing/projects.ts';
import { recallOverview } from './last-overview.ts';
import { address, analysisOf, listing, TWO_TRIANGLES } from './testing/analyses.ts';

const WHOLE = viewSchema.parse({});
const friends = (circle) => Array.from({ length: MAX_DRAWN_PEOPLE / 2 }, (_, index) => `${circle}${index}`);
const TWO_CIRCLES = [listing('a', friends('a')), listing('b', friends('b'))];
const columnOf = ({ measures }, wanted) => [...measures.find(({ name }) => name === wanted).values.values()];

test('annotations give each person a mark, a group and every measure', async () => {
  const { project, network } = await projectWith(TWO_TRIANGLES);
  const annotations = await analysisOf(project, network).annotate(await network.current(), WHOLE);
  expect(columnOf(annotations, 'group')).toEqual([1, 1, 1, 2, 2, 2]);
  expect(columnOf(annotations, 'degree')).toEqual([2, 2, 3, 3, 2, 2]);
  expect(columnOf(annotations, 'betweenness')).toEqual([0, 0, 0.6, 0.6, 0, 0].map((share) => expect.closeTo(share)));
  expect(annotations.marks.get(address('d'))).toMatchObject({ colour: '#d55e00', size: 21 });
});

test('a reader of the project finds the map as it grew, and an account takes its position with it', async () => {
  const { project, network } = await projectWith(TWO_TRIANGLES);
  const analysis = analysisOf(project, network);
  await analysis.annotate(await network.current(), WHOLE);
  await storeAll(project, [listing('g', 'def')]);
  const { marks } = await analysis.annotate(await network.current(), WHOLE);
  await analysis.close();
  await project.saved();

  const reader = await Project.open(project.folder, { mode: 'read' });
  const read = new Network(reader.database, () => {});
  expect((await analysisOf(reader, read).annotate(await read.current(), WHOLE)).marks).toEqual(marks);
  await reader.close();

  project.write((writer) => writer.run('DELETE FROM accounts WHERE key = ?', [address('g')]));
  expect(project.database.value('SELECT count(*) FROM positions')).toBe(6);
});

test('the overview of a large project is remembered, as numbers alone', { timeout: 60_000 }, async () => {
  const { project, network } = await projectWith(TWO_CIRCLES);
  const analysis = analysisOf(project, network);
  expect(recallOverview(project.database)).toBeNull();
  const scene = await analysis.scene(sceneRequestSchema.parse({}));
  await analysis.scene(sceneRequestSchema.parse({ filter: { minDegree: 2 } }));
  await analysis.close();

  const groups = scene.groups.map((group) => ({ ...group, leader: '', site: null }));
  expect(groups).toHaveLength(2);
  expect(recallOverview(project.database)).toEqual({
    ...scene,
    groups,
    measured: { ...scene.measured, kinds: [] },
    ranking: { ...scene.ranking, top: [] },
  });
  const stored = `SELECT DISTINCT json_tree.type FROM settings, json_tree(settings.value) WHERE name = 'last-overview'`;
  expect(project.database.rows(stored).flat()).not.toContain('text');
});

test('a large overview that is drawn ahead is the one that the screen gets', { timeout: 60_000 }, async () => {
  const { project, network } = await projectWith(TWO_CIRCLES);
  expect(await network.hurry()).toBeUndefined();
  await network.recent();
  const ahead = analysisOf(project, network);
  await ahead.drawAhead(await network.hurry());
  await ahead.close();
  const { groups, bridges } = recallOverview(project.database);
  const scene = await analysisOf(project, network).scene(sceneRequestSchema.parse({}));
  expect(scene).toMatchObject({ groups: groups.map(({ leader, site, ...numbers }) => numbers), bridges });
});

test('a stopped layout leaves the next one to succeed', async () => {
  const { project, network } = await projectWith(TWO_TRIANGLES);
  const analysis = analysisOf(project, network);
  const derivation = await network.current();
  await expect(analysis.annotate(derivation, WHOLE, AbortSignal.abort())).rejects.toThrow(/abort/);
  expect((await analysis.annotate(derivation, WHOLE)).marks.size).toBe(6);
});

test('the chosen site has groups and a map of its own, which a change elsewhere does not move', async () => {
  const elsewhere = (name) => account(`https://psalm.example/${name}`, { name });
  const choir = [profile(elsewhere('x'), { friends: ['y'].map(elsewhere) })];
  const { project, network } = await projectWith([...TWO_TRIANGLES, ...choir]);
  const analysis = analysisOf(project, network);
  const peopleOf = async (filter) => {
    await network.current();
    return (await analysis.scene(sceneRequestSchema.parse({ filter }))).people;
  };
  expect((await peopleOf({})).find(({ label }) => label === 'x').group).not.toBe(1);
  const first = await peopleOf({ sites: ['psalm.example'] });
  expect(first.map(({ label, group }) => `${label} ${group}`)).toEqual(['x 1', 'y 1']);
  await storeAll(project, [listing('g', 'def')]);
  expect(await peopleOf({ sites: ['psalm.example'] })).toEqual(first);
});
