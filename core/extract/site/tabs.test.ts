// What stands on and beside a member's pages: her wall, the stories that she liked, and her own posts.

import { expect, test } from 'vitest';
import { framed, PEOPLE, PROSE } from '../social/testing/page.ts';
import { CLUB, cards, club, forEach, friendsOf, readSite } from './testing/club.ts';

const sailor = ({ handle }) => `/sailors/${handle}`;
const GREETINGS = ['Welcome aboard, good to see you here!', 'Thanks for the lift on Sunday.'];

test.each([
  ['a heading', '<h3>Стена</h3><div id="wall_list">'],
  ['its class', '<div class="wall">'],
])('short greetings under %s are a wall, and so is one alone', async (_, opening) => {
  const note = (owner) => (one, at) =>
    `<div class="entry" id="e${10 * owner.at + at + 1}"><p class="info"><a class="user" href="/users/${one.id}">${one.name}</a>
    <time>${20 - at} March 2021, 10:1${owner.at}</time></p><div class="text">${GREETINGS[at]} Fair winds, ${owner.name}!</div></div>`;
  const pathOf = ({ id }) => `/users/${id}`;
  const wallOf = (one) =>
    `${opening}${friendsOf(one)
      .slice(0, one.at === 0 ? 1 : 2)
      .map(note(one))
      .join('')}</div>`;
  const { at } = await readSite(club(pathOf, wallOf));
  const walls = PEOPLE.map((one) => at(pathOf(one)).discussions.map(({ opener, posts }) => [opener, posts.length]));
  expect(walls).toEqual(PEOPLE.map((one) => [[CLUB + pathOf(one), one.at === 0 ? 1 : 2]]));
});

test('the authors of the stories on a member’s tab are no contacts of hers', async () => {
  const story = (one) =>
    `<li><h3><a href="/story/${one.id}">A long day out with boat ${one.id}</a></h3>
    <a href="${sailor(one)}"><img class="avatar" src="/i/${one.id}.jpg"></a> <a href="${sailor(one)}">${one.name}</a></li>`;
  const tabs = forEach(
    (one) => `${sailor(one)}/cheered`,
    (one) =>
      framed(
        `Harbour Club | ${one.name}`,
        `<ul>${friendsOf(one)
          .slice(0, one.at === 0 ? 1 : 4)
          .map(story)
          .join('')}</ul>`,
      ),
  );
  expect((await readSite({ ...club(sailor), ...tabs })).ties).toEqual([]);
});

test('a post’s page that shows its author’s card is no second profile of hers', async () => {
  const pathOf = ({ handle }) => `/${handle}`;
  const card = (one) =>
    `<div class="profile"><img class="avatar" alt="${one.name}" src="/i/${one.id}.jpg"><a href="/follow/${one.id}">Follow</a><p>4 followers</p><h1>${one.name}</h1><dl><dt>Location</dt><dd>Volos</dd>
    <dt>Birthday</dt><dd>3 May 198${one.at}</dd><dt>Member since</dt><dd>2015</dd></dl><h3>Following</h3>${cards(friendsOf(one), pathOf)}</div>`;
  const comment = (owner) => (one, at) =>
    `<li class="comment" id="c${10 * owner.at + at + 1}"><a class="author" href="${pathOf(one)}">${one.name}</a>
    <a href="#c${10 * owner.at + at + 1}">1${at} March 2021, 10:20</a><p>${PROSE.slice(7 * at + owner.at)}</p></li>`;
  const posts = forEach(
    ({ at }) => `/view/post:${at + 1}`,
    (one) =>
      framed(
        'View post',
        `${card(one)}${one.at < 6 ? `<h3>Comments</h3><ol>${friendsOf(one).map(comment(one)).join('')}</ol>` : ''}`,
      ),
  );
  const { people, alone } = await readSite({ ...forEach(pathOf, (one) => framed(one.name, card(one))), ...posts });
  expect(alone.at(-1).owner).toBe(`${CLUB}/view/post:7`);
  expect(people).toEqual(PEOPLE.map(pathOf).sort());
});

test('a list that goes by its owner’s number is hers, where its title has the name in her profile’s address', async () => {
  const pathOf = ({ handle }) => `/${handle}`;
  const lists = forEach(
    ({ id }) => `/viewFriends.php?iUser=${id}`,
    (one) =>
      framed(
        `Friends of ${one.handle}`,
        `<p><a href="${pathOf(one)}">Profile</a> <a href="/profile_info.php?ID=${one.id}">Info</a></p>${cards(friendsOf(one), pathOf)}`,
      ),
  );
  const { at } = await readSite({ ...club(pathOf), ...lists });
  const { owner, ties } = at(`/viewFriends.php?iUser=${PEOPLE[0].id}`);
  expect([owner, ties.length]).toEqual([CLUB + pathOf(PEOPLE[0]), 4]);
});

test('a tab that its address calls a guestbook holds posts, and no contacts', async () => {
  const pathOf = ({ id }) => `/index.php?app=user&ac=space&id=${id}`;
  const tabOf = ({ id }) => `/index.php?app=user&ac=guestbook&id=${id}`;
  const note = (owner) => (one, at) =>
    `<li><div><p><a href="${pathOf(one)}">${one.name}</a> 2021-03-${20 - at} 10:1${owner.at}</p><div>${PROSE.slice(at * 9 + owner.at, 95)}</div></div></li>`;
  const tabs = forEach(tabOf, (one) =>
    framed(one.name, `<ul>${friendsOf(one).slice(0, 2).map(note(one)).join('')}</ul>`),
  );
  const { ties, at } = await readSite({ ...club(pathOf), ...tabs });
  expect(ties).toEqual([]);
  expect(at(tabOf(PEOPLE[0])).discussions.map(({ opener }) => opener)).toEqual([CLUB + pathOf(PEOPLE[0])]);
});
