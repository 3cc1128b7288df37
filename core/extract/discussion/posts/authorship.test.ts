import { expect, test } from 'vitest';
import { explain } from '../../extract.ts';
import { modelOf } from '../../site/learn.ts';
import { ARTICLE, all, article, comment, forumPost, NAMES, THREAD, thread } from './testing/threads.ts';

async function authorshipOf(url, markup, options = {}) {
  const source = { url, contentType: 'text/html; charset=utf-8', body: Buffer.from(markup) };
  return (await explain(source, options)).explanation.authorship;
}

const codesOf = ({ signs }) => signs.map(({ code }) => code);

test('each post has the signs that held for its author, and a guest with no name has none', async () => {
  const { authors, writer } = await authorshipOf(THREAD, thread(all(forumPost, { 2: { name: 'Guest', profile: '' } })));
  expect(authors.map((one) => one?.name)).toEqual(NAMES.with(2, undefined));
  expect(codesOf(authors[0])).toContain('profile-link');
  expect(authors[0].signs.every(({ value, weight }) => value > 0 && weight !== 0)).toBe(true);
  expect(writer).toBeNull();
});

test('an article’s writer has the signs of her byline', async () => {
  const { writer } = await authorshipOf(ARTICLE, article(all(comment)));
  expect(writer.name).toBe('Omar Sayed');
  expect(codesOf(writer)).toEqual(expect.arrayContaining(['credited', 'under-headline']));
});

test('an unsigned article says that the site names its writer', async () => {
  const unsigned = article(all(comment), '');
  const writers = { names: [['Maria Douka']], homes: [], sole: 'Maria Douka', areSigned: false };
  expect((await authorshipOf(ARTICLE, unsigned)).writer).toBeNull();
  expect((await authorshipOf(ARTICLE, unsigned, { model: { ...modelOf([], []), writers } })).writer).toBe('site');
});
