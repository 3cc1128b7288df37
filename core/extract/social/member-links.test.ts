import { expect, test } from 'vitest';
import { each, framed, mined, PEOPLE } from './testing/page.ts';

const SITE = 'https://site.example';

test('followers at `user.php?login=` are people, and the buttons to write to them are none', async () => {
  const write = ({ handle }) =>
    `<a href="/module.php?module=mail&to=${handle}&return=%2Fuser.php%3Flogin%3Dkastro"><span class="btn"><i></i></span></a>`;
  const row = (one) =>
    `<tr><td><img src="/avatars/a.png"> <a href="/user.php?login=${one.handle}&view=profile">${one.handle}</a></td><td>${one.at > 0 ? write(one) : ''}</td></tr>`;
  const page = framed(
    'kastro',
    `<h1><a href="/user.php?login=kastro">kastro</a></h1><h2>Followers</h2><table>${each(row, 0, 3)}</table>`,
  );
  const { owner, people } = await mined(`${SITE}/user.php?login=kastro&view=followers`, page);
  expect(owner).toBe(`${SITE}/user.php?login=kastro`);
  expect(people).toEqual(PEOPLE.slice(0, 3).map(({ handle }) => `${SITE}/user.php?login=${handle}&view=profile`));
});

test('portraits with their label under them are friends, though profiles are at `/maria`', async () => {
  const portraits = each(
    ({ handle }) => `<a href="/${handle}"><img class="avatar" alt="${handle}" src="/i/${handle}.png"></a>`,
  );
  const tile = `<div><div>${portraits}</div><div>friends</div><div>45</div></div>`;
  const page = framed(
    'kastro',
    `<h1>kastro</h1><img class="avatar" alt="kastro" src="/i/k.png"><a href="/kastro">About</a><div>${tile}</div>`,
  );
  const { ties } = await mined(`${SITE}/kastro`, page);
  expect(ties).toEqual(PEOPLE.slice(0, 5).map(({ handle }) => `friend → ${SITE}/${handle}`));
});
