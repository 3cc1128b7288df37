import { describe, expect, it } from 'vitest';
import { startEngine } from '../api/testing/engine.ts';
import { html, store } from './testing/projects.ts';

const SITE = 'https://club.example/';

/** Each name gets a profile, with links to `friends` by position. Each text becomes a page. */
async function weakTies(names, texts, friends = {}) {
  const { engine, api, folder } = await startEngine();
  const { project, search } = await engine.openProject(folder, 'create');
  for (const [at, name] of names.entries()) {
    const links = (friends[at] ?? []).map((to) => `<a rel="friend" href="/${to}">${names[to]}</a>`);
    const card = `<a class="h-card" rel="me" href="/${at}">${name}</a>`;
    await store(project, `${SITE}${at}`, html(`${card}<p>Φίλοι: ${links.join(' και ')}`));
  }
  for (const [at, text] of texts.entries()) await store(project, `https://news.example/${at}`, html(text));
  await search.complete();
  const ties = await api.search.namedTogether();
  return ties.map(({ from, to, strength, pages }) => [from.replace(SITE, ''), to.replace(SITE, ''), strength, pages]);
}

describe('named together', () => {
  const names = ['Νίκος Ράπτης', 'Μαρία Παπαδοπούλου', 'Μάριος Παπαδόπουλος', 'Ann Lee'];
  const twice = ['Με τον Νίκο Ράπτη ήρθε η ΠΑΠΑΔΟΠΟΥΛΟΥ ΜΑΡΙΑ', 'o Nikos Raptis kai h Maria Papadopoulou'];

  it('divides the pages that name both by the smaller count, in any case, order and script', async () => {
    const texts = [...twice, 'Του Νίκου Ράπτη', 'Ο Νίκος Ράπτης και η Ann Lee'];
    expect(await weakTies(names, texts)).toEqual([['0', '1', 2 / 3, 2]]);
  });

  it('drops a pair that is seldom together', async () => {
    const apart = Array.from({ length: 10 }, (_, at) => `${names[at % 2]} ${at}`);
    expect(await weakTies(names, [...twice, ...apart])).toEqual([]);
  });

  it('leaves out people who have a tie, namesakes, and those who only share lists', async () => {
    expect(await weakTies(names, twice, { 0: [1] })).toEqual([]);
    expect(await weakTies([...names, 'Nikos Raptis'], twice)).toEqual([]);
    expect(await weakTies(names, [], { 2: [0, 1], 3: [0, 1] })).toEqual([]);
  });
});
