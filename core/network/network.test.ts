import { expect, onTestFinished, test, vi } from 'vitest';
import { openProject } from '../store/testing/projects.ts';
import { Network } from './network.ts';
import { account, profile, storeAll } from './testing/claims.ts';

const pageOf = (name) => profile(account(`https://a.example/${name}`, { name }));

test('after a slow derivation screens lag behind new pages, never behind a decision, and are told to ask again', async () => {
  const project = await openProject();
  const onCaughtUp = vi.fn();
  const network = new Network(project.database, onCaughtUp);
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => clock.mockRestore());
  const labels = async () => (await network.recent()).graph.people.map(({ label }) => label).join();

  await storeAll(project, [pageOf('anna')]);
  const deriving = network.graph();
  await Promise.resolve();
  clock.mockReturnValue(1000);
  await deriving;
  clock.mockReturnValue(60_000);

  await storeAll(project, [pageOf('zoe')]);
  expect(await labels()).toBe('anna');
  await vi.waitFor(() => expect(onCaughtUp).toHaveBeenCalled(), 30_000);
  expect(await labels()).toBe('anna,zoe');

  await storeAll(project, [], [{ kind: 'reject-person', accounts: ['https://a.example/anna'] }]);
  expect(await labels()).toBe('zoe');
  await network.close();
});

test('the end of a harvest cuts short the rest after a slow derivation', async () => {
  const project = await openProject();
  const onCaughtUp = vi.fn();
  const network = new Network(project.database, onCaughtUp);
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => clock.mockRestore());
  const deriving = network.graph();
  await Promise.resolve();
  clock.mockReturnValue(3_600_000);
  await deriving;

  await storeAll(project, [pageOf('zoe')]);
  expect((await network.recent()).graph.people).toEqual([]);
  network.hurry();
  await vi.waitFor(() => expect(onCaughtUp).toHaveBeenCalled(), 30_000);
  expect((await network.recent()).graph.people).toHaveLength(1);
  await network.close();
});
