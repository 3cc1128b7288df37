import { join } from 'node:path';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { storePage } from '../../store/testing/projects.ts';
import { serve } from '../../visit/testing/site.ts';
import { startEngine, startWithProject } from '../testing/engine.ts';

const inIso = (markup) =>
  Buffer.from([...markup].map((letter) => (letter > '~' ? letter.charCodeAt(0) - 0x2d0 : letter.charCodeAt(0))));
const card = (name, rest = '') =>
  inIso(`<div class="h-card"><a class="p-name u-url u-uid" href="">${name}</a></div>${rest}`);

test('a garbled site is previewed, read again and searchable under the chosen encoding, until that is undone', async () => {
  const site = await serve({
    '/': card('Νίκος', '<a href="/anna">x</a> <a href="/?q=Ελένη">x</a>'),
    '/anna': card('Άννα Λέκκα', 'μέλισσες'),
    '/?q=%C5%EB%DD%ED%E7': card('Ελένη'),
  });
  const { engine, api } = await startWithProject();
  const names = async () => {
    await api.intake.settle();
    await api.harvest.start({ seeds: site.origin, settings: { allowPrivate: true, delayMs: 0 } });
    await api.harvest.ended();
    return (await engine.workspace.network.graph()).people.map(({ label }) => label).sort();
  };
  const found = async () => {
    await engine.workspace.search.complete();
    return (await api.search.find({ text: 'μέλισσες' })).results.length;
  };
  expect([await names(), await found()]).toEqual([[], 0]);
  expect((await api.harvest.sites({})).sites[0].shortfall).toMatchObject({ cause: 'encoding', pages: 2 });
  expect((await api.encodings.samples({ site: site.name })).samples.slice(0, 2)).toEqual([
    { encoding: 'windows-1253', text: '¶ννα Νίκος Λέκκα μέλισσες' },
    { encoding: 'iso-8859-7', text: 'Άννα Νίκος Λέκκα μέλισσες' },
  ]);

  await api.decisions.make({ kind: 'set-encoding', site: site.name, encoding: 'iso-8859-7' });
  expect([await names(), await found()]).toEqual([['Άννα Λέκκα', 'Ελένη', 'Νίκος'], 1]);
  expect(site.paths().filter((path) => path !== '/robots.txt')).toHaveLength(3);

  await api.decisions.undo();
  expect([await names(), await found()]).toEqual([[], 0]);
});

test.each([
  ['utf-8', 'iso-8859-1', 'Raül Martínez à Vic', 1],
  ['utf-8', 'iso-8859-7', 'Άννα Λέκκα', 1],
  ['windows-1252', null, 'José Conceição', 1],
  ['iso-8859-2', null, 'Łukasz Śliwiński', 1],
  ['shift_jis', null, 'やまだたろう', 0],
  ['euc-kr', 'iso-8859-1', '김민준', 0],
  ['gbk', 'utf-8', '欧阳建国', 0],
])(
  'a page in %s that names %s is pointed out, and reads right once that is chosen',
  async (encoding, named, name, people) => {
    const { engine, api, folder } = await startEngine();
    const { project, network } = await engine.openProject(join(folder, 'project'), 'create');
    const markup = `${named ? `<meta charset="${named}">` : ''}<p class="h-card"><a class="p-name u-url" href="/">${name}</a>`;
    await storePage(project, 'https://club.example/', iconv.encode(markup, encoding), { contentType: 'text/html' });
    const labels = async () => {
      await api.intake.settle();
      return (await network.graph()).people.map(({ label }) => label);
    };
    const cause = async () => (await api.harvest.sites({})).sites[0].shortfall?.cause;
    expect([(await labels()).length, await cause()]).toEqual([people, 'encoding']);
    const { samples } = await api.encodings.samples({ site: 'club.example' });
    expect(samples.find((one) => one.encoding === encoding).text).toContain(name.split(' ')[0]);
    await api.decisions.make({ kind: 'set-encoding', site: 'club.example', encoding });
    expect([await labels(), await cause()]).toEqual([[name], undefined]);
  },
);
