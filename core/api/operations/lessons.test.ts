import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { namesOf, namesSomebody } from '../../export/lesson-file.ts';
import { CHOIR, matesOf, SINGERS } from '../../extract/lessons/testing/choir.ts';
import { serve } from '../../visit/testing/site.ts';
import { startWithProject } from '../testing/engine.ts';

const TIES = SINGERS.flatMap((_, id) => matesOf(id)).length;

async function newProject() {
  const { engine, api } = await startWithProject();
  const crawl = async ({ origin }) => {
    await api.harvest.start({ seeds: origin, settings: { allowPrivate: true, delayMs: 0, takeAll: true } });
    await api.harvest.ended();
  };
  const graph = async () => {
    await api.intake.settle();
    const { people, ties } = await engine.workspace.network.graph();
    const labelOf = (id) => people.find((person) => person.id === id).label;
    return ties.map(({ from, to, kind }) => `${labelOf(from)} ${kind} ${labelOf(to)}`).sort();
  };
  return { api, crawl, graph };
}

test('lessons are previewed and applied with no request, undone, and carried to another project in a file', async () => {
  const site = await serve(CHOIR);
  const { api, crawl, graph } = await newProject();
  await crawl(site);
  const untaught = await graph();
  const requests = site.paths().length;

  const { id } = await api.inspect.openAddress({ url: `${site.origin}/k/1` });
  const leaves = await api.lessons.leaves({ id });
  const at = (words) => leaves.findLastIndex(({ text }) => text.includes(words));
  const lessons = [];
  for (const pointing of [
    { role: 'owner', leaf: at('Kortti nro'), part: 'tuuli' },
    { role: 'list', leaf: at('korppi'), other: at('sade7'), relation: 'following' },
  ]) {
    lessons.push(await api.lessons.propose({ id, lessons, pointing }));
  }
  const preview = await api.lessons.preview({ id, lessons });
  expect(preview).toMatchObject({ reach: 6, ties: { come: TIES } });
  expect(preview.pages.map(({ ties }) => ties.come)).toEqual([3, 2, 1, 3, 2, 1]);
  expect(await graph()).toEqual(untaught);

  await api.decisions.make({ kind: 'teach', site: site.name, lessons });
  const taught = await graph();
  expect(taught).toEqual(
    SINGERS.flatMap((name, id) => matesOf(id).map((to) => `${name} follows ${SINGERS[to]}`)).sort(),
  );
  const note = await api.exports.save({ format: 'methods' });
  expect(await readFile(note.delivery.path, 'utf8')).toContain(`${site.name} – Where the owner’s name is`);
  const text = await readFile((await api.lessons.save({ site: site.name })).delivery.path, 'utf8');
  expect(text).not.toMatch(new RegExp(SINGERS.join('|')));

  await api.decisions.make({ kind: 'forget', lesson: lessons[1] });
  expect([await api.lessons.list(), await graph()]).toEqual([[lessons[0]], untaught]);
  await api.decisions.undo();
  expect(await graph()).toEqual(taught);
  await api.decisions.undo();
  expect(await graph()).toEqual(untaught);
  expect(site.paths()).toHaveLength(requests);

  const other = await newProject();
  const file = new Blob([Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le')]);
  await other.api.decisions.make({ kind: 'teach', ...(await other.api.lessons.readFile({ file })) });
  await other.crawl(site);
  expect(await other.graph()).toEqual(taught);
  expect((await other.api.lessons.readFile({ file })).lessons).toEqual([]);

  for (const [bad, cause] of [
    [text.slice(0, 200), 'other'],
    [text.replace('"version": 1', '"version": 2'), 'newer'],
    [text.replace('"owner"', '"king"'), 'damaged'],
  ]) {
    await expect(api.lessons.readFile({ file: new Blob([bad]) })).rejects.toMatchObject({ data: { cause } });
  }
});

test('a correction whose classes name somebody is told from one whose classes do not', () => {
  const names = namesOf([{ label: 'Μαρία Λέκκα', accounts: ['https://a.example/u/maria-l/'] }]);
  const correction = (path) => ({ table: { path }, statement: { says: 'people' } });
  expect(
    ['/div.user-maria-l/ul/li', '/div.user-list/ul/li'].map((path) => namesSomebody(correction(path), names)),
  ).toEqual([true, false]);
});

test('kinds of page travel in the file too, unless their address names somebody', async () => {
  const role = (step) => ({
    site: 'a.example',
    pattern: { host: 'a.example', 0: step, 1: '*' },
    except: [],
    role: 'other',
    relation: null,
  });
  const names = namesOf([{ label: 'maria', accounts: ['https://a.example/'] }]);
  expect(['maria', 'recipes'].map((step) => namesSomebody(role(step), names))).toEqual([true, false]);
  const [{ api }, other] = [await newProject(), await newProject()];
  await api.decisions.make({ kind: 'set-role', said: role('recipes') });
  const file = new Blob([await readFile((await api.lessons.save({ site: 'a.example' })).delivery.path)]);
  await other.api.decisions.make({ kind: 'teach', ...(await other.api.lessons.readFile({ file })) });
  expect(await other.api.lessons.roles()).toEqual([role('recipes')]);
  const note = await other.api.exports.save({ format: 'methods' });
  expect(await readFile(note.delivery.path, 'utf8')).toMatch(/a.example – \/recipes.*: Something else/);
});
