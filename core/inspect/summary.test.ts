import { expect, test } from 'vitest';
import { all, forumPost, NAMES, TEXTS, THREAD, talkIn, thread } from '../extract/discussion/posts/testing/threads.ts';
import { summarise } from './summary.ts';

test('one page alone makes no person of an @name', async () => {
  const { findings } = await talkIn(THREAD, thread(all(forumPost, { 2: { text: `@aikom, @jnovik: ${TEXTS[2]}` } })));
  const { people, ties } = summarise(THREAD, { findings, explanation: null }, []);
  expect(people.map(({ name }) => name)).toEqual(NAMES);
  expect(ties.filter(({ kind }) => kind === 'mention')).toHaveLength(1);
});
