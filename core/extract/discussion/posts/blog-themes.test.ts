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

test.each([
  ['the end of a sentence', `${SAID[0].day}. You can <a href="/trackback/">trackback</a> from your own site.`],
  [
    'the thing under review',
    '<span class="item"><span class="fn"><a href="https://shop.example/">Trail Boots</a></span></span>',
  ],
])('%s signs no article', async (_, byline) => {
  expect((await talkIn(ARTICLE, article(all(comment), byline))).opener).toBeNull();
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
