import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startEngine } from './testing/engine.ts';

test('every failure has a code, a message and data', async () => {
  const { api, folder } = await startEngine();
  await expect(api.decisions.undo()).rejects.toMatchObject({ code: 'no-project', message: 'No project is open.' });
  await expect(api.projects.open({ folder, mode: 'write' })).rejects.toMatchObject({
    code: 'not-a-project',
    data: { path: folder },
  });
  await expect(api.projects.open({ folder, mode: 'sideways' })).rejects.toMatchObject({
    code: 'bad-input',
    message: expect.stringContaining('mode'),
  });
});

test('a project opened twice at once is opened once, and stays when another cannot be opened', async () => {
  const { api, folder } = await startEngine();
  const request = { folder: join(folder, 'Μελισσοκόμοι'), mode: 'create' };
  await Promise.all([api.projects.open(request), api.projects.open(request)]);
  await expect(api.projects.open({ folder, mode: 'write' })).rejects.toThrow();
  expect(await api.projects.current()).toMatchObject({ name: 'Μελισσοκόμοι' });
});

test('decisions are undone and redone in order, across a restart', async () => {
  const { api, folder } = await startEngine();
  const request = { folder: join(folder, 'project'), mode: 'create' };
  await api.projects.open(request);
  for (const site of ['a', 'b', 'c']) await api.decisions.make({ kind: 'remove-site', site });
  await api.decisions.undo();
  await api.decisions.undo();
  await api.projects.close();
  await api.projects.open(request);
  expect((await api.decisions.redo()).decision.site).toBe('b');
  await api.decisions.make({ kind: 'remove-site', site: 'd' });
  expect(await api.decisions.next()).toMatchObject({ toUndo: { decision: { site: 'd' } }, toRedo: null });
});

test('a slow listener gets each pending announcement once', async () => {
  const { api, engine } = await startEngine();
  const stop = new AbortController();
  const stream = await api.app.announcements(undefined, { signal: stop.signal });
  expect((await stream.next()).value).toBe('changed:project');
  for (const topic of ['data', 'harvest', 'data']) engine.announcer.announce(`changed:${topic}`);
  expect([(await stream.next()).value, (await stream.next()).value]).toEqual(['changed:data', 'changed:harvest']);
  const waiting = stream.next();
  stop.abort();
  expect((await waiting).done).toBe(true);
});
