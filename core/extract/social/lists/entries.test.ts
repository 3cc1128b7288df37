import { expect, test } from 'vitest';
import { each, framed, mined, PEOPLE } from '../testing/page.ts';

const SITE = 'https://site.example';
const profileOf = ({ id, handle }) => `${SITE}/member/${id}-${handle}`;

test('a portrait that is drawn as a first letter gives the name in its label', async () => {
  const portrait = (one) =>
    `<li><a class="avatar" href="${profileOf(one)}"><span role="img" aria-label="${one.name}">${one.name[0]}</span></a></li>`;
  const markup = framed('kastro', `<h1>kastro</h1><h4>Followers</h4><ul>${each(portrait)}</ul>`);
  const { names } = await mined(`${SITE}/member/9-kastro`, markup);
  expect(names).toEqual(PEOPLE.slice(0, 5).map(({ name }) => name));
});

test('a list’s own page with a row of column names gives its people, and no threads', async () => {
  const row = (link) => `<div class="follower row"><div>${link}</div><div>3 March 2021</div></div>`;
  const person = (one) =>
    row(`<a class="avatar" href="${profileOf(one)}"><img src="/a.png"></a><a href="${profileOf(one)}">${one.name}</a>`);
  const markup = framed(
    'Followers',
    `<h1>Followers</h1><div class="list-header"><div>Name</div><div>Last Activity</div></div>
    <div>${each(person)}${row('<a href="/forum/thread/12-maps">Old Maps</a>')}</div>`,
  );
  const { ties } = await mined(`${SITE}/member/9-kastro/followers`, markup);
  expect(ties).toEqual(PEOPLE.slice(0, 5).map((one) => `follows ← ${profileOf(one)}`));
});

test('the owner’s name in a list’s heading does not make it wordy, at any address', async () => {
  const name = 'Maria Eleftheria Douka Marou';
  const list = each((one) => `<li><a href="${profileOf(one)}">${one.handle}</a></li>`);
  const markup = framed(name, `<h1>${name}</h1><h3>Followers of ${name}</h3><ul>${list}</ul>`);
  const { ties } = await mined(`${SITE}/figura/9`, markup);
  expect(ties).toEqual(PEOPLE.slice(0, 5).map((one) => `follows ← ${profileOf(one)}`));
});

test('pictures that link to their files are no blogs', async () => {
  const picture = ({ id }) =>
    `<li><a href="https://pictures${id}.example/${id}.png"><img src="/${id}.png" alt="Shot ${id}"></a></li>`;
  const markup = framed('Notes', `<h1>Notes</h1><h2>Blogroll</h2><ul>${each(picture)}</ul>`);
  expect((await mined(`${SITE}/`, markup)).ties).toEqual([]);
});

test('a count that links within the page is nobody', async () => {
  const rows = each((one) => `<li><a href="${profileOf(one)}">${one.name}</a></li>`);
  const markup = framed('Members', `<h1>Members</h1><ul>${rows}<li><a href="#comments">3 Comments</a></li></ul>`);
  expect((await mined(`${SITE}/2021/members-day`, markup)).names).toEqual(PEOPLE.slice(0, 5).map(({ name }) => name));
});
