/** The markup of a thread's posts, with the furniture that forum software puts round each. */
import { anchor, type BenchLink } from './markup.ts';

export interface BenchPost {
  id: number;
  author: BenchLink;
  atMs: number;
  words: string;
  quoted: { author: BenchLink; words: string } | null;
  mentioned: BenchLink | null;
}

const WORDS = {
  el: { rank: 'Μέλος', posts: 'Μηνύματα', joined: 'Εγγραφή', wrote: 'έγραψε', actions: ['Παράθεση', 'Αναφορά'] },
  en: { rank: 'Member', posts: 'Messages', joined: 'Joined', wrote: 'wrote', actions: ['Quote', 'Report'] },
};

/** Day first and with no `<time>`, so that the site's order of day and month has to be learned. */
function writtenTime(atMs: number): string {
  return new Date(atMs).toISOString().replace(/(\d+)-(\d+)-(\d+)T(\d+:\d+).*/, '$3/$2/$1, $4');
}

function post(language: 'el' | 'en', { id, author, atMs, words, quoted, mentioned }: BenchPost): string {
  const { rank, posts, joined, wrote, actions } = WORDS[language];
  const quotation =
    quoted &&
    `<blockquote class="quote"><div class="quote-title">${anchor(quoted.author)} ${wrote}:</div><div class="quote-content">${quoted.words}</div></blockquote>`;
  const action = (name: string) =>
    `<li class="action"><button type="button" class="button button-plain"><i class="icon" aria-hidden="true"></i><span>${name}</span></button></li>`;
  return `<div class="message" id="post-${id}"><div class="message-inner">
  <div class="message-cell message-user"><div class="avatar-wrapper"><img class="avatar" src="/avatars/${author.href.length}.jpg" alt="" width="96" height="96" loading="lazy"></div>
    <div class="user-details"><h4 class="user-name">${anchor(author)}</h4><span class="user-rank">${rank}</span></div>
    <div class="user-extras"><dl class="pairs"><dt>${joined}</dt><dd>${2005 + (author.text.length % 9)}</dd></dl>
    <dl class="pairs"><dt>${posts}</dt><dd>${37 * author.href.length}</dd></dl></div></div>
  <div class="message-cell message-main"><div class="message-attribution"><ul class="attribution-main"><li><span class="date">${writtenTime(atMs)}</span></li></ul>
    <ul class="attribution-opposite"><li><a href="#post-${id}" rel="nofollow">#${id}</a></li></ul></div>
    <div class="message-content"><div class="message-body">${quotation ?? ''}${mentioned ? `${anchor({ ...mentioned, text: `@${mentioned.text}` })} ` : ''}${words}</div></div>
    <div class="message-footer"><ul class="action-bar">${actions.map(action).join('')}</ul></div></div>
</div></div>`;
}

/** `pages` are the thread's, and `current` is this one's place among them. */
export function thread(language: 'el' | 'en', posts: BenchPost[], pages: string[], current: number): string {
  const numbers = pages.map((href, at) => (at === current ? `<b>${at + 1}</b>` : anchor({ href, text: `${at + 1}` })));
  return `<div class="page-numbers">${numbers.join(' ')}</div>
<div class="messages">${posts.map((one) => post(language, one)).join('\n')}</div>`;
}
