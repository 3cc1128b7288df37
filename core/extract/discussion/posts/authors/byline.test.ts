import { describe, expect, test } from 'vitest';
import { framed } from '../../../social/testing/page.ts';
import { ARTICLE, all, comment, NAMES, ORIGIN, STORY, talkIn } from '../testing/threads.ts';

const PICTURES = ['Old Bridge', 'Birthday Cake', 'The Saddle', 'Mule Track', 'Dry Spring', 'Last Houses', 'South Bay']
  .map((name, at) => `<p><b>${name}</b><br><a href="/pictures/${at}.jpg"><img alt="${name}" src="/${at}.jpg"></a></p>`)
  .join('');

const page = ({ above = '', below = '', side = '', head = '', story = STORY, comments = all(comment) }) =>
  framed(
    'The old road',
    `<div class="day"><h2>12 March 2021</h2><h3>The old road</h3>${above}${story}${below}</div>
    <h4>Comments</h4><ol>${comments}</ol><div class="sidebar">${side}</div>`,
    head,
  );

const openerOf = async (parts, url = ARTICLE) => {
  const { names, opener } = await talkIn(url, page(parts));
  expect(names).toEqual(NAMES);
  return opener;
};

describe('a byline under a long article with pictures', () => {
  test.each([
    '<span>Posted by Omar at March 12, 2021 01:25 PM</span>',
    '<span>Posted by Omar at 01:25 PM</span> | <a href="/road">Permalink</a>',
    '<em>posted by Omar @ <a href="/road">1:25 PM</a></em>',
    '<div class="entryFooter">Geschrieben von <a href="/autoren/2-Omar">Omar</a> in <a href="/k/5-Wege">Wege</a></div>',
    '<span class="post-author">Ievietoja <span class="fn">Omar</span></span>',
    '<div class="post-footer"><span class="post-author">Lo dijo Omar</span></div>',
    '<div class="post-footer"><span class="post-author">\nScribbled down for you\nOmar\n</span></div>',
    '<div>Просмотров: 75 | Добавил: <a href="javascript://">Omar</a> | Рейтинг: 4</div>',
    '<div><span class="e-author"><span>Pievienoja:</span> <span><a href="javascript://">Omar</a></span></span></div>',
    '<p>Αναρτήθηκε από Omar στις <a href="/road">1:25 μ.μ.</a></p>',
    '<p>Nedkrafsat av Omar kl. <a href="/road">13:25</a></p>',
    '<p>Escrito por Omar</p>',
    '<p>This walk was posted on March 12th, 2021 at 1:25 pm by Omar and is kept under <a href="/k/5">Walks</a>.</p>',
    '<div>Kept under: <a href="/k/5">Walks</a> — Omar @ 1:25 pm</div>',
    '<span>Fri, 03/12/2021 - 13:25 — Omar</span>',
    '<div class="author">Omar</div>',
    '<div><a href="/author/omar/">View all posts by Omar</a></div>',
    '<footer>Ieraksts <a rel="author" href="https://profiles.example/17">Omar</a></footer>',
  ])('%s', async (below) => {
    expect(await openerOf({ story: PICTURES + STORY + PICTURES, below })).toBe('Omar');
  });
});

test.each([
  ['<p>By Omar</p>', 'Omar'],
  ['<p><a href="/author/omar/">Omar</a></p>', 'Omar'],
  [`<p>${NAMES[1]} | 12 March 2021</p>`, NAMES[1]],
])('under the headline, %s', async (above, name) => {
  expect(await openerOf({ above })).toBe(name);
});

test('a name that the source wraps stays whole', async () => {
  expect(await openerOf({ above: '<span class="post-author">\nOmar\nSayed\n</span>' })).toBe('Omar Sayed');
});

describe('an article that names no author has no opener', () => {
  test.each(
    Object.entries({
      captions: PICTURES,
      'the end of a sentence': '<p><b>See the slides<br>from Golden Beach.</b></p>',
      'a photographer': '<p>Photo by <a href="/people/lena">Lena Falk</a></p>',
      'a link in a sentence':
        '<p>We got the map at last, <a href="https://shop.example/7">from this shop</a> of all places</p>',
      'a place': '<p>Bergen | 12 March 2021</p>',
      'a programme': '<p>13:25 — Lunch</p>',
      'a category': '<p>12 March 2021 <a href="/walks/">Walks</a></p>',
    }),
  )('%s', async (_, above) => {
    expect(await openerOf({ above })).toBeNull();
  });

  test('a short one, whose comments are not called so', async () => {
    const comments = all(comment).replaceAll('comment', 'opinia');
    expect(await openerOf({ story: '<p>Look!</p>', comments })).toBeNull();
  });
});

describe('without a byline', () => {
  test('a comment is marked as the author’s', async () => {
    const comments = all(comment, { 2: { kind: 'comment bypostauthor' } });
    expect(await openerOf({ comments })).toBe(NAMES[2]);
  });

  test('a badge stands beside her name', async () => {
    const badge = `${NAMES[1]}</cite><span class="icon blog-author"></span>`;
    expect(await openerOf({ comments: all(comment).replace(`${NAMES[1]}</cite>`, badge) })).toBe(NAMES[1]);
  });

  test('the frame names one author, and not a team', async () => {
    const link = (name) => `<a rel="author" href="https://profiles.example/${name.length}">${name}</a>`;
    expect(await openerOf({ side: link('Omar Sayed') })).toBe('Omar Sayed');
    expect(await openerOf({ side: link('Omar Sayed') + link('Lena Falk') })).toBeNull();
  });

  test('the head names a person, and not a firm', async () => {
    expect(await openerOf({ head: '<meta name="DC.creator" content="Lena Falk">' })).toBe('Lena Falk');
    expect(await openerOf({ head: '<meta name="author" content="Trails Ltd">' })).toBeNull();
  });
});

test('an article is no post, even where only members comment', async () => {
  const byMember = (one) => comment({ ...one, home: `/user/${one.id}` });
  const above = '<p>Submitted by <a href="/user/9">Omar</a> on 12 March 2021, 09:00</p>';
  expect(await openerOf({ above, comments: all(byMember) }, `${ORIGIN}/blog/the-old-road`)).toBe('Omar');
});

test('the first answer does not open a question whose asker is not shown', async () => {
  const answer = ({ name, text, time, id }) =>
    `<div class="post answer" id="a${id}"><p>${text}</p><p>answered ${time} <a href="/users/${id}">${name}</a></p></div>`;
  const markup = framed('Which road?', `<h1>Which road?</h1><p>Which is shorter?</p><div>${all(answer)}</div>`);
  const read = await talkIn(`${ORIGIN}/question/41/which-road`, markup);
  expect(read).toMatchObject({ names: NAMES, opener: null });
});
