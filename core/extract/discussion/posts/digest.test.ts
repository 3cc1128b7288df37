import { expect, test } from 'vitest';
import { framed } from '../../social/testing/page.ts';
import { all, forumPost, NAMES, ORIGIN, SAID, THREAD, talkIn, thread } from './testing/threads.ts';

const ARTICLES = [
  ['/notes/7-the-old-road.html', 'The old road after the rains'],
  ['/notes/9-low-tide.html', 'Walking out at low tide'],
];
const homesOf = ({ findings }) =>
  findings.discussions.map(({ key, opener, posts }) => [key.replace(ORIGIN, ''), opener, posts.length]);
const BY_ARTICLE = ARTICLES.map(([path]) => [path, null, 2]);

const titled = ({ name, text, id, time, profile, at }) => {
  const [path, title] = ARTICLES[at % 2];
  return `<div class="comment" id="c${id}" data-level="${at + 1}"><h6><a class="user" href="${profile}">${name}</a> →
    <a href="${path}#c${id}">${title}</a> <small>${time}</small></h6><p>${text}</p></div>`;
};

test('the latest comments go back to their articles, and reply to nobody by their order or depth', async () => {
  const read = await talkIn(`${ORIGIN}/comments`, framed('Comments', `<h1>Comments</h1><div>${all(titled)}</div>`));
  expect(homesOf(read)).toEqual(BY_ARTICLE);
  expect(read.findings.discussions.flatMap(({ posts }) => posts.map(({ parent }) => parent))).toEqual(
    SAID.map(() => null),
  );
  expect(read.findings.leads.map(({ url }) => url)).toContain(ORIGIN + ARTICLES[1][0]);
  expect(read.findings.observations.talk).toMatchObject({ layout: null, posts: [] });
});

test('so do those whose article is named under their words', async () => {
  const footed = ({ name, text, id, time, profile, at }) => {
    const [path, title] = ARTICLES[at % 2];
    return `<div class="comment" id="c${id}"><p><a class="user" href="${profile}">${name}</a> <a href="${path}#c${id}">${time}</a></p>
      <div class="text">${text}</div><div class="path"><a href="${path}">${title}</a></div></div>`;
  };
  const read = await talkIn(`${ORIGIN}/comments`, framed('Comments', `<h1>Comments</h1><div>${all(footed)}</div>`));
  expect(homesOf(read)).toEqual(BY_ARTICLE);
});

test('a member’s own comments are not written on her wall', async () => {
  const [{ name }] = SAID;
  const own = all((one) => titled({ ...one, name, profile: '/users/11' }));
  const facts = '<dl><dt>Location</dt><dd>Volos</dd><dt>Age</dt><dd>34</dd><dt>Joined</dt><dd>May 2015</dd></dl>';
  const page = framed(`Profile of ${name}`, `<h1>${name}</h1>${facts}<h2>Comments</h2><div>${own}</div>`);
  const read = await talkIn(`${ORIGIN}/users/11`, page);
  expect(read.findings.owner).toBe(`${ORIGIN}/users/11`);
  expect(homesOf(read)).toEqual(BY_ARTICLE);
});

test('a thread whose posts link to files and other threads is still one', async () => {
  const linked = (one) =>
    forumPost({
      ...one,
      text: `<a href="/forum/viewtopic.php?t=${70 + one.at}">${one.text}</a> See there.`,
      head: one.at % 2 ? `<a href="/files/${one.at}/route.pdf">A map of route ${one.at}</a>` : '',
    });
  expect(await talkIn(THREAD, thread(all(linked)))).toMatchObject({ names: NAMES, opener: NAMES[0], key: THREAD });
});

const item = ({ name, profile, id, time }, words) => `<li class="post" id="item-${id}">
  <a class="author" href="${profile}">${name}</a><div class="content">${words}</div><a href="#item-${id}">${time}</a> <a href="/reply/${id}">Reply</a></li>`;

test('news of a friendship is no post, and mentions nobody', async () => {
  const [one, other] = SAID;
  const news = `<a href="${one.profile}">${one.name}</a> is now a friend of <a href="${other.profile}">${other.name}</a>`;
  const items = all((said) => item(said, said.text)) + item({ ...one, id: 777 }, news);
  const read = await talkIn(`${ORIGIN}/activity`, framed('Activity', `<ul>${items}</ul>`));
  expect([read.names, read.addressed]).toEqual([NAMES, []]);
});

test('nobody opens a later page of a stream', async () => {
  const [first, ...others] = SAID;
  const lead = `<div class="entry"><h3>By <a class="author" href="${first.profile}">${first.name}</a> on ${first.time}</h3><p>${first.text} ${first.text}</p></div>`;
  const page = framed('Activity', `${lead}<ul>${others.map((said) => item(said, said.text)).join('')}</ul>`);
  expect(await talkIn(`${ORIGIN}/activity?offset=40`, page)).toMatchObject({ names: NAMES, opener: null });
});
