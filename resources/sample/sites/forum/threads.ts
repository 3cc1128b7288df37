// Threads, laid out after phpBB: pages of ten posts, a link to the newest post, and a print view with no links.

import { ORIGINS } from '../../community/addresses.ts';
import type { SampleAccount, SampleDiscussion, SamplePost } from '../../community/model.ts';
import { nth } from '../../community/random.ts';
import { MENTION } from '../../community/talk.ts';
import { SIGNATURES } from '../../prose/threads.ts';
import { avatar } from '../../web/avatar.ts';
import { shortTime } from '../../web/dates.ts';
import { type Content, each, link, paged } from '../../web/markup.ts';
import type { Route } from '../../web/reply.ts';
import { forumRoute, joined, memberLink, pagination, postCount, profilePath } from './parts.ts';

const POSTS_A_PAGE = 10;
const GUEST = 'Επισκέπτης';

interface ForumTopic extends SampleDiscussion {
  id: number;
  pages: SamplePost[][];
}

const isMember = (author: SamplePost['author']): author is SampleAccount =>
  typeof author === 'object' && author !== null;
const nameOf = ({ author }: SamplePost) => (isMember(author) ? author.person.name : (author ?? GUEST));
const username = (post: SamplePost) =>
  isMember(post.author) ? memberLink(post.author) : `<span class="username">${nameOf(post)}</span>`;
const pagePath = ({ id }: ForumTopic, page: number) =>
  `/viewtopic.php?t=${id}${page > 0 ? `&start=${page * POSTS_A_PAGE}` : ''}`;
const printPath = (topic: ForumTopic, page: number) => `${pagePath(topic, page)}&view=print`;
const newestPath = ({ posts }: ForumTopic) => `/viewtopic.php?p=${posts.at(-1)?.id}`;
const subjectOf = ({ title, posts }: ForumTopic, post: SamplePost) => (post === posts[0] ? title : `Re: ${title}`);

function postPath(topic: ForumTopic, post: SamplePost): string {
  const page = topic.pages.findIndex((posts) => posts.includes(post));
  return `${pagePath(topic, page)}#p${post.id}`;
}

/** A quotation brings the quotation in it along, as pressing "Quote" does. */
function wordsOf({ text, quoted, mentioned }: SamplePost): string {
  const unmentioned = [...mentioned];
  const own = text.replace(MENTION, () => {
    const member = nth(unmentioned.splice(0, 1), 0);
    return link(profilePath(member), `@${member.person.name}`, 'class="mention"');
  });
  if (!quoted) return own;
  const source = isMember(quoted.author) ? memberLink(quoted.author) : nameOf(quoted);
  return `<blockquote><div><cite>${source} έγραψε:</cite>${wordsOf(quoted)}</div></blockquote>${own}`;
}

function authorBox(post: SamplePost): string {
  const { author } = post;
  if (!isMember(author)) return `<dt>${username(post)}</dt>${author ? `<dd>${GUEST}</dd>` : ''}`;
  return `<dt><div>${avatar(author, 48)}</div>${username(post)}</dt>
<dd><strong>Δημοσιεύσεις:</strong> ${postCount(author)}</dd><dd><strong>Εγγραφή:</strong> ${joined(author)}</dd>
<dd><strong>Τοποθεσία:</strong> ${author.person.town}</dd>`;
}

function postBox(topic: ForumTopic, post: SamplePost): string {
  const { id, author, time, parent } = post;
  const signature = isMember(author) && SIGNATURES[author.number];
  const inReplyTo = parent && link(postPath(topic, parent), `#${topic.posts.indexOf(parent) + 1}`);
  return `<div id="p${id}" class="post"><dl class="postprofile">${authorBox(post)}</dl>
<div class="postbody"><h3>${link(postPath(topic, post), subjectOf(topic, post))}</h3>
<p class="author">#${topic.posts.indexOf(post) + 1} από <strong>${username(post)}</strong> » ${shortTime(time)}
${inReplyTo ? `<span class="parent">Σε απάντηση στο ${inReplyTo}</span>` : ''}</p>
<div class="content">${wordsOf(post)}</div>
${signature ? `<div class="signature">${signature}</div>` : ''}</div></div>`;
}

function threadPage(topic: ForumTopic, page: number): Content {
  const { title, pages, posts } = topic;
  const pager = pagination(pages.length, page, (index) => pagePath(topic, index));
  return {
    title: page > 0 ? `${title} - Σελίδα ${page + 1}` : title,
    head: `<link rel="canonical" href="${ORIGINS.forum}${pagePath(topic, page).replace('&', '&amp;')}">`,
    main: `<h1>${link(pagePath(topic, 0), title)}</h1>
<p class="muted">${posts.length} δημοσιεύσεις • ${link(printPath(topic, page), 'Προβολή εκτύπωσης')}</p>
${pager}${each(nth(pages, page), (post) => postBox(topic, post))}${pager}`,
  };
}

function printView(topic: ForumTopic, page: number): Content {
  const printed = (post: SamplePost) => `<div class="printed"><h3>${subjectOf(topic, post)}</h3>
<div class="date">Δημοσιεύτηκε: <strong>${shortTime(post.time)}</strong></div>
<div class="author">από <strong>${nameOf(post)}</strong></div>
<div class="content">${wordsOf(post)}</div></div><hr>`;
  const address = ORIGINS.forum + pagePath(topic, 0);
  return {
    title: topic.title,
    head: '<meta name="robots" content="noindex">',
    main: `<h1>${topic.title}</h1><p>${link(address, address)}</p>${each(nth(topic.pages, page), printed)}`,
  };
}

function board(topics: ForumTopic[]): Content {
  const row = (topic: ForumTopic) => {
    const last = nth(topic.posts, topic.posts.length - 1);
    return `<tr><td>${link(pagePath(topic, 0), topic.title)}<br>
<span class="muted">από ${memberLink(topic.opener)} » ${shortTime(topic.time)}</span></td>
<td>${topic.posts.length - 1}</td><td>${topic.posts.length * 37}</td>
<td class="muted">από ${username(last)} ${link(`${newestPath(topic)}#p${last.id}`, '»')}<br>${shortTime(last.time)}</td></tr>`;
  };
  return {
    title: 'Αρχική',
    main: `<h1>Συζητήσεις</h1>
<table><thead><tr><th>Θέμα</th><th>Απαντήσεις</th><th>Προβολές</th><th>Τελευταία δημοσίευση</th></tr></thead>
<tbody>${each(topics, row)}</tbody></table>
<p>Στον σύλλογο γράφουμε με το όνομά μας. Πριν από κάθε ανάβαση δείτε ${link(`${ORIGINS.weather}/`, 'τον καιρό')}.</p>`,
  };
}

export function threadRoutes(threads: SampleDiscussion[]): Route[] {
  const topics = threads.map((thread, index) => ({
    ...thread,
    id: index + 101,
    pages: paged(thread.posts, POSTS_A_PAGE),
  }));
  return [
    ...['/', '/index.php'].map((path) => forumRoute(path, () => board(topics))),
    ...topics.flatMap((topic) => [
      forumRoute(newestPath(topic), () => threadPage(topic, topic.pages.length - 1)),
      ...topic.pages.flatMap((_, page) => [
        forumRoute(pagePath(topic, page), () => threadPage(topic, page)),
        forumRoute(printPath(topic, page), () => printView(topic, page)),
      ]),
    ]),
  ];
}
