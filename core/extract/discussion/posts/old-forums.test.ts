// What a forum's thread gives by itself, with no other page of its site.

import { expect, test } from 'vitest';
import { modelOf } from '../../site/learn.ts';
import { all, comment, forumPost, NAMES, ORIGIN, SAID, TEXTS, THREAD, talkIn, thread } from './testing/threads.ts';

const row = ({ name, text, time, at }) => `
<tr><td><b class="postauthor">${name}</b><br>Joined: ${9 - at} May 2015</td><td>Posted: ${time}<hr>${text.slice(0, 70)}</td></tr>
<tr><td></td><td><a href="/profile.php?mode=viewprofile&u=${11 + at}"><img src="/p.gif" alt="View user's profile"></a>
  <a href="/profile.php?mode=email&u=${11 + at}"><img src="/e.gif" alt="Send e-mail"></a></td></tr>`;

test('a thread under an address that is only its title is known by its members’ days of joining', async () => {
  const unlinked = (one) => row(one).replace(/<a [^>]*>/g, '');
  expect((await talkIn(`${ORIGIN}/the-old-road.html`, thread(`<table>${all(unlinked)}</table>`))).names).toEqual(NAMES);
});

test('an author whose name is no link has the address of the button to their profile', async () => {
  const { posts } = await talkIn(THREAD, thread(`<table>${all(row)}</table>`));
  expect(posts.map(({ author }) => author)).toEqual(
    SAID.map(({ at }) => `${ORIGIN}/profile.php?mode=viewprofile&u=${11 + at}`),
  );
});

test('the header of a later page names the opener, and is no post', async () => {
  const markup = thread(all(forumPost)).replace(
    '<h1>The old road</h1>',
    `<div class="post-header"><h1>The old road</h1><p>Started by <a class="username" href="/forum/member.php?u=3">Omar Sayed</a>
      <time datetime="2021-02-01T09:00">1 February 2021</time></p></div>`,
  );
  expect(await talkIn(`${THREAD}&page=3`, markup)).toMatchObject({ names: NAMES, opener: 'Omar Sayed' });
});

test('a bare name has its profile at a rewritten address, and the picture of a rank is no portrait', async () => {
  const ranked = ({ name, text, time, at }) => `
    <tr><td><span class="a">${name}</span><br><span class="b">Old hand</span><br><img src="/images/ranks/2.png" alt="Old hand">
      <p>Joined: ${9 - at} May 2015</p></td><td>${text}</td></tr>
    <tr><td>${time}</td><td><a href="/vm${11 + at}.html"><img src="/p.gif" alt="Ver perfil del usuario"></a></td></tr>`;
  const { names, posts } = await talkIn(`${ORIGIN}/the-old-road-vt41.html`, thread(`<table>${all(ranked)}</table>`));
  expect(names).toEqual(NAMES);
  expect(posts.map(({ author }) => author)).toEqual(SAID.map(({ at }) => `${ORIGIN}/vm${11 + at}.html`));
});

test.each([
  ['viewtopic.php@t=41.html', 'viewtopic.php@t=41&start=10.html'],
  ['viewtopic.php_f=2_t=41.html', 'viewtopic.php_f=2_t=41_start=15.html'],
  ['viewtopic.php-12.html?t=41', 'viewtopic.php-340.html?t=41&start=10'],
  ['t/road/41.html', 't/road/41%3Fpage=2.html'],
  ['viewtopic.php%3Ft=41.html', 'viewtopic.php%3Ft=41&start=10.html'],
])('in a copy, %s and %s are pages of one thread', async (...files) => {
  const [first, later] = await Promise.all(files.map((file) => talkIn(`${ORIGIN}/${file}`, thread(all(forumPost)))));
  expect(first.opener).toBe(NAMES[0]);
  expect(later).toMatchObject({ key: first.key, opener: null });
});

test.each(['|Shodan|', '-vamp-'])('the name %s keeps its ornaments after "by"', async (name) => {
  const credited = (one) => forumPost({ ...one, name: `by ${one.name}`, profile: null });
  expect((await talkIn(THREAD, thread(all(credited, { 1: { name } })))).names).toEqual(NAMES.with(1, name));
});

test('a pixel in place of a portrait indents no post', async () => {
  const blank = (one) =>
    forumPost(one).replace('</dt>', one.at > 1 ? '</dt><img src="/blank.gif" width="1" height="1">' : '</dt>');
  expect((await talkIn(THREAD, thread(all(blank)))).parents).toEqual([null, null, null, null]);
});

test('a served copy by HTTrack joins a thread’s pages by its notes, and no other site loses a number', async () => {
  const note = (address) => `<!-- Mirrored from old.example/${address} by HTTrack Website Copier/3.x -->`;
  const keyAt = async (file, head = '') => (await talkIn(`${ORIGIN}/${file}`, head + thread(all(forumPost)))).key;
  expect(await keyAt('t/road/414658.html?page=2', note('t/road/41?page=2'))).toBe(
    await keyAt('t/road/41.html', note('t/road/41')),
  );
  expect(await keyAt('topic1234.html?start=15')).toBe(`${ORIGIN}/topic1234.html`);
});

test('a later page whose address only adds an offset belongs to its thread, and opens nothing', async () => {
  const first = `${ORIGIN}/forum/the-old-road-t76.html`;
  const pager = `<p><a href="${first}">1</a>, <b>2</b>, <a href="${first.replace('.html', '-20.html')}">3</a></p>`;
  const read = await talkIn(first.replace('.html', '-10.html'), thread(pager + all(forumPost)));
  expect(read).toMatchObject({ key: first, opener: null, names: NAMES });
});

test('an opening post of few words and many links is no trail from the front page', async () => {
  const links = ['maps', 'tracks', 'weather'].map(
    (one) => `<p><a href="https://hills.example/${one}">https://hills.example/saddle/${one}</a></p>`,
  );
  const opening = `<div class="node"><span>Submitted by <a href="/user/9">Omar</a>, 13 March 2021, 09:00</span><p>${TEXTS[0]}</p>${links.join('')}</div>`;
  expect((await talkIn(THREAD, thread(`${opening}<ol>${all(comment)}</ol>`))).opener).toBe('Omar');
});

test('the forum’s clock opens no thread', async () => {
  const clock = `<p>It is currently 14 March 2021, 09:00</p><p>${'Please read the rules of this board before you post in it. '.repeat(3)}</p>`;
  expect(await talkIn(THREAD, thread(`<div>${clock}</div>${all(forumPost)}`))).toMatchObject({ names: NAMES });
});

test('the head and the foot of the posts’ table are no posts', async () => {
  const table = (rows) => `<table><tr><td><table>${rows}</table></td></tr></table>`;
  const button = (path, label) => `<a href="${path}"><img src="/b.gif" alt="${label}"></a>`;
  const post = ({ name, text, time, at }) =>
    table(`<tr><td><font><b>${name}</b></font><br><font>Member</font><p>Registered: Jan 2004</p></td><td><p>${text} ${text}</p></td></tr>
    <tr><td>${time}</td><td><table><tr><td>${button(`/member.php?u=${11 + at}`, 'Profile')}</td></tr></table></td></tr>`);
  const head = table(`<tr><td><font><b>Author</b></font></td><td><table><tr><td><font><b>Thread</b></font></td>
    <td>${button('/new.php', 'New thread')}</td><td>${button('/answer.php', 'Answer')}</td></tr></table></td></tr>`);
  const foot = table(
    '<tr><td><font>You <b>may not</b> post<br>You <b>may not</b> edit</font></td><td>Pictures are <b>on</b><br>Smilies are on</td></tr>',
  );
  const framedPost = (one) => `<table><tr><td><img src="/s.gif"></td><td>${post(one)}</td></tr></table>`;
  const page = `<title>The old road</title><table><tr><td><img src="/s.gif"></td><td>${head}</td></tr></table>${all(framedPost)}${foot}`;
  const { findings } = await talkIn(THREAD, page);
  const model = { ...modelOf([], []), postLayouts: findings.observations.doubts.layouts };
  expect(await talkIn(THREAD, page, { model })).toMatchObject({ names: NAMES, opener: NAMES[0] });
});

test.each(['-=Crew=-*Matt', '-=$c4r=-', 'bi||'])('the name %s keeps its ornaments', async (name) => {
  const { names } = await talkIn(THREAD, thread(all(forumPost, { 2: { name, profile: '' } })));
  expect(names).toEqual(NAMES.with(2, name));
});

test('a page’s number may follow a comma', async () => {
  const read = (query) => talkIn(`${ORIGIN}/read.php?${query}`, thread(all(forumPost)));
  const key = `${ORIGIN}/read.php?2,6`;
  expect(await read('2,6,page=1')).toMatchObject({ key, opener: NAMES[0] });
  expect(await read('2,6,page=2')).toMatchObject({ key, opener: null });
});
