// An article with nested comments, laid out after WordPress. A commenter's name leads to their own blog.

import { profileOf } from '../community/addresses.ts';
import type { SampleDiscussion, SamplePost } from '../community/model.ts';
import { slugOf } from '../community/names.ts';
import { longDay } from '../web/dates.ts';
import { type Content, each, link } from '../web/markup.ts';

export function articlePath({ time, title }: SampleDiscussion): string {
  return `/${time.slice(0, 7).replace('-', '/')}/${slugOf(title)}/`;
}

function authorOf({ author }: SamplePost): string {
  if (typeof author !== 'object' || author === null) return author ?? 'Ανώνυμος';
  return link(profileOf(author), author.person.name, 'class="url" rel="ugc external nofollow"');
}

function comments(article: SampleDiscussion, parent: SamplePost | null): string {
  const comment = (post: SamplePost) => {
    const when = `<time datetime="${post.time.replace(' ', 'T')}">${longDay(post.time)} στις ${post.time.slice(-5)}</time>`;
    return `<li id="comment-${post.id}" class="comment"><article class="comment-body">
<div class="comment-meta"><div class="comment-author vcard"><b class="fn">${authorOf(post)}</b> <span class="says">λέει:</span></div>
<div class="comment-metadata">${link(`${articlePath(article)}#comment-${post.id}`, when)}</div></div>
<div class="comment-content"><p>${post.text}</p></div>
<div class="reply">${link('#respond', 'Απάντηση', 'rel="nofollow"')}</div></article>${comments(article, post)}</li>`;
  };
  const posts = article.posts.filter((post) => post.parent === parent);
  return posts.length > 0 ? `<ol class="${parent ? 'children' : 'comment-list'}">${each(posts, comment)}</ol>` : '';
}

export function articleWithComments(article: SampleDiscussion, text: string): Content {
  const { title, time, opener, posts } = article;
  return {
    title,
    main: `<article class="box"><h1>${title}</h1>
<p class="muted">Δημοσιεύτηκε στις ${longDay(time)} από ${link(profileOf(opener), opener.person.name, 'rel="author"')}</p>
<p>${text}</p></article>
<section id="comments" class="box"><h2>${posts.length} σχόλια</h2>${comments(article, null)}
<p id="respond" class="muted">Τα σχόλια έχουν κλείσει.</p></section>`,
  };
}
