import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startEngine } from '../testing/engine.ts';

const TAG = { kind: 'tag', accounts: ['https://a.example/maria'], tag: 'μουσικός' };

test('a name with Greek and spaces becomes a folder, and a recent project', async () => {
  const { api, folder } = await startEngine();
  const project = await api.projects.create({ name: '  Παρέα της Κρήτης '.normalize('NFD') });
  expect(project).toMatchObject({ name: 'Παρέα της Κρήτης', folder: join(folder, 'projects', 'Παρέα της Κρήτης') });
  expect(await api.projects.recent()).toMatchObject([{ name: 'Παρέα της Κρήτης' }]);
});

test.each(['', ' ', '..', '../up', 'a/b', 'a\\b', 'why?', 'end.', '.hidden', 'CON', 'nul.txt', 'a\nb'])(
  'the name %j is refused, and nothing is made',
  async (name) => {
    const { api, folder } = await startEngine();
    await expect(api.projects.create({ name })).rejects.toMatchObject({ code: 'bad-name' });
    expect(await readdir(folder)).toEqual([]);
  },
);

test('a new project never lands on another, nor among other files', async () => {
  const { api, folder } = await startEngine();
  await api.projects.create({ name: 'one', parent: folder });
  await writeFile(join(folder, 'file'), '');
  await mkdir(join(folder, 'empty'));
  for (const name of ['one', 'file']) {
    await expect(api.projects.create({ name, parent: folder })).rejects.toMatchObject({ code: 'name-taken' });
  }
  await expect(api.projects.create({ name: 'α'.repeat(81) })).rejects.toMatchObject({ code: 'name-too-long' });
  expect(await api.projects.create({ name: 'empty', parent: folder })).toMatchObject({ name: 'empty' });
});

test('a folder lists its visible folders and marks the projects', async () => {
  const { api, folder } = await startEngine();
  expect(await api.projects.listFolder({ folder: null })).toMatchObject({ folder, children: [] });
  await api.projects.create({ name: 'έργο 10' });
  for (const name of ['έργο 9', '.hidden']) await mkdir(join(folder, 'projects', name));
  await writeFile(join(folder, 'projects', 'notes.txt'), '');
  expect(await api.projects.listFolder({ folder: null })).toMatchObject({
    parent: folder,
    children: [
      { name: 'έργο 9', isProject: false },
      { name: 'έργο 10', isProject: true },
    ],
  });
  await expect(api.projects.listFolder({ folder: join(folder, 'none') })).rejects.toMatchObject({ code: 'no-folder' });
});

test('the sample begins again only while that loses nothing, or when told to', async () => {
  const { api } = await startEngine();
  await api.projects.openSample();
  expect(await api.projects.openSample()).toMatchObject({ isSample: true, isNew: true });
  await api.decisions.make(TAG);
  expect(await api.projects.openSample()).toMatchObject({ isSample: true, isNew: false });
  expect((await api.decisions.next()).toUndo.decision).toEqual(TAG);
  await api.projects.openSample({ discardWork: true });
  expect((await api.decisions.next()).toUndo).toBeNull();
  expect(await api.projects.recent()).toEqual([]);
});

test('a sample that another engine has open is not begun again', async () => {
  const first = await startEngine();
  await first.api.projects.openSample();
  const second = await startEngine({ dataFolder: first.engine.host.dataFolder });
  await expect(second.api.projects.openSample()).rejects.toMatchObject({ code: 'project-in-use' });
});
