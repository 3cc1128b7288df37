// Links its pages as XenForo does: titles in paths, redirects for posts, and tabs on profiles, most of them empty.

import { each, link, paged } from '../../../resources/sample/web/markup.ts';
import {
  BOARDS,
  type Community,
  type InventedMember,
  type InventedPost,
  type InventedThread,
  postsBy,
} from './community.ts';
import { details, links, pager, Site, time } from './site.ts';

const A_PAGE = 10;
const ORDERS = ['title', 'reply_count', 'post_date'];

const pageStep = (page: number) => (page ? `page-${page + 1}` : '');
const boardPath = (name: string, page = 0) =>
  `/forums/${name.toLowerCase()}.${BOARDS.indexOf(name) + 1}/${pageStep(page)}`;
const threadPath = ({ slug, id }: InventedThread, page = 0) => `/threads/${slug}.${id}/${pageStep(page)}`;
const postPath = (thread: InventedThread, { id }: InventedPost) => `${threadPath(thread)}post-${id}`;
const quotePath = (thread: InventedThread, { id }: InventedPost) => `${threadPath(thread)}reply?quote=${id}`;
const memberPath = ({ slug, id }: InventedMember) => `/members/${slug}.${id}/`;
const memberLink = (member: InventedMember) => link(memberPath(member), member.name, 'class="username"');

function message(thread: InventedThread, post: InventedPost): string {
  const { id, author, parent, date, text } = post;
  const source = parent && link(`/goto/post?id=${parent.id}`, `${parent.author.name} said:`);
  return `<article class="message" id="post-${id}"><h4 class="message-name">${memberLink(author)}</h4>
<header>${link(postPath(thread, post), time(date))}</header>
<div class="message-body">${parent ? `<blockquote><div>${source}</div>${parent.text}</blockquote>` : ''}${text}</div>
<footer>${link(quotePath(thread, post), 'Reply')}</footer></article>`;
}

function addThread(site: Site, thread: InventedThread): void {
  const pages = paged(thread.posts, A_PAGE);
  site.redirect(`${threadPath(thread)}latest`, threadPath(thread, pages.length - 1));
  for (const [page, posts] of pages.entries()) {
    const path = threadPath(thread, page);
    const others = pager(pages.length, (other) => threadPath(thread, other));
    site.add('discussion', path, thread.title, each(posts, (post) => message(thread, post)) + others);
    for (const post of posts) {
      for (const from of [postPath(thread, post), `/goto/post?id=${post.id}`]) site.redirect(from, path);
      site.login(quotePath(thread, post));
    }
  }
}

function addBoard(site: Site, name: string, threads: InventedThread[]): void {
  const row = (thread: InventedThread) =>
    `<li>${links({ [thread.title]: threadPath(thread), Latest: `${threadPath(thread)}latest` })}</li>`;
  const orders = each(ORDERS, (order) => link(`${boardPath(name)}?order=${order}`, order));
  for (const query of ['', ...ORDERS.map((order) => `?order=${order}`)]) {
    const pages = paged(query ? threads.toReversed() : threads, A_PAGE);
    const pathOf = (page: number) => boardPath(name, page) + query;
    for (const [page, shown] of pages.entries()) {
      const main = `${orders}<ul>${each(shown, row)}</ul>${pager(pages.length, pathOf)}`;
      site.add(query ? 'clutter' : 'needed', pathOf(page), name, main);
    }
  }
}

function addMember(site: Site, community: Community, member: InventedMember): void {
  const path = memberPath(member);
  const tabs = links({ Postings: `${path}recent-content`, Following: `${path}following`, Trophies: `${path}trophies` });
  site.add('needed', path, member.name, tabs + details(member));
  const followed = each(
    member.friends,
    (friend) => `<li class="member"><img src="/avatars/${friend.id}.jpg" alt=""> ${memberLink(friend)}</li>`,
  );
  // Only asking tells which of these lists are empty.
  site.add('needed', `${path}following`, member.name, `${tabs}<h2>Following</h2><ul>${followed}</ul>`);
  site.add('clutter', `${path}trophies`, member.name, `${tabs}<p>No trophies yet</p>`);
  const postings = each(
    postsBy(community, member),
    ([post, thread]) => `<li>${link(postPath(thread, post), thread.title)}<p>${post.text}</p></li>`,
  );
  site.add('clutter', `${path}recent-content`, member.name, `${tabs}<ul>${postings}</ul>`);
}

export function pathForum(community: Community): Site {
  const site = new Site({ Forums: '/', 'Log in': '/login/' });
  site.login('/login/');
  site.add(
    'needed',
    '/',
    'Forums',
    each(BOARDS, (name) => link(boardPath(name), name)),
  );
  for (const [at, name] of BOARDS.entries()) {
    const own = community.threads.filter(({ board }) => board === at);
    addBoard(site, name, own);
  }
  for (const thread of community.threads) addThread(site, thread);
  for (const member of community.members) addMember(site, community, member);
  return site;
}
