// Things that look like posts, names or parts of them, and posts that look like none.

import { describe, expect, test } from 'vitest';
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

const withThird = (change) => talkIn(THREAD, thread(all(forumPost, { 2: change })));

describe('names', () => {
  test('a print view of bare lines gives each post the name in its own line, and never the subject', async () => {
    const line = ({ name, text, profile, day, at }) =>
      `<hr><b>${at ? 'RE: ' : ''}The old road</b> - ${at === 1 ? name : `<a href="${profile}">${name}</a>`} - <b>${day}</b><br><br>
      ${at > 1 ? `<blockquote class="quote"><cite><span>(${SAID[0].time})</span> Eleni Marou wrote:</cite>Has anybody?</blockquote><br>` : ''}${text}<br>`;
    const read = await talkIn(`${ORIGIN}/printthread.php?tid=41`, `<title>The old road</title><div>${all(line)}</div>`);
    expect(read).toMatchObject({ names: NAMES, texts: TEXTS, opener: NAMES[0] });
  });

  test('a number is a name where the other posts have theirs', async () => {
    const post = ({ name, text, id, time }) =>
      `<div class="post" id="p${id}"><div><a href="#p${id}">${time}</a> <span>Second floor</span></div><div class="author"><b>${name}</b></div><p>${text}</p></div>`;
    const { names } = await talkIn(THREAD, thread(all(post, { 2: { name: '4711' } })));
    expect(names).toEqual(NAMES.with(2, '4711'));
  });

  test('a plain name that a button’s address repeats is sure, and a time zone is none', async () => {
    const row = ({ name, text, time }) =>
      `<tr><td>${name}</td><td><font>posted ${time} CT (US) <a href="/bio.cgi?who=${name.replace(' ', '+')}"><img src="/bio.gif"></a></font><hr>${text}</td></tr>`;
    expect((await talkIn(`${ORIGIN}/forum/000131.html`, thread(`<table>${all(row)}</table>`))).names).toEqual(NAMES);
  });

  test('a subject with a date in it is no post', async () => {
    const subject = 'Hut closed (news of 2 March 2021)';
    const head = `<h1>${subject}</h1><div class="name">Outings</div><p>${TEXTS[3]} ${TEXTS[1]}</p>`;
    const { names } = await talkIn(THREAD, framed(subject, `<div>${head}</div><div>${all(forumPost)}</div>`));
    expect(names).toEqual(NAMES);
  });
});

describe('whom a post addresses', () => {
  const framedQuote = (button) =>
    `<div><div>Quote:</div><table><tr><td><div>Originally Posted by <b>Omar Sayed</b> <a href="/forum/viewtopic.php?p=77#p77">${button}</a></div><div>It rained</div></td></tr></table></div>So it did.`;

  test.each([
    ['a button in words', framedQuote('View Post'), 'quote Omar Sayed'],
    ['a button that is a picture', framedQuote('<img src="/go.gif" alt="">'), 'quote Omar Sayed'],
    [
      'a line of one’s own before it',
      'And I quote:<blockquote><cite>talder88 wrote:</cite>It stands</blockquote>',
      'quote talder88',
    ],
  ])('a quotation with %s', async (_, text, addressed) => {
    expect((await withThird({ text })).addressed).toEqual([addressed]);
  });

  test('a link whose words are the handle in a profile’s address mentions, though no author is linked', async () => {
    const text = `${TEXTS[2]} Ask <a href="/u/osayed">osayed</a>, or see <a href="/tags/maps">maps</a>.`;
    const post = (one) => forumPost({ ...one, profile: null });
    expect((await talkIn(THREAD, thread(all(post, { 2: { text } })))).addressed).toEqual(['mention osayed']);
  });
});

describe('posts inside posts', () => {
  const reply = (name, text, at) =>
    `<footer><div class="comment"><a class="author" href="/forum/member.php?u=9${at}">${name}</a> <span>2${at} March 2021, 09:00</span><p>${text}</p></div></footer>`;

  test('one short reply under each of some posts', async () => {
    const changes = { 1: { foot: reply('Omar Sayed', 'Thanks!', 1) }, 3: { foot: reply('Lena Falk', 'Will do', 3) } };
    expect(await talkIn(THREAD, thread(all(forumPost, changes)))).toMatchObject({
      names: [NAMES[0], NAMES[1], 'Omar Sayed', NAMES[2], NAMES[3], 'Lena Falk'],
      parents: [null, null, 1, null, null, 4],
    });
  });

  test('a note of an edit is none', async () => {
    const foot = '<div>Last edited by <a href="/forum/member.php?u=99">Omar Sayed</a> on 20 March 2021, 09:00</div>';
    expect((await withThird({ foot })).names).toEqual(NAMES);
  });

  test('the dated captions of quotations are none', async () => {
    const quoting = ({ name, text, time, id }) => ({
      text: `<blockquote class="quote"><cite><a href="/forum/index.php?msg=${id}">Quote from: ${name} on ${time}</a></cite>${text} ${text}</blockquote>Quite so.`,
    });
    const read = await talkIn(THREAD, thread(all(forumPost, { 2: quoting(SAID[0]), 3: quoting(SAID[1]) })));
    expect(read).toMatchObject({ names: NAMES, addressed: ['quote Eleni Marou', 'quote talder88'] });
  });

  test('pasted mails are none', async () => {
    const mail = (inner, { name, text, time, id }) =>
      `<p>${text} ${text}</p><blockquote><p>On ${time}, ${name} &lt;<a href="mailto:m${id}@post.example">m${id}@post.example</a>&gt; wrote:</p>${inner}</blockquote>`;
    const text = SAID.reduce(mail, `<p>${TEXTS[0]}</p>`);
    const { names } = await talkIn(
      THREAD,
      thread(forumPost({ ...SAID[0], text }) + forumPost({ ...SAID[1], text: 'Fixed.' })),
    );
    expect(names).toEqual(NAMES.slice(0, 2));
  });
});

test('long runs of punctuation leave the posts as they are', async () => {
  const run = ['<', '-', ':', '#', '1'].map((sign) => sign.repeat(50_000)).join(' ');
  const text = `${TEXTS[2]}<blockquote data-author="${run}"><cite>${run}</cite>x</blockquote>`;
  expect(await withThird({ text })).toMatchObject({ names: NAMES, addressed: [] });
});

test('a thread that declares its opener by her full name has her once', async () => {
  const question = {
    '@context': 'https://schema.org',
    '@type': 'Question',
    author: { '@type': 'Person', name: 'Helen M.' },
  };
  const head = `<script type="application/ld+json">${JSON.stringify(question)}</script>`;
  const { findings } = await talkIn(THREAD, thread(all(forumPost), head));
  expect(findings.accounts.map(({ attributes }) => attributes[0].value)).toEqual(NAMES);
});

test('an author who is shown as a mail address goes by its first part', async () => {
  const { names } = await withThird({ name: 'ines.prado@post.example', profile: null });
  expect(names).toEqual(NAMES.with(2, 'ines.prado'));
});

test('authors whose mail addresses begin alike stay two, and no key shows an address', async () => {
  const [one, other] = ['ines@post.example', 'ines@hill.example'].map((name) => ({ name, profile: null }));
  const { names, posts } = await talkIn(THREAD, thread(all(forumPost, { 1: one, 2: other, 3: one })));
  const keys = posts.slice(1).map(({ author }) => author);
  expect(names.slice(1)).toEqual(['ines', 'ines', 'ines']);
  expect([new Set(keys).size, keys[0] === keys[2], keys.join().includes('@')]).toEqual([2, true, false]);
});

test.each(['link1282', 'em97', 'Sp@rky', '-=ines=-'])('%s is a name', async (name) => {
  expect((await withThird({ name, profile: null })).names).toEqual(NAMES.with(2, name));
});

test('names and dates in a quotation are no posts', async () => {
  const lines = SAID.map(({ name, day }) => `lib${name} ${day}<br>${STORY.slice(3, 130)} ${name}<br>`);
  const { names } = await withThird({ text: `${TEXTS[2]}<blockquote><p>${lines.join('')}</p></blockquote>` });
  expect(names).toEqual(NAMES);
});

test('a lone post is not by the one from whom its words say that they come', async () => {
  const post = `<article class="post" id="p501"><div><div class="post-author">ines</div><div>${SAID[0].time}</div></div>
    <div class="content"><p>${TEXTS[0]}</p><p>From guidebook:<br>${TEXTS[1]}</p></div></article>`;
  expect((await talkIn(THREAD, thread(post))).names).toEqual(['ines']);
});

test('a first comment that bears the page’s title opens a thread, whatever the address', async () => {
  const post = ({ name, text, profile, time, at }) =>
    `<div class="comment"><h3>${at ? 'Re: ' : ''}The old road</h3><div>Submitted by <a href="${profile}">${name}</a> on ${time}</div>
    <div class="content"><p>${text}</p></div></div>`;
  const read = await talkIn(`${ORIGIN}/node/41`, `<title>The old road | Walkers</title><div>${all(post)}</div>`);
  expect(read).toMatchObject({ names: NAMES, opener: NAMES[0] });
});

test.each([
  ['a row', (hash, post) => `<div class="${hash}">${post}</div>`],
  ['a post', (hash, post) => post.replace(/class="post row\d" id="p\d+"/, `class="${hash}"`)],
  ['a row of a table', (hash, post) => `<tr class="${hash}"><td class="${hash}x">${post}</td></tr>`],
])('%s may have a class that no other has', async (what, dress) => {
  const posts = all((one) => dress(['qZxKw', 'b7Tre', 'Hjuyt', 'mNo4p'][one.at], forumPost(one)));
  const read = await talkIn(THREAD, thread(what.endsWith('table') ? `<table>${posts}</table>` : posts));
  expect(read).toMatchObject({ names: NAMES, texts: TEXTS });
});

test('a post of nothing but a video still opens its thread', async () => {
  const text = '<iframe src="https://films.example/1"></iframe>';
  const read = await talkIn(THREAD, thread(all(forumPost, { 0: { text } })));
  expect(read).toMatchObject({ names: NAMES, opener: NAMES[0] });
});

test('dates and names that a lone post sets in bold are no posts', async () => {
  const text = `<p>On <b>18 October 2019</b> the <b>Harbour Club</b> shows the film. ${TEXTS[0]}</p>
    <p>It tells of the steamer <em>Orion</em>. ${TEXTS.join(' ')} That was when <a href="https://past.example/">September 1943 began</a> and the fleet left.</p>`;
  expect((await talkIn(THREAD, thread(forumPost({ ...SAID[0], text })))).names).toEqual([NAMES[0]]);
});

test('where only ids tell a post from its body, a mail pasted into the body is no reply', async () => {
  const pasted = '<br>-----Original Message-----<br>Sent: 10 March 2021, 08:30<br>Is the bridge gone?';
  const post = ({ name, text, id, time, at }) =>
    `<div id="msg-${id}">#${id} [${time}]<h3>Re: The old road</h3> by <i>${name}</i><br><div id="body-${id}">${text}${at === 1 ? pasted : ''}</div></div><hr>`;
  expect(await talkIn(THREAD, thread(all(post)))).toMatchObject({ names: NAMES, parents: [null, null, null, null] });
});

test('comments that a page shows twice count once', async () => {
  const twice = `${all(comment)}</ol><ol class="commentlist">${all(comment)}`;
  expect((await talkIn(ARTICLE, article(twice))).names).toEqual(NAMES);
});

test('where a page shows several articles with their comments, the first one’s writer opens nothing', async () => {
  const [one, two, ...rest] = SAID.map(comment);
  const next = `</ol><h2><a href="/2021/03/the-ferry/">The ferry</a></h2>${STORY}<ol class="commentlist">`;
  const read = await talkIn(ARTICLE, article(`${one}${two}${next}${rest.join('')}`));
  expect(read).toMatchObject({ names: NAMES, opener: null });
});

test('an article that announces its speakers and their days is no discussion', async () => {
  const speaker = ({ name, time }) =>
    `<p><strong>${name}</strong> will speak about the old road and its bridges on <strong>${time}</strong>, and take questions afterwards.</p>`;
  const markup = framed('Spring talks', `<div class="post" id="post-7"><h2>Spring talks</h2>${all(speaker)}</div>`);
  expect((await talkIn(ARTICLE, markup)).posts).toEqual([]);
});

test('a day in an address that a comment gives is not another comment’s', async () => {
  const address = 'https://blog.example/2021/02/12/the-ferry/';
  const one = ({ name, text, id, day, at }) =>
    `<li id="comment-${id}"><p>By <b>${name}</b> on <a href="#comment-${id}">${day}</a></p><p>${text}</p>${at ? '' : `<p><a href="${address}">${address}</a></p><p>${text}</p>`}</li>`;
  expect((await talkIn(ARTICLE, article(all(one)))).names).toEqual(NAMES);
});

test('a name keeps the ornaments that stand on both sides of it', async () => {
  expect((await withThird({ name: '~Ines~', profile: null })).names).toEqual(NAMES.with(2, '~Ines~'));
});

test('a lone post’s author is the member beside it, and not whoever its words credit', async () => {
  const post = forumPost({ ...SAID[0], text: `<p>The notice at the bridge says:</p><p>${TEXTS.join(' ')}</p>` });
  expect((await talkIn(THREAD, thread(post))).names).toEqual([NAMES[0]]);
});

test('a recipe’s name is not its article’s author, whom the page declares and who also comments', async () => {
  const recipe = '<div itemscope itemtype="https://schema.org/Recipe"><h2 itemprop="name">Lemon Ice</h2></div>';
  const story = { '@context': 'https://schema.org', '@type': 'Article', author: { '@type': 'Person', name: NAMES[2] } };
  const head = `<script type="application/ld+json">${JSON.stringify(story)}</script>`;
  expect((await talkIn(ARTICLE, article(all(comment), recipe, head))).opener).toBe(NAMES[2]);
});

test('a name may be one letter', async () => {
  expect((await talkIn(ARTICLE, article(all(comment, { 1: { name: 'K' } })))).names).toEqual(NAMES.with(1, 'K'));
});

test('a moderator’s diamond is no part of her name, and a leading tilde is', async () => {
  const changes = { 1: { name: '~talder', profile: null }, 2: { name: `${NAMES[2]} ♦♦` } };
  expect((await talkIn(THREAD, thread(all(forumPost, changes)))).names).toEqual(NAMES.with(1, '~talder'));
});

test('“by hand” in a lone comment’s words credits nobody', async () => {
  const text = `${TEXTS[1]} It was all painted <i>by hand</i>, and every stone was carried up from the river.`;
  const markup = article(comment({ ...SAID[1], text }).replace(' says:', ''));
  expect((await talkIn(ARTICLE, markup)).names).toEqual([NAMES[1]]);
});

test('an article’s author stands between two labels in any language', async () => {
  const markup = article(all(comment), '</small><p class="author">Egilea:Omar Eguna:2021-03-12</p><small>');
  expect((await talkIn(ARTICLE, markup)).opener).toBe('Omar');
});

test('a post that its class says was edited is read as the others are, and opens a thread of “comments”', async () => {
  const post = ({ name, text, time, at }) =>
    `<div class="item"><article class="CommentPost${at ? '' : ' Post--edited'}"><h3 class="username">${name}</h3><time>${time}</time><div class="Post-body"><p>${text}</p></div></article></div>`;
  const read = await talkIn(`${ORIGIN}/d/41-the-old-road`, thread(all(post)));
  expect(read).toMatchObject({ names: NAMES, texts: TEXTS, opener: NAMES[0] });
});

test('a class for a comment’s day of the month is no depth', async () => {
  const dated = (one) => comment({ ...one, kind: `comment c-d${14 + one.at} depth-1` });
  expect((await talkIn(ARTICLE, article(all(dated)))).parents).toEqual([null, null, null, null]);
});

test('a lone post’s words are not its author’s rank, though the member’s card repeats the date', async () => {
  const [{ name, profile, time, text, id }] = SAID;
  const when = `<a href="#post-${id}">${time}</a>`;
  const post = `<article class="message" id="post-${id}"><div class="message-userDetails"><h4 class="message-name"><a href="${profile}">${name}</a></h4>
    <h5 class="message-userTitle">Old hand</h5><div class="message-date">${when}</div></div>
    <div class="message-main"><header>${when}</header><div class="message-body">${text}</div></div></article>`;
  expect(await talkIn(THREAD, thread(post))).toMatchObject({ names: [name], texts: [text] });
});

test.each(['Friends', 'Members'])('a thread called "%s", with names as headings, lists nobody', async (title) => {
  const names = ['Eleni Marou', 'Peter Alder', 'Ines Prado', 'John Novik'];
  const post = ({ text, id, profile, time, at }) => `<div class="message" id="post-${id}">
    <div><img class="avatar" src="/avatars/${at}.jpg"><h4><a href="${profile}">${names[at]}</a></h4></div>
    <div><span class="date">${time}</span> <a href="#post-${id}">#${id}</a><div class="text">${text}</div></div></div>`;
  const markup = framed(title, `<h1>${title}</h1><div>${all(post)}</div>`);
  const { findings } = await talkIn(`${ORIGIN}/threads/${title.toLowerCase()}-41/page-2`, markup);
  expect(findings.accounts.map(({ evidence }) => evidence.rule)).toEqual(names.map(() => 'post:author'));
});

test.each([0, 2])('post %i is read though its only date is that of an edit', async (edited) => {
  const post = ({ name, text, time, at }) =>
    `<div class="item"><div><b>${name}</b> <span>${at === edited ? 'edited ' : ''}${time}</span></div><div class="message">${text}</div></div>`;
  expect(await talkIn(THREAD, thread(all(post)))).toMatchObject({ names: NAMES, texts: TEXTS });
});

test('a topic that nobody answered is a post, if the trail above it leads through the forums', async () => {
  const [{ name, profile, time }] = SAID;
  const topic = `<div class="breadcrumb"><a href="/">Home</a> » <a href="/node/2">Forums</a> » <a href="/node/5">Walks</a></div>
    <div class="comment"><h2>Is the bridge gone?</h2><span class="submitted">Submitted by <a href="${profile}">${name}</a> on ${time}</span>
    <div class="content"><p>${TEXTS.join(' ')}</p></div></div>`;
  const read = await talkIn(`${ORIGIN}/node/41`, `<title>Is the bridge gone?</title>${topic}`);
  expect(read).toMatchObject({ names: [name], opener: name });
});

test('an opening post with no words does not take the only reply for them', async () => {
  const post = (
    { name, profile, time, id },
    words,
  ) => `<div class="item"><div class="head"><span class="author"><a href="${profile}">${name}</a></span>
    <div class="meta"><a href="#c${id}"><time>${time}</time></a></div></div><div class="message">${words}</div></div>`;
  const markup = `<div class="topic">${post(SAID[0], '')}</div><div class="replies"><h2>Comments</h2>
    <ul><li class="comment" id="c502">${post(SAID[1], `<p>${TEXTS[1]}</p>`)}</li></ul></div>`;
  const { names, texts } = await talkIn(THREAD, thread(markup));
  expect([names.at(-1), texts.at(-1)]).toEqual([NAMES[1], TEXTS[1]]);
});

test('"What they said" in a comment’s words does not outdo the name that the comment is signed with', async () => {
  const signed = ({
    name,
    text,
    time,
    id,
    at,
  }) => `<div class="comment" id="c${id}">${at === 2 ? 'What they said, and more.<br>' : ''}${text}<br>
    <a href="#c${id}">${time}</a><br><b><a href="https://blogs.example/profile/${id}">${name}</a> said</b></div>`;
  expect((await talkIn(ARTICLE, article(all(signed)))).names).toEqual(NAMES);
});

test('a comment with no replies is no deeper than the one before it, whose item holds some', async () => {
  const item = (
    { name, text, id, time },
    depth,
    replies = '',
  ) => `<li class="comment depth-${depth}"><article id="comment-${id}">
    <footer><cite class="fn">${name}</cite> <a href="#comment-${id}">${time}</a></footer><p>${text}</p></article>${replies}</li>`;
  const list = item(SAID[0], 1, `<ul class="children">${item(SAID[1], 2)}</ul>`) + item(SAID[2], 1) + item(SAID[3], 1);
  expect((await talkIn(ARTICLE, article(list))).parents).toEqual([null, 0, null, null]);
});

test.each([
  [1, NAMES[0]],
  [21, null],
  [501, NAMES[0]],
])('posts that are counted from #%i are opened by %s, whatever the address', async (from, opener) => {
  const counted = (one) => forumPost({ ...one, head: `<a href="#p${one.id}">#${from + one.at}</a>` });
  expect((await talkIn(`${THREAD}&goto=newest`, thread(all(counted)))).opener).toBe(opener);
});

test('the pages of a thread are one discussion in a copy that ends every address in .html', async () => {
  const keyAt = async (rest) => (await talkIn(`${THREAD}${rest}.html`, thread(all(forumPost)))).key;
  expect([await keyAt(''), await keyAt('&page=2')]).toEqual([THREAD, THREAD]);
});

test('the word before a quotation’s date is no part of the name', async () => {
  const text = `<div class="quoteheader">Цитата: aikom от 12 марта 2021, 10:00</div><blockquote>Мост стоит.</blockquote>${TEXTS[2]}`;
  expect((await withThird({ text })).addressed).toEqual(['quote aikom']);
});

test('an edited post has the date that its microdata gives, and not one among its words', async () => {
  const post = ({ name, profile, text, day, time, at }) => {
    const when =
      at % 2
        ? `<time itemprop="datePublished" datetime="${day}T10:00:00Z">${time}</time>`
        : `<meta itemprop="datePublished" content="${day}T10:00:00Z"><time itemprop="dateModified" datetime="2021-03-19T08:00:00Z">19 March 2021, 08:00</time>`;
    return `<div class="item"><div class="meta"><a class="author" href="${profile}">${name}</a><span>${when}<span>#${at + 1}</span></span></div>
      <div class="post"><p>${text}</p><p>As of 2 May 2019</p></div></div>`;
  };
  expect(await talkIn(THREAD, thread(all(post)))).toMatchObject({ names: NAMES, days: SAID.map(({ day }) => day) });
});

test('a name in brackets follows "Quote" in other languages too', async () => {
  const text = `<div class="quotetop">Citation (aikom @ 12/03/2021 - 10:00)</div><div class="quotemain">Le pont tient.</div>${TEXTS[2]}`;
  expect((await withThird({ text })).addressed).toEqual(['quote aikom']);
});

describe('articles', () => {
  test('one that holds its only comment is answered, and not replied to', async () => {
    const member = (name, slug) => `<a class="username" href="/pisatel/${slug}.html">${name}</a>`;
    const { opener, names, parents } = await talkIn(
      `${ORIGIN}/pesem/the-old-road.html`,
      framed(
        'The old road',
        `<h1>The old road</h1><div class="node"><div class="submitted">${member('Omar Sayed', 'omar-s')} 12.03.2021 10:26</div>
        <div class="content"><p>${TEXTS[0]}<br>${TEXTS[1]}</p></div><div id="comments"><h2>Comments</h2><div class="comment" id="comment-9">
        <div><p class="commenter-name">${member(NAMES[2], 'ines-p')}</p><p><a href="#comment-9">14.03.2021 13:27</a></p></div><div class="content"><p>${TEXTS[2]}</p></div></div></div></div>`,
      ),
    );
    expect([opener, names.at(-1), parents.at(-1)]).toEqual(['Omar Sayed', NAMES[2], null]);
  });

  test('one is signed in a long line, with any word between its day and its time', async () => {
    const line =
      'pukul 10:42 oleh Omar Sayed dan masuk kategori <a href="/jalan/">Jalan</a>. Silahkan <a href="#respond">menulis</a>';
    expect((await talkIn(ARTICLE, article(all(comment), line))).opener).toBe('Omar Sayed');
  });
});

test.each([
  ['an honorific after an @name', '@jnovik-san, thank you.', 'mention'],
  ['a quotation with an author', '<blockquote author="jnovik">Bring water.</blockquote>Will do.', 'quote'],
  [
    'a wiki’s link before a quotation',
    '<p>Replying to [comment:3 j.novik]:</p><blockquote>Bring water.</blockquote>Will do.',
    'quote',
  ],
])('%s addresses somebody', async (_, text, kind) => {
  expect((await withThird({ text })).addressed).toEqual([`${kind} jnovik`]);
});

test('a member who is shown as a mail address goes by its first part on her profile too', async () => {
  const card = '<title>Profile</title><div class="vcard"><a class="fn url uid" href="">eleni.m@example.org</a></div>';
  const { findings } = await talkIn(`${ORIGIN}/profile/eleni`, card);
  expect(findings.accounts[0].attributes).toContainEqual(expect.objectContaining({ name: 'name', value: 'eleni.m' }));
});

describe('posts with no markup of their own', () => {
  test('are read under headings that say who replied on which day', async () => {
    const post = ({ name, text, at }) =>
      `<div><h2>${name} ${at ? 'replied' : 'posted'} on March ${14 + at}, 2021</h2><p>${text} ${text}</p></div>`;
    const read = await talkIn(
      `${ORIGIN}/41.html`,
      `<title>The old road</title><h1>The old road</h1>${all(post)}${all((one) => post({ ...one, text: `Once more: ${one.text}`, at: one.at + 4 }))}`,
    );
    expect(read).toMatchObject({ names: [...NAMES, ...NAMES], opener: NAMES[0] });
  });

  test('are read after headers in italics, and called by the login beside a name', async () => {
    const post = ({ name, text, profile, time, at }) =>
      `<em>Comment by <a href="${profile}">${name} (login${at})</a> - ${time}</em><div class="comment"><div>${text}</div></div>`;
    const read = await talkIn(THREAD, thread(all(post, { 3: { text: '@login1: which mule track is that?' } })));
    expect(read.texts.slice(0, 3)).toEqual(TEXTS.slice(0, 3));
    expect(read.addressed).toEqual(['mention talder88 (login1)']);
  });
});

test('a guest is named without the sentence that credits her', async () => {
  const post = ({ name, text, time, id, at }) =>
    `<div class="comment" id="comment-${id}"><div class="submitted">${time} poslal ${name}${at % 2 ? ' (bez overenia)' : ''}.</div><p>${text}</p></div>`;
  expect((await talkIn(ARTICLE, article(all(post, { 1: { name: 'talder' } })))).names).toEqual(NAMES.with(1, 'talder'));
});

test.each([
  ['under a former name', `<blockquote><cite>OldNick wrote:</cite>${TEXTS[1]}</blockquote>Yes.`, ['quote talder88']],
  [
    'round another, under a name that is not here',
    `<blockquote><cite>Omar wrote:</cite><blockquote><cite>talder88 wrote:</cite>${TEXTS[1]}</blockquote>That path was always bad, in my own experience.</blockquote>Yes.`,
    ['quote Omar'],
  ],
  [
    'with a notice in its caption',
    `<blockquote><cite><span>(then)</span>talder88 skribis: ${'Links are hidden from guests. '.repeat(5)}</cite>Yes?</blockquote>Yes.`,
    ['quote talder88'],
  ],
])('a quotation %s reaches its author', async (_, text, addressed) => {
  expect((await withThird({ text })).addressed).toEqual(addressed);
});

test('a member in a table of facts, and “@everyone”, are not mentioned', async () => {
  const text = `@everyone ${TEXTS[2]}<table><tr><th>Assigned to</th><td><a href="${SAID[1].profile}">${NAMES[1]}</a></td></tr></table>Last edited by <a href="${SAID[0].profile}">${NAMES[0]}</a>`;
  expect((await withThird({ text })).addressed).toEqual([]);
});

test('a thread opens in a column that is named for the sidebar beside it', async () => {
  const opening = `<div class="node"><span class="submitted">${SAID[0].time} by <a href="/user/11/">Omar Sayed</a></span>${STORY}</div>`;
  const column = `<div class="column with-sidebar"><h1>The old road</h1>${opening}<ol>${all(comment, { 0: { time: '14 March 2021, 18:00' } })}</ol></div>`;
  const { opener } = await talkIn(
    THREAD,
    `<title>The old road</title>${column}<div class="sidebar">${STORY.repeat(2)}</div>`,
  );
  expect(opener).toBe('Omar Sayed');
});

test.each([
  ['has a name that nothing marks', (name) => `<h3>${name}</h3>`],
  [
    'has a form of address before the name',
    (name) => `<span class="user">Frau <span itemprop="name">${name}</span></span>`,
  ],
  [
    'says in a tooltip when its author joined',
    (name) => `<span class="name" title="Registered 3 March 2019">${name}</span>`,
  ],
])('an article’s only comment %s', async (_, draw) => {
  const [{ name, text, time, id }] = SAID;
  const form = '<form><label>Name <span class="author">(required)</span></label><input name="author"></form>';
  const only = `<li class="comment" id="comment-${id}">${draw(name)}<p>${time}</p><div class="comment-body"><p>${text}</p></div></li>`;
  expect(await talkIn(ARTICLE, article(only + form))).toMatchObject({ names: [name], texts: [text] });
});

test('a preview of the answered post, above the header, does not name the author', async () => {
  const draw = ({ name, text, id, time, at }) => {
    const link = (who) =>
      `<a href="/user/${who.toLowerCase().replace(' ', '-')}"><img alt="${who}" src="/p.png"></a> <a href="/user/${who.toLowerCase().replace(' ', '-')}">${who}</a>`;
    const preview = at === 0 ? '' : `<div class="preview"><div>${link(NAMES[at - 1])}</div></div>`;
    return `<li data-pid="${id}" data-username="${name}">${preview}<div class="main"><div class="top">${link(name)} <a href="/post/${id}">${time}</a></div><div class="content"><p>${text}</p></div></div></li>`;
  };
  expect((await talkIn(THREAD, thread(`<ul>${all(draw)}</ul>`))).names).toEqual(NAMES);
});
