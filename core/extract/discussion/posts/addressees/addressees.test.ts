import { describe, expect, test } from 'vitest';
import {
  ARTICLE,
  all,
  article,
  comment,
  forumPost,
  NAMES,
  ORIGIN,
  SAID,
  TEXTS,
  THREAD,
  talkIn,
  thread,
} from '../testing/threads.ts';

const withThird = (change) => talkIn(THREAD, thread(all(forumPost, { 2: change })));

describe('parents', () => {
  test('by nesting, and a parent’s words hold none of its replies', async () => {
    const [a, b, c, d] = SAID;
    const read = await talkIn(
      ARTICLE,
      article(comment({ ...a, replies: comment({ ...b, replies: comment(c) }) }) + comment(d)),
    );
    expect(read).toMatchObject({ names: NAMES, texts: TEXTS, parents: [null, 0, 1, null] });
  });

  const depths = [0, 1, 2, 1];
  test.each([
    ['a margin', (markup, depth) => markup.replace('<div', `<div style="margin-left: ${30 * depth}px"`)],
    ['a class', (markup, depth) => markup.replace('class="post', `class="post depth-${depth + 1}`)],
    [
      'a blank picture',
      (markup, depth) => markup.replace('<dl', `<img src="s.gif" height="1" width="${40 * depth}"><dl`),
    ],
  ])('by %s', async (_, indent) => {
    const read = await talkIn(THREAD, thread(all((one) => indent(forumPost(one), depths[one.at]))));
    expect(read.parents).toEqual([null, 0, 1, 0]);
  });

  test('a last child is no reply', async () => {
    const posts = all((one) => forumPost(one).replace('class="post', one.at === 3 ? 'class="post last-child' : '$&'));
    expect((await talkIn(THREAD, thread(posts))).parents).toEqual([null, null, null, null]);
  });

  test('by a link to a post on the page', async () => {
    expect((await withThird({ head: 'in reply to <a href="#p502">talder88</a>' })).parents).toEqual([
      null,
      null,
      1,
      null,
    ]);
  });

  test('by name, where the parent is on another page', async () => {
    const read = await withThird({ head: 'replied to <a href="/forum/post/77">aikom</a>' });
    expect(read).toMatchObject({ names: NAMES, addressed: ['reply aikom'] });
    expect(read.posts[2].parentUrl).toBe(`${ORIGIN}/forum/post/77`);
  });

  test('comments under answers, in markup of their own', async () => {
    const remark = ({ name, profile, time, id }, words) =>
      `<li class="comment" id="comment-${id}"><span class="comment-text">${words}</span> – <a class="comment-user" href="${profile}">${name}</a> <span class="comment-date">${time}</span></li>`;
    const remarks = `<ul class="comments">${remark({ ...SAID[3], id: 901, time: '18 March 2021, 11:00' }, 'Is the mule track marked at all, or does one need a map for it?')}${remark({ ...SAID[0], id: 902, time: '18 March 2021, 12:00' }, 'It has red dots on the rocks, every fifty paces or so, as far as the ridge.')}</ul>`;
    const read = await talkIn(THREAD, thread(all(forumPost, { 1: { foot: remarks } })));
    expect(read.parents).toEqual([null, null, 1, 1, null, null]);
    expect(read.texts[1]).toBe(TEXTS[1]);
  });
});

describe('quotations', () => {
  const words = 'The bridge stands';
  test.each([
    ['a caption inside', `<blockquote><cite>talder88 wrote:</cite>${words}</blockquote>`],
    [
      'a caption before',
      `<div class="quoteheader">Quote from: talder88 on 15 March 2021, 10:21</div><blockquote>${words}</blockquote>`,
    ],
    [
      'a date first',
      `<blockquote><cite><span>(15 March 2021, 10:21)</span> talder88 Wrote:</cite>${words}</blockquote>`,
    ],
    ['an attribute', `<aside class="quote" data-username="talder88"><blockquote>${words}</blockquote></aside>`],
    ['a link to the post', `<blockquote><div><a href="#p502">↑</a></div><div>${words}</div></blockquote>`],
    ['a former name and a link', `<blockquote><cite><a href="#p502">oldtom wrote:</a></cite>${words}</blockquote>`],
    ['a table', `<table><tr><td><b>talder88 έγραψε:</b></td></tr><tr><td>${words}</td></tr></table>`],
    ['a word for "wrote" that Parea does not know', `<blockquote><cite>talder88 rakstīja:</cite>${words}</blockquote>`],
    [
      'only the outermost',
      `<blockquote><cite>talder88 wrote:</cite><blockquote><cite>jnovik wrote:</cite>Water</blockquote>${words}</blockquote>`,
    ],
  ])('%s', async (_, quotation) => {
    expect(await withThird({ text: quotation + TEXTS[2] })).toMatchObject({
      addressed: ['quote talder88'],
      texts: TEXTS,
      names: NAMES,
    });
  });

  test('a link to a post on another page is kept, to find its author', async () => {
    const caption = '<a href="/forum/showthread.php?p=77#p77">Quote from: oldtom on 1 March 2021, 10:21</a>';
    const { posts } = await withThird({
      text: `<div class="quoteheader">${caption}</div><blockquote>${words}</blockquote>${TEXTS[2]}`,
    });
    expect(posts[2].addressees).toMatchObject([{ kind: 'quote', postUrl: `${ORIGIN}/forum/showthread.php?p=77#p77` }]);
  });

  test('somebody from another page is known by name', async () => {
    const { addressed } = await withThird({
      text: `<blockquote><cite>Aiko Mori said:</cite>${words}</blockquote>${TEXTS[2]}`,
    });
    expect(addressed).toEqual(['quote Aiko Mori']);
  });

  test.each([
    `<p>The guidebook says:</p><blockquote>${words}</blockquote>`,
    `<blockquote><blockquote><cite>jnovik wrote:</cite>Water</blockquote>${words}</blockquote>`,
  ])('nobody is quoted in %s', async (quotation) => {
    expect((await withThird({ text: quotation + TEXTS[2] })).addressed).toEqual([]);
  });
});

describe('mentions', () => {
  test.each([
    ['@Eleni Marou you are right.', ['mention Eleni Marou']],
    ['Thanks, @eleni and @talder88!', ['mention Eleni Marou', 'mention talder88']],
    ['Ask <a href="/forum/member.php?u=99">Aiko Mori</a>.', ['mention Aiko Mori']],
    ['Ask <span class="mention">@aikom</span>.', ['mention aikom']],
    ['Write to club@talder88.example, or meet @ noon, @10 or @hill.example.', []],
    ['@aikom, see above. @Omar Sayed too.', ['mention aikom', 'mention Omar Sayed']],
    ['Use <code>@jnovik</code> or <a href="https://birds.example/jnovik">@jnovik</a>.', []],
  ])('%s', async (text, addressed) => {
    expect((await withThird({ text: `${text} ${TEXTS[2]}` })).addressed).toEqual(addressed);
  });
});

test('a group that is called with an @ is nobody', async () => {
  const text = `<a class="mention-group" href="/groups/staff">@staff</a> ${TEXTS[1]}`;
  expect((await talkIn(THREAD, thread(all(forumPost, { 1: { text } })))).addressed).toEqual([]);
});
