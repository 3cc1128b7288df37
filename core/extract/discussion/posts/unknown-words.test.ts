// Forums whose words, or whose ways of marking things, the reader does not know.

import { describe, expect, test } from 'vitest';
import { framed } from '../../social/testing/page.ts';
import { all, forumPost, NAMES, ORIGIN, SAID, TEXTS, THREAD, talkIn, thread } from './testing/threads.ts';

describe('quotations', () => {
  const table = (caption) =>
    `<table><tr><td><span>${caption}</span></td></tr><tr><td class="quoted quote">It stands</td></tr></table>`;

  test.each([
    [
      'a name in brackets',
      '<div class="quote-box"><div><b>Цитата</b> (<span>Omar Sayed</span>)</div><div class="quote">It stands</div></div>',
      ['quote Omar Sayed'],
    ],
    ['a name in brackets in a row of its own', table('<b>Quote</b> (talder88)'), ['quote talder88']],
    ['no name', table('<b>Quote</b>'), []],
    [
      'a name without spaces round it',
      '<blockquote><h6>Kutip</h6><div>引用楼主talder88于2021-03-15 10:21所说 :<br>It stands</div></blockquote>',
      ['quote talder88'],
    ],
  ])('a caption with %s', async (_, quotation, addressed) => {
    const read = await talkIn(THREAD, thread(all(forumPost, { 2: { text: quotation + TEXTS[2] } })));
    expect(read).toMatchObject({ texts: TEXTS, addressed });
  });
});

const card = ({ name, text, id, time, at }) => `<table class="post" id="p${id}">
  <tr><td><span class="user">${name}</span></td><td>${time} <a name="${id}" href="javascript:;">${at + 1}</a></td></tr>
  <tr><td><div class="user-group">Kelas: ${at % 2 ? 'Tetamu' : 'Ahli'}</div><div>Mata: <b>${7 * id}</b></div></td>
  <td class="message">${text}</td></tr></table>`;

test('a group does not stand in for a missing name', async () => {
  const { names } = await talkIn(THREAD, thread(all(card, { 1: { name: '' } })));
  expect(names).toEqual(NAMES.with(1, null));
});

test('anchors that count the posts are permalinks, though a script handles them', async () => {
  const texts = ['Is it open?', 'Since Monday', 'Good news', 'See you there'];
  const posts = all(card, Object.fromEntries(texts.map((text, at) => [at, { text }])));
  expect(await talkIn(`${ORIGIN}/forum/3-41-1`, thread(posts))).toMatchObject({ names: NAMES, texts });
});

test('where posts are pictures, the figures under a name are not their words', async () => {
  const post = ({ name, id, profile, time, at }) => `<div class="floor">
    <div class="left"><a href="${profile}">${name}</a><p>${['mata', 'syiling', 'bintang', 'kiriman'].map((unit) => `<span>${id * 37} ${unit}</span>`).join('<br>')}</p></div>
    <div class="when">${time}</div><div class="content">${at ? `<img src="/up/${id}.jpg">` : 'From the saddle'}</div>
    <div class="end"><a href="/forum/post.php?action=quote&p=${id}">Petik</a></div></div>`;
  const read = await talkIn(THREAD, thread(all(post)));
  expect(read).toMatchObject({ names: NAMES, texts: ['From the saddle', '', '', ''] });
});

test('a question and its only answer, each in markup of its own', async () => {
  const [question, answer] = SAID;
  const meta = (kind, { name, profile, time }, link = '') =>
    `<div class="${kind}-meta"><a class="author" href="${profile}">${name}</a> ${link} <span class="${kind}-when">${time}</span></div>`;
  const main = `<h1>The old road</h1>
    <div class="q"><div class="q-content">${question.text} ${TEXTS[2]}</div>${meta('q', question)}</div>
    <div class="list"><div class="a" id="a7"><div class="a-content">${answer.text} ${TEXTS[3]}</div>${meta('a', answer, '<a href="#a7">dijawab</a>')}</div></div>`;
  const read = await talkIn(`${ORIGIN}/tanya/41/the-old-road`, framed('The old road', main));
  expect(read).toMatchObject({ names: NAMES.slice(0, 2), opener: NAMES[0] });
});

test('a member whose name is a number has it on their profile too', async () => {
  const fields = '<tr><td>Joined:</td><td>3 May 2015</td></tr><tr><td>Location:</td><td>Volos</td></tr>';
  const page = `<b>Profile for 4711</b><table>${fields}<tr><td>Occupation:</td><td>Baker</td></tr></table>`;
  const { findings } = await talkIn(`${ORIGIN}/forum/member.php?username=4711`, page);
  expect(findings.accounts[0].attributes).toContainEqual(expect.objectContaining({ name: 'name', value: '4711' }));
});
