import { expect, test } from 'vitest';
import { mined } from '../social/testing/page.ts';

const NAMES = [
  'Rena <img class="emoji" alt="" src="/e/1.png"> Kalogera',
  'Rena <img alt=":owl:" src="/e/2.png"> Kalogera',
  'Rena Kalo<wbr>gera',
  'Rena<!-- --> <!-- -->Kalogera',
  'Rena <span class="hit">Kalo</span>gera',
  'Re<b>na Ka</b>logera',
  '<span class="first-name">Rena</span> <span class="last-name">Kalogera</span>',
];
const LINKS = [(name) => name, (name) => `<img src="/p.png"><span>${name}</span>`];

test.each(NAMES.flatMap((name) => LINKS.map((link) => [link(name), link])))('%s is one name', async (first, link) => {
  const items = [first, link('Ben Okri'), link('Cleo Marsh')].map(
    (one, id) => `<li><a href="/u/${id + 2}">${one}</a></li>`,
  );
  const { findings } = await mined('https://net.example/u/1/friends', `<h1>Friends</h1><ul>${items.join('')}</ul>`);
  const { attributes } = findings.accounts.find(({ key }) => key.endsWith('/u/2'));
  expect(attributes.map(({ value }) => value)).toContain('Rena Kalogera');
});
