// Parts for invented threads, and a short form of what is read on one.

import { firstValue } from '../../../../model/pages/claims.ts';
import { extract } from '../../../extract.ts';
import { framed } from '../../../social/testing/page.ts';

export const ORIGIN = 'https://site.example';
export const THREAD = `${ORIGIN}/forum/viewtopic.php?t=41`;
export const ARTICLE = `${ORIGIN}/2021/03/the-old-road/`;

export const SAID = [
  ['Eleni Marou', 'Has anybody walked the old road to the saddle since the rains? I hear that the bridge is gone.'],
  ['talder88', 'The bridge stands, but the path beyond it has slipped, so take the mule track on the left.'],
  ['Ines Prado', 'We went up on that side with two children and a dog, and were back well before dark.'],
  ['jnovik', 'Carry more water than you think, because the spring below the chapel has run dry again.'],
].map(([name, text], at) => ({
  name,
  text,
  at,
  id: 501 + at,
  profile: `/forum/member.php?u=${11 + at}`,
  day: `2021-03-${14 + at}`,
  time: `${14 + at} March 2021, 10:${20 + at}`,
}));

export const NAMES = SAID.map(({ name }) => name);
export const TEXTS = SAID.map(({ text }) => text);

/** The markup of the four posts. `changes` holds, by index, what one of them has otherwise. */
export const all = (draw, changes = {}) => SAID.map((one) => draw({ ...one, ...changes[one.at] })).join('\n');

export const forumPost = ({ name, text, id, profile, time, at, head = '', foot = '' }) => `
<div class="post row${at % 2}" id="p${id}">
  <dl class="who"><dt>${profile ? `<a href="${profile}">${name}</a>` : `<span>${name}</span>`}</dt>
    <dd class="rank">${at % 2 ? 'Old hand' : 'Newcomer'}</dd><dd><b>Joined:</b> ${9 - at} May 2015, 08:00</dd></dl>
  <div class="right"><p class="when"><a href="#p${id}">${time}</a> ${head}</p>
    <div class="content">${text}</div>${foot}<a href="/forum/posting.php?quote=${id}">Quote</a></div>
</div>`;

export const comment = ({ name, text, id, time, home = '', replies = '', kind = 'comment' }) => `
<li class="${kind}" id="comment-${id}">
  <div class="comment-author vcard"><cite class="fn">${home ? `<a class="url" href="${home}">${name}</a>` : name}</cite> says:</div>
  <div class="comment-meta"><a href="#comment-${id}">${time}</a></div>
  <p>${text}</p>${replies && `<ul class="children">${replies}</ul>`}
</li>`;

export const thread = (posts, head = '') => framed('The old road', `<h1>The old road</h1><div>${posts}</div>`, head);

export const STORY =
  '<p>The road climbs past the last houses, and from the saddle the whole bay lies open to the south, as it did before the quarry came.</p>'.repeat(
    5,
  );

export const article = (comments, byline = 'by <a href="/author/omar/">Omar Sayed</a>', head = '') =>
  framed(
    'The old road',
    `<div class="entry"><h1>The old road</h1><small>12 March 2021 ${byline}</small>${STORY}</div>
    <h3>Comments</h3><ol class="commentlist">${comments}</ol>`,
    head,
  );

export async function talkIn(url, markup, options = {}) {
  const source = { url, contentType: 'text/html; charset=utf-8', body: Buffer.from(markup) };
  const findings = await extract(source, { capturedAt: Date.UTC(2021, 2, 20, 12), ...options });
  const nameOf = (key) => {
    const account = findings.accounts.find((one) => one.key === key);
    return account ? (firstValue(account, 'name') ?? firstValue(account, 'nickname')) : null;
  };
  const [discussion] = findings.discussions;
  const posts = discussion?.posts ?? [];
  return {
    findings,
    posts,
    key: discussion?.key,
    opener: nameOf(discussion?.opener),
    names: posts.map(({ author }) => nameOf(author)),
    texts: posts.map(({ text }) => text),
    days: posts.map(({ date }) => date?.slice(0, 10)),
    parents: posts.map(({ parent }) => parent),
    addressed: posts.flatMap(({ addressees }) => addressees.map(({ kind, account }) => `${kind} ${nameOf(account)}`)),
  };
}
