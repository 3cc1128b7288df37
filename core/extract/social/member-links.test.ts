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
