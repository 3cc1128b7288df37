import { expect, test } from 'vitest';
import { account, profile, storeAll } from '../../network/testing/claims.ts';
import { startWithProject } from '../testing/engine.ts';

const NAMES = ['Anna Kyma', 'Petros Ammos', 'Zoe Faros'];
const on = (site) => NAMES.map((name, at) => account(`https://${site}.example/u/${at}`, { name }));
const [forum, radio] = [on('forum'), on('radio')];

async function start() {
  const { api, engine } = await startWithProject();
  const pages = [forum, radio].flatMap((all) =>
    all.map((one) => profile(one, { friends: all.filter((other) => other !== one) })),
  );
  await storeAll(engine.requireWorkspace().project, pages);
  return api;
}

test('suggestions that are merged at once are one step to undo and redo', async () => {
  const api = await start();
  await api.decisions.make({ kind: 'tag', accounts: [forum[0].key], tag: 'core' });
  const { rows } = await api.people.suggestionRows({ limit: 10 });
  const merges = rows.map(({ one, other }) => ({ kind: 'merge', accounts: [one.id, other.id] }));
  expect(await api.decisions.makeBatch(merges)).toMatchObject({ count: 3 });
  expect(await api.people.totals()).toMatchObject({ people: 3 });

  expect(await api.decisions.undo()).toMatchObject({ count: 3 });
  expect(await api.people.totals()).toMatchObject({ people: 6 });
  expect((await api.decisions.next()).toUndo.decision.kind).toBe('tag');
  await api.decisions.redo();
  expect(await api.people.totals()).toMatchObject({ people: 3 });
});

test('the ties of somebody are listed and rejected at once', async () => {
  const api = await start();
  const { rows, count } = await api.people.tieRows({ filter: { sites: ['forum.example'] }, text: 'zoe', limit: 10 });
  expect(count).toBe(4);
  await api.decisions.makeBatch(rows.map(({ tie }) => ({ kind: 'reject-tie', tie })));
  expect(await api.people.totals()).toMatchObject({ ties: 8 });
  const mixed = [
    { kind: 'reject-tie', tie: rows[0].tie },
    { kind: 'remove-site', site: 'radio.example' },
  ];
  await expect(api.decisions.makeBatch(mixed)).rejects.toThrow('all of one kind');
});

test('a note that is saved as it is typed is one step, and never replaces another decision', async () => {
  const api = await start();
  const { key } = forum[0];
  const notes = async () => (await api.people.card({ person: key })).notes.map(({ text }) => text);
  const earlier = await api.decisions.saveNote({ account: key, text: 'Old' });
  const draft = await api.decisions.saveNote({ account: key, text: 'As' });
  await api.decisions.saveNote({ account: key, text: 'Ask her', draftId: draft.id });
  expect(await notes()).toEqual(['Ask her']);
  await api.decisions.undo();
  await api.decisions.saveNote({ account: forum[1].key, text: 'Other', draftId: earlier.id });
  expect(await notes()).toEqual(['Old']);
});
