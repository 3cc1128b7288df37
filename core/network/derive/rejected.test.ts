import { expect, test } from 'vitest';
import { localKey } from '../../model/pages/claims.ts';
import { appendDecision } from '../../store/decisions/decisions.ts';
import { profile } from '../testing/claims.ts';
import { projectWith } from '../testing/projects.ts';
import { FORUM, guest, member, post, postCounts, talkPage } from '../testing/talk.ts';

const [BEFORE, DECIDED, AFTER] = [1_000, 2_000, 3_000];
const [anna, twin] = ['u=2', '2-anna'].map((query) => member('Anna', `${FORUM}/member.php?${query}`));
const writes = (one, at) => talkPage(`/t/${encodeURIComponent(one.key)}`, [post(one, `From ${one.key}`)], { at });
const annasPage = profile(anna, { at: BEFORE });

async function left(pages, accounts) {
  const { project, network } = await projectWith(pages);
  project.write((writer) => appendDecision(writer, { kind: 'reject-person', accounts }, DECIDED));
  return postCounts((await network.current()).graph);
}

test.each([
  ['one twin', anna],
  ['the other', twin],
])('rejecting %s while they were apart keeps the person, with all their posts', async (_, { key }) => {
  expect(await left([writes(anna, BEFORE), writes(twin, BEFORE)], [key])).toEqual({ Anna: 2 });
});

test('a rejected name does not take the member who turns out to have it', async () => {
  expect(await left([writes(guest('Anna'), BEFORE), writes(anna, AFTER)], [guest('Anna').key])).toEqual({ Anna: 2 });
});

test.each([
  ['an address', `${anna.key}&PHPSESSID=`],
  ['a card', localKey(`${FORUM}/t/1`, 'anna')],
])('a rejected duplicate, %s that no page gives any longer, does not pass it on', async (_, key) => {
  expect(await left([annasPage], [key])).toEqual({ Anna: 0 });
});

test.each([
  ['all their accounts', [writes(anna, BEFORE), writes(twin, BEFORE)], [anna.key, twin.key]],
  ['the only account that was known', [writes(anna, BEFORE), writes(twin, AFTER)], [anna.key]],
  ['their profile', [annasPage, writes(twin, BEFORE), writes(guest('Anna'), BEFORE)], [anna.key]],
])('rejecting %s takes the whole person', async (_, pages, keys) => {
  expect(await left(pages, keys)).toEqual({});
});
