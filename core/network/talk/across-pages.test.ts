import { expect, test } from 'vitest';
import { all, forumPost, talkIn as read, TEXTS, thread } from '../../extract/discussion/posts/testing/threads.ts';
import { graphOf } from '../testing/projects.ts';
import { FORUM, talkIn } from '../testing/talk.ts';

/** Each thread is the four invented posts, with its own changes. */
async function graphOfThreads(...threads) {
  const pages = threads.map(async (changes, at) => {
    const url = `${FORUM}/forum/viewtopic.php?t=${41 + at}`;
    const { accounts, discussions } = (await read(url, thread(all(forumPost, changes)))).findings;
    return { url, accounts, discussions };
  });
  return graphOf(await Promise.all(pages));
}

test('a plain @name reaches somebody who posts on another page, and makes nobody', async () => {
  const graph = await graphOfThreads(
    { 2: { text: `@aikom and @hillnews: ${TEXTS[2]}` } },
    { 3: { name: 'AikoM', profile: '/forum/member.php?u=77' } },
  );
  expect(talkIn(graph).filter((tie) => tie.includes('mention'))).toEqual(['Ines Prado mention AikoM 1']);
  expect(graph.people).toHaveLength(5);
});

test('authors who are shown as mail addresses are one person for each address', async () => {
  const [one, other] = ['john@post.example', 'john@hill.example'].map((name) => ({ name, profile: null }));
  const { people } = await graphOfThreads({ 1: one, 2: other }, { 3: one });
  expect(people.filter(({ label }) => label === 'john')).toHaveLength(2);
});
