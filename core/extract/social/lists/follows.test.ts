import { expect, test } from 'vitest';
import { each, framed, mined } from '../testing/page.ts';

const N = 'https://site.example';
const card = ({ handle, name }) =>
  `<li class="h-card"><a class="u-url p-name" rel="contact" href="/u/${handle}"><img src="/${handle}.png" alt="">${name}</a></li>`;
const box = (heading, from, to) => `<div class="box"><h2>${heading}</h2><ul>${each(card, from, to)}</ul></div>`;
const profile = (boxes) => mined(`${N}/u/kastro`, framed('kastro', `<h1>kastro</h1>${boxes}`));

test('a heading says which way a tie runs where the markup only says "contact"', async () => {
  const { ties } = await profile(box('Following', 0, 2) + box('Followers', 2, 4));
  expect(ties.toSorted()).toEqual([
    `follows ← ${N}/u/ines_p`,
    `follows ← ${N}/u/jnovik`,
    `follows → ${N}/u/elmar`,
    `follows → ${N}/u/talder88`,
  ]);
});

test('under any other heading the markup stands', async () => {
  const { ties } = await profile(box('Friends', 0, 2));
  expect(ties).toEqual([`contact → ${N}/u/elmar`, `contact → ${N}/u/talder88`]);
});

test('the card that is a site’s logo is nobody', async () => {
  const logo = (name) =>
    `<address class="h-card"><a href="/"><img class="logo p-name" src="/l.png" alt="${name}"></a></address>`;
  const accountsUnder = async (name) => (await mined(`${N}/about`, logo(name))).findings.accounts;
  expect(await accountsUnder('Hillside')).toEqual([]);
  expect(await accountsUnder('Eleni Marou')).toHaveLength(1);
});
