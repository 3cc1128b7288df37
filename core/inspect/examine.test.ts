import { expect, test } from 'vitest';
import { all, forumPost, NAMES, TEXTS, THREAD, thread } from '../extract/discussion/posts/testing/threads.ts';
import { nameOf } from '../extract/join.ts';
import { examine } from './examine.ts';

test('an @name of nobody on the page is not counted among its people', async () => {
  const body = Buffer.from(thread(all(forumPost, { 2: { text: `@hillnews: ${TEXTS[2]}` } })));
  const { accounts, handles } = await examine({ source: { url: THREAD, contentType: 'text/html', body } }, () => []);
  expect([accounts.map(nameOf), handles.map(nameOf)]).toEqual([NAMES, ['hillnews']]);
});
