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

test('somebody who is only mentioned has no coverage', async () => {
  expect((await graphOf([mention])).people[0]).toMatchObject({ id: A, hasOwnPage: false, coverage: [] });
});
