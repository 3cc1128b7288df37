import { COMMENTS } from '../prose/comments.ts';
import { POSTS } from '../prose/posts.ts';
import { type ScriptLine, THREADS } from '../prose/threads.ts';
import { accountsOn, type SampleAccount, type SampleDiscussion, type SamplePost } from './model.ts';
import { nth } from './random.ts';

export const MENTION = /\{(\d+)\}/g;

function postsOf(lines: ScriptLine[], members: SampleAccount[], firstId: number): SamplePost[] {
  const posts: SamplePost[] = [];
  const earlier = (number?: number) => (number === undefined ? null : nth(posts, number - 1));
  for (const [speaker, time, text, refers] of lines) {
    posts.push({
      id: firstId + posts.length,
      author: typeof speaker === 'number' ? nth(members, speaker) : speaker,
      time,
      text,
      parent: earlier(refers?.repliesTo),
      quoted: earlier(refers?.quotes),
      mentioned: [...text.matchAll(MENTION)].map(([, number]) => nth(members, Number(number))),
    });
  }
  return posts;
}

/** It draws nothing at random, so a change to the talk changes no name. */
export function inventTalk(accounts: SampleAccount[]): SampleDiscussion[] {
  const hikers = accountsOn({ accounts }, 'hikers');
  const beekeepers = accountsOn({ accounts }, 'beekeepers');
  const threads = THREADS.map(({ title, lines }, index): SampleDiscussion => {
    const [speaker, time] = nth(lines, 0);
    return { title, time, opener: nth(hikers, Number(speaker)), posts: postsOf(lines, hikers, 1001 + 100 * index) };
  });
  const articles = COMMENTS.map(({ blogger, published, lines }): SampleDiscussion => {
    const [title] = nth(POSTS.el, blogger);
    return { title, time: published, opener: nth(beekeepers, blogger), posts: postsOf(lines, beekeepers, 41) };
  });
  return [...threads, ...articles];
}
