import { expect, test } from 'vitest';
import { dogPage, KENNEL } from '../../extract/site/testing/kennel.ts';
import { serve } from '../../visit/testing/site.ts';
import { startWithProject } from '../testing/engine.ts';

async function harvested(pages) {
  const site = await serve((path) => pages[path]);
  const { engine, api } = await startWithProject();
  const harvest = async (path = '/') => {
    await api.harvest.start({ seeds: site.origin + path, settings: { allowPrivate: true, delayMs: 0 } });
    await api.harvest.ended();
  };
  await harvest();
  const kinds = async () => {
    await api.intake.settle();
    return (await api.inspect.sites.reading({ site: site.name })).kinds;
  };
  const kindAt = async (address) => (await kinds()).find((kind) => kind.address === address);
  const say = async (address, role, relation = null) => {
    const { pattern, except } = await kindAt(address);
    await api.decisions.make({ kind: 'set-role', said: { site: site.name, pattern, except, role, relation } });
  };
  const graph = () => api.intake.settle().then(() => engine.workspace.network.graph());
  return { site, api, harvest, kinds, kindAt, say, graph };
}

test('doubtful kinds come first; an answer needs no request, holds for later pages, and is undone', async () => {
  const pages = { ...KENNEL };
  const { site, api, harvest, kinds, kindAt, say, graph } = await harvested(pages);
  expect((await kinds()).slice(0, 2)).toMatchObject([
    { address: '/members/…/rafted', role: 'list', doubt: { relation: 'friends' }, pages: 7, people: 7, ties: 28 },
    { address: '/kennel/#', role: 'profile', doubt: { role: 'profile' }, pages: 6, people: 6, posts: 0, ties: 0 },
  ]);
  expect((await graph()).people).toHaveLength(13);

  const requests = site.paths().length;
  await say('/kennel/#', 'other');
  expect(await kindAt('/kennel/#')).toMatchObject({ role: 'other', isSaid: true, doubt: null, pages: 6, people: 0 });
  expect([(await graph()).people.length, site.paths().length]).toEqual([7, requests]);

  pages['/kennel/900'] = dogPage({ name: 'Daisy May' }).replace('<h1>', '<h1 class="h-card">');
  await harvest('/kennel/900');
  expect(await kindAt('/kennel/#')).toMatchObject({ role: 'other', pages: 7, people: 0 });

  await say('/members/…/rafted', 'list', 'followers');
  expect(new Set((await graph()).ties.map(({ kind }) => kind))).toEqual(new Set(['follows']));

  await api.decisions.undo();
  await api.decisions.undo();
  const { people, ties } = await graph();
  expect([people.length, new Set(ties.map(({ kind }) => kind))]).toEqual([14, new Set(['friend'])]);
});
