// What blog themes do to their comments and bylines.

import { expect, test } from 'vitest';
import { ARTICLE, all, article, comment, NAMES, ORIGIN, SAID, STORY, TEXTS, talkIn } from './testing/threads.ts';

const plain = ({ name, text, id, time, kind = 'comment' }) => `
<li class="${kind}" id="comment-${id}"><p class="meta"><cite>${name}</cite> <a href="#comment-${id}">${time}</a></p><p>${text}</p></li>`;

test.each([
  ['every other comment', { 1: { kind: 'altcomment' }, 3: { kind: 'altcomment' } }],
  ['the writer’s comment', { 2: { kind: 'owner' } }],
])('a class of its own on %s neither loses it nor gives its words to another', async (_, changes) => {
  expect(await talkIn(ARTICLE, article(all(plain, changes)))).toMatchObject({ names: NAMES, texts: TEXTS });
});

test('an anonymous comment is nobody’s, whatever name its words end with', async () => {
  const draw = ({ name, text, id, time }) => `
    <dt id="c${id}"><span class="comment-author">${name}</span> said...</dt>
    <dd class="comment-body"><p>Hello,<br><br>${text}<br><br>Gordon</p></dd><dd><a href="#c${id}">${time}</a></dd>`;
  const nobody = { name: 'Anonymous' };
  const { names } = await talkIn(ARTICLE, article(`<dl>${all(draw, { 0: nobody, 2: nobody, 3: nobody })}</dl>`));
  expect(names).toEqual([null, NAMES[1], null, null]);
});

test('a picture inside a card’s name does not make a second person', async () => {
  const pictured = (one) => comment({ ...one, name: `${one.name}<img src="/none.png" alt="No portrait">` });
  const { findings } = await talkIn(ARTICLE, article(all(pictured), ''));
  expect(findings.accounts.map(({ attributes }) => attributes[0].value)).toEqual(NAMES);
});

test('a pingback that is not marked as one is no comment', async () => {
  const pingback = { name: 'Hill Notes » Blog Archive » Roads', home: 'https://hills.example/roads' };
  const { names } = await talkIn(ARTICLE, article(all(comment, { 3: pingback })));
  expect(names).toEqual(NAMES.slice(0, 3));
});

test('plain cards are comments where only their names are called so', async () => {
  const card = ({ name, text, at }) => `
    <div class="card"><div class="card-block"><p>${text.slice(0, 85)}</p></div><div class="card-footer">
      <a class="comment-author" href="#/profile/m${at}x">${name}</a><span>3/${14 + at}/2021</span></div></div>`;
  const markup = `<title>Notes</title><h1>The old road</h1>${STORY}<div>${all(card)}</div>`;
  expect((await talkIn(`${ORIGIN}/#/article/the-old-road`, markup)).names).toEqual(NAMES);
});

test('a badge inside a card’s name does not make a second person', async () => {
  const badged = { 1: { name: `<a href="#top">${NAMES[1]}</a> <span>Post author</span>` } };
  const { findings } = await talkIn(ARTICLE, article(all(comment, badged), ''));
  expect(findings.accounts.map(({ attributes }) => attributes[0].value).toSorted()).toEqual(NAMES.toSorted());
});

test('a role that stands in for a hidden name is nobody', async () => {
  const { names } = await talkIn(ARTICLE, article(all(comment, { 1: { name: 'The proposal author' } })));
  expect(names).toEqual(NAMES.with(1, null));
});

test('a name in pasted code signs no comment', async () => {
  const log = `<pre><code>by <span class="author">Omar Sayed</span></code></pre>`;
  const { names } = await talkIn(ARTICLE, article(all(plain, { 1: { name: '', text: `${TEXTS[1]}${log}` } }), ''));
  expect(names).not.toContain('Omar Sayed');
});

test('a stated depth holds where a tag was left open', async () => {
  const unclosed = ({ name, text, id, time, at }) => `
    <div class="comment depth-${at === 1 ? 2 : 1}" id="comment-${id}"><div class="comment-body">
      <cite class="fn">${name}</cite> <a href="#comment-${id}">${time}</a><p>${text}</p></div>`;
  expect((await talkIn(ARTICLE, article(`<div>${all(unclosed)}`))).parents).toEqual([null, 0, null, null]);
});

test('one guest who signs at the foot, with another link each time, is not named by her greetings', async () => {
  const signed = ({ text, id, time, at }) => `
    <li class="comment" id="comment-${id}"><div class="comment_text"><p>${['Salve', 'Ciao', 'Hello', 'Well'][at]}<br>One<br>Two<br>Three<br>${text}</p></div>
      <div class="comment_author"><p><b class="fn"><a href="https://own.example/${at}">Tina Farra</a></b></p><p><a href="#comment-${id}">${time}</a></p></div></li>`;
  expect((await talkIn(ARTICLE, article(all(signed)))).names).toEqual(NAMES.map(() => 'Tina Farra'));
});

test('the first comment opens nothing on a dated article of a community that has forums too', async () => {
  const url = 'https://community.site.example/2021/03/the-old-road/';
  const markup = article(all(comment), '').replace('<h1>', '<p class="breadcrumb"><a href="/all/">Forum</a></p><h1>');
  expect((await talkIn(url, markup)).opener).toBeNull();
});

test('a list of replies holds against a depth that all comments state', async () => {
  const flat = (one) => comment({ ...one, kind: 'comment depth-1' });
  const nested = flat({ ...SAID[0], replies: flat(SAID[1]) }) + flat(SAID[2]) + flat(SAID[3]);
  expect((await talkIn(ARTICLE, article(nested))).parents).toEqual([null, 0, null, null]);
});

test('an article that is signed as its comments are opens their discussion', async () => {
  const node = ({ name, text, time, id, at }) => `<div class="${at ? 'comment' : 'proposal'}" id="n-${id}">
    <header><div class="submitted">Submitted by <span class="username">${name}</span> on <span>${time}</span></div></header><p>${text}</p></div>`;
  const markup = `<title>Notes</title><h1>The old road</h1><div>${all(node)}</div>`;
  expect(await talkIn(`${ORIGIN}/content/the-old-road`, markup)).toMatchObject({ opener: NAMES[0], names: NAMES });
});

test('a comment’s subject that links to the anchor before it is its permalink, and no other page’s title', async () => {
  const titled = ({ name, text, time, id }) => `<a id="comment-${id}"></a><div class="comment"><header>
    <h3><a href="/comment/${id}#comment-${id}">${text.slice(0, 28)}</a></h3>
    <div class="submitted"><span class="username">${name}</span> - <span>${time}</span></div></header><p>${text}</p></div>`;
  const { posts } = await talkIn(`${ORIGIN}/content/the-old-road`, article(all(titled)));
  expect(posts.map(({ url }) => url)).toEqual(SAID.map(({ id }) => `${ORIGIN}/comment/${id}#comment-${id}`));
});

test('the writer has the name under which her marked comment stands', async () => {
  const { findings } = await talkIn(
    ARTICLE,
    article(all(comment, { 1: { name: 'Oz', kind: 'comment bypostauthor' } })),
  );
  const writer = findings.accounts.find(({ key }) => key === findings.discussions[0].opener);
  expect(writer.attributes.map(({ value }) => value)).toEqual(['Omar Sayed', 'Oz']);
});

test('a comment after a pingback is not taken for part of it', async () => {
  const pingback =
    '<li class="post pingback"><p>Pingback: <a href="https://hills.example/roads">Roads of the south</a></p></li>';
  const markup = article(SAID.map((one) => (one.at % 2 ? '' : pingback) + comment(one)).join(''));
  expect(await talkIn(ARTICLE, markup)).toMatchObject({ names: NAMES, texts: TEXTS });
});

test('an article whose only comment is a pingback has no post', async () => {
  const cutting = {
    ...SAID[0],
    name: 'Hill Notes',
    text: `[...] ${TEXTS[0]} [...]`,
    home: 'https://hills.example/roads',
  };
  expect((await talkIn(ARTICLE, article(comment(cutting), ''))).posts).toEqual([]);
});

test('names in bold that link through the blog’s own redirect are read, and the article in their grid is no post', async () => {
  const row = (side, body) => `<div class="row"><div class="col"><p>${side}</p></div>${body}</div>`;
  const draw = ({ name, text, time, id }) =>
    row(
      `<b><a href="/cgi-bin/comments.cgi?mode=red&id=${id}">${name}</a></b><br>${time}`,
      `<div class="comments-body"><p>${text}</p></div>`,
    );
  const markup = `<title>Notes</title><h1>The old road</h1><div>${row('after<br>12 March 2021', `<div class="story">${STORY}</div>`)}${all(draw)}</div>`;
  expect(await talkIn(ARTICLE, markup)).toMatchObject({ names: NAMES, texts: TEXTS });
});

test('a long box of the site’s latest comments does not outdo the page’s own', async () => {
  const latest = [...SAID, ...SAID].map((one, at) =>
    comment({ ...one, id: 900 + at, name: `${one.name}a${at}`, text: `${'Later on. '.repeat(at)}${one.text}` }),
  );
  const markup = `${article(comment(SAID[0]) + comment(SAID[1]))}<aside><div>${latest.join('').replaceAll('comment-meta', 'when')}</div></aside>`;
  expect((await talkIn(ARTICLE, markup)).names).toEqual(NAMES.slice(0, 2));
});

test('the figures that end a name are no part of the date after it', async () => {
  const draw = ({ name, text, id, at }) =>
    `<li class="comment" id="comment-${id}"><span class="submitted">Submitted by ${name}12 on April ${at + 2}, 2012 - 04:36</span><p>${text}</p></li>`;
  const { names, days } = await talkIn(ARTICLE, article(all(draw)));
  expect([names, days[0]]).toEqual([NAMES.map((name) => `${name}12`), '2012-04-02']);
});
