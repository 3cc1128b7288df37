// Links its pages as phpBB does: every post has an address that shows its whole page again.

import { each, link, paged } from '../../../resources/sample/web/markup.ts';
import {
  BOARDS,
  type Community,
  type InventedMember,
  type InventedPost,
  type InventedThread,
  lastPostOf,
  postsBy,
} from './community.ts';
import { details, links, pager, Site, time } from './site.ts';

const A_PAGE = 10;

const start = (page: number) => (page ? `&start=${page * A_PAGE}` : '');
const boardPath = (board: number, page = 0) => `/viewforum.php?f=${board + 1}${start(page)}`;
const threadPath = ({ id }: InventedThread, page = 0) => `/viewtopic.php?t=${id}${start(page)}`;
const postPath = ({ id }: InventedPost) => `/viewtopic.php?p=${id}`;
const quotePath = ({ id }: InventedPost) => `/posting.php?mode=quote&p=${id}`;
const memberPath = ({ id }: InventedMember) => `/memberlist.php?mode=viewprofile&u=${id}`;
const monthPath = (year: number, month: number) => `/calendar.php?month=${month}&year=${year}`;
const memberLink = (member: InventedMember) => link(memberPath(member), member.name, 'class="username"');

function words({ parent, text }: InventedPost): string {
  const quotation = parent && `<blockquote><cite>${parent.author.name} wrote:</cite>${parent.text}</blockquote>`;
  return `<div class="content">${quotation ?? ''}${text}</div>`;
}

function fullPost(post: InventedPost): string {
  return `<div class="post" id="p${post.id}"><dl class="postprofile"><dt>${memberLink(post.author)}</dt></dl>
<div class="postbody"><p class="author">${link(`${postPath(post)}#p${post.id}`, 'Post')} ${time(post.date)}</p>
${link(quotePath(post), 'Quote')}${words(post)}</div></div>`;
}

function printedPost(post: InventedPost): string {
  return `<div class="post"><div class="date">Posted: ${time(post.date)}</div>
<div class="author">by <strong>${post.author.name}</strong></div>${words(post)}</div>`;
}

function addThread(site: Site, thread: InventedThread): void {
  const pages = paged(thread.posts, A_PAGE);
  const replyPath = `/posting.php?mode=reply&t=${thread.id}`;
  site.login(replyPath);
  for (const [page, posts] of pages.entries()) {
    const path = threadPath(thread, page);
    const tools = links({ [thread.title]: threadPath(thread), 'Post Reply': replyPath, Print: `${path}&view=print` });
    const main = tools + each(posts, fullPost) + pager(pages.length, (other) => threadPath(thread, other));
    site.add('discussion', path, thread.title, main);
    site.add('clutter', `${path}&view=print`, thread.title, each(posts, printedPost));
    for (const post of posts) {
      site.add('clutter', postPath(post), thread.title, main);
      site.login(quotePath(post));
    }
  }
}

function threadRow(thread: InventedThread): string {
  const last = link(postPath(lastPostOf(thread)), 'Last post');
  return `<li>${link(threadPath(thread), thread.title)} by ${memberLink(thread.posts[0].author)} ${last}</li>`;
}

export function queryForum(community: Community): Site {
  const site = new Site({ Home: '/', Calendar: monthPath(2020, 1), Login: '/ucp.php?mode=login' });
  site.login('/ucp.php?mode=login');
  site.calendar(monthPath);
  site.add(
    'needed',
    '/',
    'Board index',
    each(BOARDS, (name, board) => link(boardPath(board), name)),
  );
  for (const [board, name] of BOARDS.entries()) {
    const own = community.threads.filter((thread) => thread.board === board);
    const pages = paged(own, A_PAGE);
    for (const [page, threads] of pages.entries()) {
      const main = `<ul>${each(threads, threadRow)}</ul>${pager(pages.length, (other) => boardPath(board, other))}`;
      site.add('needed', boardPath(board, page), name, main);
    }
  }
  for (const thread of community.threads) addThread(site, thread);
  for (const member of community.members) {
    const searchPath = `/search.php?author_id=${member.id}&sr=posts`;
    site.add('needed', memberPath(member), member.name, details(member) + link(searchPath, 'Search user’s posts'));
    const hits = each(postsBy(community, member), ([post, { title }]) => `<p>${link(postPath(post), title)}</p>`);
    site.add('clutter', searchPath, 'Search', hits);
  }
  return site;
}
