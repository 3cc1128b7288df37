// What stands round a post's name and words, and is neither.

import { expect, test } from 'vitest';
import { framed } from '../../social/testing/page.ts';
import {
  ARTICLE,
  all,
  article,
  comment,
  forumPost,
  NAMES,
  ORIGIN,
  SAID,
  STORY,
  TEXTS,
  THREAD,
  talkIn,
  thread,
} from './testing/threads.ts';

const signed = ({ name, text, id, time, at }, level = 0) =>
  `<article id="c${id}" class="blog_comment commentlevel-${level}"><h4>${name} am <time datetime="2021-03-1${4 + at}">${time}</time>:</h4><div class="content">${text}</div></article>`;

test('the word that leads to a date is no part of a name', async () => {
  expect((await talkIn(ARTICLE, article(all(signed)))).names).toEqual(NAMES);
});

test('a level may be glued to the word for a comment', async () => {
  const { parents } = await talkIn(ARTICLE, article(all((one) => signed(one, [0, 1, 2, 0][one.at]))));
  expect(parents).toEqual([null, 0, 1, null]);
});

test('the form under the only comment is no second one', async () => {
  const [{ name, text, time }] = SAID;
  const comments = `<li><article class="comments"><h4><span class="comment-author">${name}</span> <a href="#c1" id="c1">#</a></h4><p>${time}</p><div><p>${text}</p></div></article></li>`;
  const form = `<section id="comments-form"><h3>Σχόλια</h3><form><div class="comments-wrapper"><p><b>Γράψτε εδώ.</b> Τα πεδία με <b>*</b> χρειάζονται. Διαβάστε το πριν από την αποστολή του.</p>
    <p><label>Όνομα</label><input></p><p><label>Ιστότοπος</label><input></p><p><textarea></textarea></p></div></form></section>`;
  const page = framed(
    'The old road',
    `<h1>The old road</h1>${STORY}<section id="comments-head"><h3>Σχόλια</h3><ol>${comments}</ol>${form}</section>`,
  );
  expect((await talkIn(ARTICLE, page)).names).toEqual([name]);
});

test('a bold label before each date is nobody', async () => {
  const note = ({ text, time, id }) =>
    `<div class="post" id="p${id}"><p><b>Stand</b> <time>${time}</time></p><div><p>${text} ${text}</p></div></div>`;
  expect((await talkIn(`${ORIGIN}/`, `<title>Notes</title><main>${all(note)}</main>`)).names).toEqual([]);
});

test('dated citations within a post are its words', async () => {
  const works = ['Hill Almanac', 'Coast Herald', 'Miners Gazette', 'Valley Courier', 'Island Post', 'Harbour News'];
  const cited = works.map(
    (work, at) =>
      `<p>${work}, ${at + 2} May 19${51 + at}</p><blockquote><p>${SAID[at % 4].text} Part ${at}.</p></blockquote><p>${SAID[(at + 1) % 4].text.slice(at)}</p>`,
  );
  const { names } = await talkIn(THREAD, thread(all(forumPost, { 1: { text: cited.join('') } })));
  expect(names).toEqual(NAMES);
});

test('words that open with @name may stand above their author', async () => {
  const post = ({ name, profile, text, time, at }) =>
    `<div class="item"><div class="content"><p>${at ? `@<a href="/member/${SAID[0].name}">${SAID[0].name}</a> ` : ''}${text}</p></div><div><a href="${profile}">${name}</a> at ${time}</div></div>`;
  expect((await talkIn(`${ORIGIN}/t/3263.html`, thread(all(post)))).names).toEqual(NAMES);
});

test('the answers of a flat thread are no replies, though their list is called so', async () => {
  const [first, ...others] = SAID.map((one) => forumPost(one));
  const page = thread(
    `${first}<div id="group-replies"><h3>Replies</h3><ul>${others.map((one) => `<li>${one}</li>`).join('')}</ul></div>`,
  );
  expect(await talkIn(THREAD, page)).toMatchObject({ names: NAMES, opener: NAMES[0], parents: SAID.map(() => null) });
});

test('where members are at `/Maria`, a link to one is a mention, and one to the rules is none', async () => {
  const post = (one) => forumPost({ ...one, name: `Walker_${one.at}`, profile: `/Walker_${one.at}` });
  const text = `${SAID[2].text} Ask <a href="/LenaF">LenaF</a>, and read the <a href="/rules">rules</a>.`;
  expect((await talkIn(THREAD, thread(all(post, { 2: { text } })))).addressed).toEqual(['mention LenaF']);
});

test('a day’s later comments, which show only their time, are posts of their own', async () => {
  const item = ({ name, text, time, at }) => {
    const id = `comment21031${4 + (at >> 1)}-10${20 + at}`;
    return `<li id="${id}"><b class="comment-name">${name}</b><p class="date"><a href="#${id}">${at === 1 ? 'at 10:21:07' : time}</a></p><p>${text}</p></li>`;
  };
  expect(await talkIn(ARTICLE, article(all(item)))).toMatchObject({ names: NAMES, texts: TEXTS });
});

test('a quotation may be typed on the line of its author’s name', async () => {
  const text = `${NAMES[0]} έγραψε: «${TEXTS[0]}»</p><p>${TEXTS[2]}`;
  expect((await talkIn(ARTICLE, article(all(comment, { 2: { text } })))).addressed).toEqual([`quote ${NAMES[0]}`]);
});

test('a name in a box that is called `commentname` is sure, and its link may pass through the blog', async () => {
  const item = ({ name, text, time, id, at }) =>
    `<ul class="msg" id="cmt${id}"><li class="msgname"><span class="commentname"><a href="${at ? '' : '/?external_link=https%3A%2F%2Feleni.example%2F'}">${name}</a></span>
    <br><small>发布于 ${time}</small></li><li class="msgarticle">${text.slice(0, 30)}</li></ul>`;
  const { names, findings } = await talkIn(ARTICLE, article(all(item)));
  expect(names).toEqual(NAMES);
  expect(findings.accounts[0].identifiers).toEqual([{ property: 'homepage', value: 'https://eleni.example/' }]);
});

test('a comment’s name may be a heading of the second rank', async () => {
  const item = ({ name, text, id }) =>
    `<li class="comment" id="comment-${id}"><div><h2>${name}</h2><time>7 months ago</time><div class="content">${text.slice(0, 80)}</div></div></li>`;
  const page = framed(
    'The old road',
    `<h1>The old road</h1>${STORY}<section class="comments"><h3>Comments</h3><ul>${all(item)}</ul></section>`,
  );
  expect((await talkIn(ARTICLE, page)).names).toEqual(NAMES);
});

test('links to each message by its number are no titles of other discussions', async () => {
  const rows = ({ name, text, id, day }) =>
    `<tr><th><a href="/msg${id}">Message msg${id} (view)</a></th><th>Author: ${name}</th><th>Date: ${day}.10:20:00</th></tr><tr><td class="content"><pre>${text}</pre></td></tr>`;
  const page = `<title>Issue 11: The tide table is off</title><table class="messages"><tr><th>Comments</th></tr>${all(rows)}</table>`;
  expect(await talkIn(`${ORIGIN}/issue11`, page)).toMatchObject({ names: NAMES, key: `${ORIGIN}/issue11` });
});

test('a quotation may stand in a box of its own above the body', async () => {
  const box = `<div class="quote-box"><div><p class="quote-user">${NAMES[0]}</p></div><div><p>${TEXTS[0]}</p></div></div>`;
  const post = ({ name, text, id, time, profile, at }) =>
    `<div class="item"><p class="meta"><a class="author" href="${profile}">${name}</a> ${time}</p>
    <div class="text">${at === 2 ? box : ''}<div id="pid-${id}" class="post-content"><p>${text}</p><p>${text}</p></div></div></div>`;
  expect((await talkIn(THREAD, thread(all(post)))).addressed).toEqual([`quote ${NAMES[0]}`]);
});

test('a mention may be left in its editor’s brackets', async () => {
  const text = `@[${NAMES[0]}|#id006e35] : ${TEXTS[2]}`;
  expect((await talkIn(ARTICLE, article(all(comment, { 2: { text } })))).addressed).toEqual([`mention ${NAMES[0]}`]);
});
