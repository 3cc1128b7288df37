// Links its pages as WordPress does: a reply link on each comment, and each article under its tags, day and pictures.

import { each, link, paged } from '../../../resources/sample/web/markup.ts';
import type { Community, InventedPost, InventedThread } from './community.ts';
import { links, Site, time } from './site.ts';

const A_PAGE = 5;

const dayPath = ({ posts }: InventedThread) => `/${posts[0].date.toISOString().slice(0, 10).replaceAll('-', '/')}/`;
const articlePath = (thread: InventedThread) => `${dayPath(thread)}${thread.slug}/`;
const replyPath = (thread: InventedThread, { id }: InventedPost) => `${articlePath(thread)}?replytocom=${id}`;
const tagPaths = ({ slug }: InventedThread) => slug.split('-').map((word) => `/tag/${word}/`);

function comments(thread: InventedThread, parent: InventedPost | null): string {
  const [article, ...all] = thread.posts;
  const own = all.filter((post) => (post.parent === article ? null : post.parent) === parent);
  const comment = (post: InventedPost) => `<li class="comment" id="comment-${post.id}"><article class="comment-body">
<div class="comment-author"><b class="fn">${post.author.name}</b> says:</div>
<div class="comment-metadata">${link(`${articlePath(thread)}#comment-${post.id}`, time(post.date))}</div>
<div class="comment-content"><p>${post.text}</p></div>${link(replyPath(thread, post), 'Reply')}</article>
${comments(thread, post)}</li>`;
  return own.length > 0 ? `<ol class="${parent ? 'children' : 'comment-list'}">${each(own, comment)}</ol>` : '';
}

function addArchive(site: Site, path: string, threads: InventedThread[]): void {
  const pages = paged(threads, A_PAGE);
  const pathOf = (page: number) => (page ? `${path}page/${page + 1}/` : path);
  const excerpt = (thread: InventedThread) =>
    `<section><h2>${link(articlePath(thread), thread.title)}</h2><p>${thread.posts[0].text}</p></section>`;
  for (const [page, shown] of pages.entries()) {
    const older = page + 1 < pages.length ? link(pathOf(page + 1), 'Older posts') : '';
    site.add(path === '/' ? 'needed' : 'clutter', pathOf(page), 'Articles', each(shown, excerpt) + older);
  }
}

function addArticle(site: Site, thread: InventedThread): void {
  const path = articlePath(thread);
  const [{ author, date, text }, ...replies] = thread.posts;
  const extras = { Picture: `${path}img_${thread.id}/`, Email: `${path}?share=email`, Print: `${path}print/` };
  const main = `<article class="post"><p class="byline">${link(dayPath(thread), time(date))} by
<span class="author">${author.name}</span></p><div class="entry-content"><p>${text}</p></div>${links(extras)}
${each(tagPaths(thread), (tag) => link(tag, tag.slice(5, -1), 'rel="tag"'))}</article>
<div id="comments"><h2>${replies.length} comments</h2>${comments(thread, null)}</div>`;
  site.add('discussion', path, thread.title, main);
  for (const post of replies) site.add('clutter', replyPath(thread, post), thread.title, main);
  site.add('clutter', extras.Picture, `Picture ${thread.id}`, link(path, thread.title));
  site.add('clutter', extras.Print, thread.title, `<p>${text}</p>`);
  site.redirect(extras.Email, path);
  addArchive(site, dayPath(thread), [thread]);
}

export function blog({ threads }: Community): Site {
  const site = new Site({ Home: '/', 'Log in': '/wp-login.php' });
  site.login('/wp-login.php');
  addArchive(site, '/', threads.toReversed());
  for (const thread of threads) addArticle(site, thread);
  for (const tag of new Set(threads.flatMap(tagPaths))) {
    const tagged = threads.filter((thread) => tagPaths(thread).includes(tag));
    addArchive(site, tag, tagged.toReversed());
  }
  return site;
}
