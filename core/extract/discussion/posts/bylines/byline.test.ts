import { expect, test } from 'vitest';
import { framed } from '../../../social/testing/page.ts';
import { ARTICLES, page } from '../testing/bylines.ts';
import { ARTICLE, all, comment, NAMES, ORIGIN, talkIn } from '../testing/threads.ts';

test.each(ARTICLES)('%s', async (_, markup, opener) => {
  expect(await talkIn(ARTICLE, markup)).toMatchObject({ names: NAMES, opener });
});

test('a short article has no opener, though its comments are not called so', async () => {
  const comments = all(comment).replaceAll('comment', 'opinia');
  expect(await talkIn(ARTICLE, page({ story: '<p>Look!</p>', comments }))).toMatchObject({
    names: NAMES,
    opener: null,
  });
});

test('an article is no post, even where only members comment', async () => {
  const byMember = (one) => comment({ ...one, home: `/user/${one.id}` });
  const above = '<p>Submitted by <a href="/user/9">Omar</a> on 12 March 2021, 09:00</p>';
  const read = await talkIn(`${ORIGIN}/blog/the-old-road`, page({ above, comments: all(byMember) }));
  expect(read).toMatchObject({ names: NAMES, opener: 'Omar' });
});

test('the first answer does not open a question whose asker is not shown', async () => {
  const answer = ({ name, text, time, id }) =>
    `<div class="post answer" id="a${id}"><p>${text}</p><p>answered ${time} <a href="/users/${id}">${name}</a></p></div>`;
  const markup = framed('Which road?', `<h1>Which road?</h1><p>Which is shorter?</p><div>${all(answer)}</div>`);
  const read = await talkIn(`${ORIGIN}/question/41/which-road`, markup);
  expect(read).toMatchObject({ names: NAMES, opener: null });
});

test('a writer whose marked comment has her first name keeps the whole of her byline', async () => {
  const comments = all(comment, { 2: { name: 'Omar', kind: 'comment bypostauthor' } });
  expect((await talkIn(ARTICLE, page({ above: '<p>By Omar Sayed</p>', comments }))).opener).toBe('Omar Sayed');
});
