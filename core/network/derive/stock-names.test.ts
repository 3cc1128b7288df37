import { expect, test } from 'vitest';
import { profile } from '../testing/claims.ts';
import { graphOf } from '../testing/projects.ts';
import { member, post, talkPage } from '../testing/talk.ts';

const POSTERS = ['anna', 'boris', 'clio', 'dora'].map((name) => member(name));

async function labelsWith(ownNames) {
  const profiles = ownNames.map((name, at) => profile(member(name, POSTERS[at].key)));
  const thread = talkPage(
    '/t/1',
    POSTERS.map((one, at) => post(one, `Post ${at}`)),
  );
  return (await graphOf([thread, ...profiles])).people.map(({ label }) => label);
}

test('a name that three profiles seem to bear gives way to the names on their posts', async () => {
  expect(await labelsWith(['Old hand', 'Old hand', 'Old hand', 'Dora Vane'])).toEqual([
    'anna',
    'boris',
    'clio',
    'Dora Vane',
  ]);
});

test('two namesakes keep their name', async () => {
  expect(await labelsWith(['Sam Lee', 'Sam Lee'])).toEqual(['Sam Lee', 'Sam Lee', 'clio', 'dora']);
});
