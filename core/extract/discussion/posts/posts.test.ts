import { describe, expect, test } from 'vitest';
import { nameKey } from '../../../model/pages/claims.ts';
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

const DAYS = SAID.map(({ day }) => day);

describe('records', () => {
  const layouts = {
    'boxes with a column for the author': forumPost,
    'three rows of a table each': ({ name, text, id, profile, time }) =>
      `<tr><td><a name="${id}"></a><b><a href="${profile}">${name}</a></b></td><td>Posted: ${time}</td></tr>
      <tr><td>Joined: 3 May 2015</td><td><span class="postbody">${text}</span></td></tr>
      <tr><td colspan="2"><a href="/forum/reply.php?p=${id}">Reply</a></td></tr>`,
    'a header that names the subject first': ({ name, text, time, at }) =>
      `<dt>Title: <b>${at ? 'Re: ' : ''}The old road</b><br>Post by: <b>${name}</b> on <b>${time}</b></dt><dd class="postbody">${text}</dd>`,
    'the words first, and the name under them': ({ name, text, time, id }) =>
      `<div class="message" id="m${id}">${text}</div><p class="posted">Posted by ${name} at ${time}</p>`,
    'a body that is a <blockquote>': (one) =>
      forumPost({ ...one, text: `<blockquote class="x">${one.text}</blockquote>` }),
    'a date that only an attribute holds': (one) =>
      forumPost({ ...one, time: `<time datetime="${one.day}T10:00:00Z">a while back</time>` }),
    'a header with the number of the reply': (one) =>
      forumPost({ ...one, time: `<b>Reply #${one.at + 11} on:</b> ${one.time}` }),
  };

  test.each(Object.entries(layouts))('%s', async (_, draw) => {
    const posts = all(draw);
    const read = await talkIn(THREAD, thread(posts.startsWith('<tr') ? `<table>${posts}</table>` : posts));
    expect(read).toMatchObject({ names: NAMES, texts: TEXTS, days: DAYS, opener: NAMES[0] });
    expect(read.parents).toEqual([null, null, null, null]);
  });

  test('a post has its permalink, and its author a profile', async () => {
    const { posts, findings } = await talkIn(THREAD, thread(all(forumPost)));
    expect(posts[1]).toMatchObject({ url: `${THREAD}#p502`, author: ORIGIN + SAID[1].profile });
    expect(findings.leads).toContainEqual({ url: ORIGIN + SAID[1].profile, role: 'profile' });
  });

  test('a post in other markup is not lost', async () => {
    const posts = all((one) => forumPost(one).replace('class="post', one.at === 2 ? 'class="accepted post' : '$&'));
    expect((await talkIn(THREAD, thread(posts))).names).toEqual(NAMES);
  });

  test('a header that is shown again for phones makes no second post', async () => {
    const posts = all((one) =>
      forumPost({
        ...one,
        foot: `<div class="phone"><a href="${one.profile}">${one.name}</a> <span>${one.time}</span></div>`,
      }),
    );
    expect(await talkIn(THREAD, thread(posts))).toMatchObject({ names: NAMES, texts: TEXTS });
  });

  test('a thread of one post, and an article with one comment', async () => {
    expect(await talkIn(THREAD, thread(forumPost(SAID[0])))).toMatchObject({ names: [NAMES[0]], texts: [TEXTS[0]] });
    expect(await talkIn(ARTICLE, article(comment(SAID[1])))).toMatchObject({ names: [NAMES[1]], opener: 'Omar Sayed' });
  });

  test('a guestbook in Greek, with no class and the newest first', async () => {
    const entries = SAID.map(
      ({ name, text, at }) =>
        `<div><p>Ο/Η <b>${name}</b> έγραψε στις ${20 - at} Μαρτίου 2021, 10:15</p><p>${text} ${text}</p></div>`,
    );
    const read = await talkIn(
      `${ORIGIN}/guestbook.html`,
      framed('Βιβλίο', `<h2>Βιβλίο επισκεπτών</h2>${entries.join('')}`),
    );
    expect(read).toMatchObject({ names: NAMES, opener: null });
    expect(read.days[0]).toBe('2021-03-20');
  });

  test('a tracker’s notes are posts, and its changes of status are not', async () => {
    const note = ({ name, text, at, time }) =>
      `<div class="journal" id="note-${at}"><h4><a href="#note-${at}">#${at}</a> Updated by <a href="/users/${at + 5}">${name}</a> <a title="${time}" href="/activity">9 days</a> ago</h4>
      ${at === 2 ? '<ul class="details"><li><b>Status</b> changed from New to Closed</li></ul>' : `<div class="wiki"><p>${text}</p></div>`}</div>`;
    expect((await talkIn(`${ORIGIN}/issues/41`, thread(all(note)))).names).toEqual(NAMES.toSpliced(2, 1));
  });
});

describe('authors', () => {
  test('a guest is their name, and "Guest" is nobody', async () => {
    const posts = all(forumPost, { 1: { profile: null }, 3: { profile: null, name: 'Επισκέπτης' } });
    const read = await talkIn(THREAD, thread(posts));
    expect(read.posts.map(({ author }) => author).slice(1)).toEqual([
      nameKey(THREAD, 'talder88'),
      ORIGIN + SAID[2].profile,
      null,
    ]);
  });

  test('a thread in which most are guests', async () => {
    const draw = ({ name, profile, time, text, id, at }) =>
      `<table id="post${id}"><tr><td colspan="2">${time}</td></tr><tr><td><div>${at ? name : `<a class="username" href="${profile}">${name}</a>`}</div></td><td><div>${text}</div></td></tr></table>`;
    expect((await talkIn(THREAD, thread(all(draw)))).names).toEqual(NAMES);
  });

  test('a commenter with a card and a home page is one account, known by name', async () => {
    const { findings, names } = await talkIn(
      ARTICLE,
      article(all(comment, { 0: { home: 'https://eleni.example/' }, 3: { name: 'Anonymous' } })),
    );
    expect(names).toEqual([...NAMES.slice(0, 3), null]);
    expect(findings.accounts).toHaveLength(4);
    expect(findings.accounts.find(({ key }) => key === nameKey(ARTICLE, NAMES[0]))).toMatchObject({
      urls: [],
      identifiers: [{ property: 'homepage', value: 'https://eleni.example/' }],
    });
    expect(findings.leads.map(({ url }) => url)).not.toContain('https://eleni.example/');
  });

  test('pingbacks and advertisements are no posts', async () => {
    const { names, findings } = await talkIn(
      ARTICLE,
      article(all(comment, { 1: { kind: 'pingback', name: 'Walks Weekly' }, 2: { name: 'Advertisement' } })),
    );
    expect(names).toEqual([NAMES[0], NAMES[3]]);
    expect(JSON.stringify(findings.accounts)).not.toContain('Walks Weekly');
  });

  test('an editor who is shown as the author is does not become the author', async () => {
    const card = (verb, time, name, profile) =>
      `<div class="card"><div>${verb} <span>${time}</span></div><div class="user"><a href="${profile}">${name}</a></div></div>`;
    const answer = ({ name, text, id, profile, time, at }) =>
      `<div class="answer" id="a${id}"><div class="body"><p>${text}</p></div><div class="cards">${at === 1 ? card('edited', '19 March 2021, 09:00', 'Moderator Max', '/forum/member.php?u=2') : ''}${card('answered', time, name, profile)}</div></div>`;
    expect(await talkIn(`${ORIGIN}/questions/41/road`, thread(all(answer)))).toMatchObject({
      names: NAMES,
      days: DAYS,
    });
  });
});

describe('words and dates', () => {
  test('signatures, notes of edits and buttons are not the author’s words', async () => {
    const added = [
      '<div class="signature">Walk slowly, and look back often</div>',
      '<br>_________________<br>Sent from the hills',
      '<p><em>Last edited by Ines (2021-03-19 08:00)</em></p>',
      '<button>Show more</button>',
    ];
    const read = await talkIn(THREAD, thread(all((one) => forumPost({ ...one, text: one.text + added[one.at] }))));
    expect(read).toMatchObject({ texts: TEXTS, days: DAYS });
  });

  test('a rank beside the header is no label of its date', async () => {
    const draw = ({ name, profile, time, text, id }) =>
      `<div class="post" id="p${id}"><div><div><div><a href="${profile}">${name}</a><h5>Registered</h5></div></div></div>
      <div><header><div><span>${time}</span></div></header><div class="content">${text}</div></div></div>`;
    expect((await talkIn(THREAD, thread(all(draw)))).days).toEqual(DAYS);
  });

  test('one date that proves the order settles the others', async () => {
    const times = ['03/11/2020 10:00', '03/12/2020 10:00', '03/13/2020 10:00', 'Yesterday, 10:00'];
    const { days } = await talkIn(THREAD, thread(all((one) => forumPost({ ...one, time: times[one.at] }))));
    expect(days).toEqual(['2020-03-11', '2020-03-12', '2020-03-13', '2021-03-19']);
  });
});

describe('the discussion', () => {
  test.each([
    ['/forum/viewtopic.php?t=41', '/forum/viewtopic.php?t=41&start=15&hilit=road'],
    ['/index.php?topic=41.0', '/index.php?topic=41.30'],
    ['/threads/the-old-road.41/', '/threads/the-old-road.41/page-2'],
    ['/thread-41.html', '/thread-41-page-3.html'],
  ])('%s is the key of %s, which has no opener', async (first, later) => {
    const markup = thread(`<a href="${first}">The old road</a>${all(forumPost)}`);
    expect(await talkIn(ORIGIN + first, markup)).toMatchObject({ key: ORIGIN + first, opener: NAMES[0] });
    expect(await talkIn(ORIGIN + later, markup)).toMatchObject({ key: ORIGIN + first, opener: null });
  });

  test('a row of page numbers tells a later page, and leads to the others', async () => {
    const pager = '<div><a href="/topic/41-1.html">1</a> <b>2</b> <a href="/topic/41-3.html">3</a></div>';
    const { opener, key, findings } = await talkIn(`${ORIGIN}/topic/41-2.html`, thread(pager + all(forumPost)));
    expect([opener, key]).toEqual([null, `${ORIGIN}/topic/41.html`]);
    expect(findings.leads).toContainEqual({ url: `${ORIGIN}/topic/41-3.html`, role: 'discussion' });
  });

  test('an opening post in markup of its own', async () => {
    const opening = `<section><header>Started by <a href="/forum/member.php?u=3">Lena Falk</a> on 13 March 2021, 09:00</header>${STORY}</section>`;
    const read = await talkIn(THREAD, thread(`${opening}<div>${all(forumPost)}</div>`));
    expect(read).toMatchObject({
      names: ['Lena Falk', ...NAMES],
      opener: 'Lena Falk',
      parents: [null, null, null, null, null],
    });
  });

  test.each([
    `Started by <a href="${SAID[0].profile}">${NAMES[0]}</a>, ${SAID[0].time}`,
    `This topic was last updated ${SAID[3].time} by <a href="${SAID[3].profile}">${NAMES[3]}</a>`,
  ])('a thread’s header is no post: %s', async (header) => {
    const read = await talkIn(
      THREAD,
      thread(`<div><p>${header}</p><p>Please read the rules before you post.</p></div><div>${all(forumPost)}</div>`),
    );
    expect(read).toMatchObject({ names: NAMES, opener: NAMES[0] });
  });

  test('an article’s author opens its comments, by the byline or else as the page declares', async () => {
    expect(await talkIn(ARTICLE, article(all(comment)))).toMatchObject({ names: NAMES, opener: 'Omar Sayed' });
    const head = '<meta property="og:type" content="article"><meta name="author" content="Lena Falk">';
    expect((await talkIn(ARTICLE, article(all(comment), '', head))).opener).toBe('Lena Falk');
  });

  test('a byline under the article outweighs a source that it cites', async () => {
    const markup = article(
      all(comment),
      '<p><a href="https://news.example/a">Bridge is gone</a> writes the paper.</p>',
    ).replace('</div>\n    <h3>', '<div class="entry-footer">Written by <a href="/a/2-omar">Omar Sayed</a></div>$&');
    expect((await talkIn(ARTICLE, markup)).opener).toBe('Omar Sayed');
  });

  test('the first comment under an article opens nothing, whatever its markup is called', async () => {
    const markup = article(all(comment), '').replaceAll('comment', 'opinia');
    expect(await talkIn(ARTICLE, markup)).toMatchObject({ names: NAMES, opener: null });
  });
});

describe('no posts', () => {
  const topics = [
    'Boots for the gorge',
    'A map of the eastern ridge',
    'Where to sleep in winter',
    'Ferries and timetables',
  ];
  const link = ({ at, id }) => `<a href="/forum/viewtopic.php?t=${70 + at}#p${id}">${topics[at]}</a>`;
  const pages = {
    'a forum’s index': [
      '/forum/viewforum.php?f=2',
      `<table>${all((one) => `<tr><td>${link(one)}</td><td>${one.at + 3}</td><td>${one.id}</td><td>${one.time}<br>by <a href="${one.profile}">${one.name}</a></td></tr>`)}</table>`,
    ],
    'recent posts': [
      '/forum/index.php?action=recent',
      all(
        (one) =>
          `<div class="post"><h5>${link(one)}</h5><span>by <a href="${one.profile}">${one.name}</a> on ${one.time}</span><div class="text">${one.text}</div></div>`,
      ),
    ],
    'a list of articles': [
      '/page/2/',
      all(
        (one) =>
          `<div class="post" id="post-${one.id}"><h2><a href="/2021/story-${one.at}/">${topics[one.at]}</a></h2><small>${one.time} by <a href="/author/a${one.at}/">${one.name}</a></small><p>${one.text}</p></div>`,
      ),
    ],
    'recent comments beside an article': [
      '/2021/03/the-old-road/',
      `<h1>The old road</h1>${STORY}<aside><h3>Recent comments</h3><ul class="recent-comments">${all((one) => `<li><b class="author">${one.name}</b> on ${link(one)} <span>${one.time}</span><p>${one.text.slice(0, 40)}…</p></li>`)}</ul></aside>`,
    ],
    'an article without comments': [
      '/2021/03/the-old-road/',
      `<div class="post"><h1>The old road</h1><p>12 March 2021, 10:00 by <a href="/author/omar/">Omar Sayed</a></p>${STORY}</div><div id="comments"><h3 class="comment-title">No comments</h3></div>`,
    ],
  };

  test.each(Object.entries(pages))('%s', async (_, [path, main]) => {
    expect((await talkIn(ORIGIN + path, framed('Hill walkers', main))).posts).toEqual([]);
  });
});
