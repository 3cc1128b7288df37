import { expect, test } from 'vitest';
import { graphOf } from '../../testing/projects.ts';
import { guest, member, post, talkPage } from '../../testing/talk.ts';

const pictured = (name, ...hashes) => {
  const one = guest(name);
  const photo = (hash) => ({
    ...one.attributes[0],
    name: 'photo',
    value: `https://pictures.example/avatar/${hash.repeat(32)}?s=${name.length}`,
  });
  return { ...one, attributes: [...one.attributes, ...hashes.map(photo)] };
};
const housed = (name) => guest(name, { homepage: 'https://marou.example/' });

test.each([
  ['one full name in another order', [guest('Eleni Marou'), guest('marou, eleni')], 1],
  ['an added initial', [guest('Eleni K. Marou'), member('Eleni Marou', 'https://forum.example/members/7')], 1],
  ['two initials', [guest('Eleni K. Marou'), guest('Eleni T. Marou'), guest('Eleni Marou')], 3],
  [
    'two members',
    [
      member('Eleni Marou', 'https://forum.example/members/7'),
      member('Marou Eleni', 'https://forum.example/members/8'),
    ],
    2,
  ],
  ['a first name alone', [guest('Eleni'), guest('Eleni Marou')], 2],
  ['a first name with the same home page', [housed('Eleni'), housed('Eleni Marou')], 1],
  ['a first name with the same portrait', [pictured('Eleni', 'a'), pictured('Eleni Marou', 'a')], 1],
  ['a first name with two portraits', [pictured('Eleni', 'a', 'b'), pictured('Eleni Marou', 'a')], 2],
  ['a second pen name', [pictured('Seagull', 'a'), pictured('Eleni Marou', 'a')], 2],
  ['a default portrait', ['Eleni', 'Eleni Marou', 'Tom', 'Ines', 'Jan'].map((name) => pictured(name, '0')), 5],
])('%s: people are counted rightly, in any order', async (_, authors, count) => {
  const pages = authors.map((author, at) => talkPage(`/t/${at}`, [post(author, `Words ${at}`)]));
  const graph = await graphOf(pages);
  expect(graph.people).toHaveLength(count);
  expect(await graphOf(pages.toReversed())).toEqual(graph);
});
