import { expect, test } from 'vitest';
import { all, forumPost, TEXTS, THREAD, thread } from '../extract/discussion/posts/testing/threads.ts';
import { tryLessons } from './lesson-changes.ts';

test('a preview counts no tie to an @name of nobody on the page', async () => {
  const body = Buffer.from(thread(all(forumPost, { 2: { text: `@aikom, @jnovik: ${TEXTS[2]}` } })));
  const { after } = await tryLessons(
    { source: { url: THREAD, contentType: 'text/html', body }, lessons: [] },
    () => [],
  );
  expect(after.ties.filter((tie) => tie.endsWith('mention'))).toHaveLength(1);
});
