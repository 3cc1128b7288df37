import { expect, test } from 'vitest';
import { account, profile } from '../testing/claims.ts';
import { graphOf } from '../testing/projects.ts';

const A = 'https://a.example/u/anna';
const NEXT = `${A}?page=2`;
const anna = account(A, { name: 'Άννα' });
const list = (more) => [{ account: A, relation: 'friends', total: null, next: null, hidden: false, ...more }];
const firstPage = profile(anna, { friends: ['https://z.example/1'], lists: list({ total: 2, next: NEXT }) });
const mention = profile(account('https://z.example/1'), { friends: [A] });

test.each([
  ['complete', 2, [firstPage, profile(anna, { url: NEXT, friends: ['https://z.example/2'], lists: list() })]],
  ['cut-short', 1, [firstPage]],
  ['hidden', 0, [profile(anna, { lists: list({ total: 9, hidden: true }) })]],
  ['refused', 0, [profile(anna, { lists: list({ next: NEXT }) }), { url: NEXT, failure: 'refused' }]],
  ['gone', 0, [mention, { url: A, failure: 'gone' }]],
  ['opted-out', 0, [profile({ ...anna, optedOut: true })]],
])('a list is %s', async (state, seen, pages) => {
  expect((await graphOf(pages)).people[0].coverage).toMatchObject([{ account: A, relation: 'friends', state, seen }]);
});

const uncounted = profile(anna, { friends: ['https://z.example/1'], lists: list({ next: NEXT }) });
const LOGIN = 'https://a.example/login';

test.each([
  ['a login', [{ url: NEXT, obstacle: 'login' }]],
  [
    'a redirect to a login',
    [
      { url: NEXT, redirect: LOGIN },
      { url: LOGIN, obstacle: 'login' },
    ],
  ],
  ['a challenge', [{ url: NEXT, obstacle: 'challenge' }]],
  ['a page of something else', [{ url: NEXT, title: 'Home' }]],
  ['a notice at the list’s address', [profile(anna, { url: NEXT, lists: list() })]],
  ['a redirect to the first page', [{ url: NEXT, redirect: A }]],
  ['another list', [profile(anna, { url: NEXT, lists: list({ relation: 'followers' }) })]],
  ['a torn file', [profile(anna, { url: NEXT, format: 'json', obstacle: 'malformed', lists: list() })]],
])('%s is not a list’s last page', async (_, pages) => {
  const { coverage } = (await graphOf([uncounted, ...pages])).people[0];
  expect(coverage.find(({ relation }) => relation === 'friends')).toMatchObject({ state: 'cut-short', seen: 1 });
});

test('a list that begins behind a login is refused, and a collection may end with an empty page', async () => {
  const walled = await graphOf([profile(anna, { lists: list({ next: NEXT }) }), { url: NEXT, obstacle: 'login' }]);
  expect(walled.people[0].coverage).toMatchObject([{ state: 'refused', seen: 0 }]);
  const ended = await graphOf([uncounted, profile(anna, { url: NEXT, format: 'json', lists: list() })]);
  expect(ended.people[0].coverage).toMatchObject([{ state: 'complete', seen: 1 }]);
});

test('somebody who is only mentioned has no coverage', async () => {
  expect((await graphOf([mention])).people[0]).toMatchObject({ id: A, hasOwnPage: false, coverage: [] });
});
