import { expect, test } from 'vitest';
import { sourcedAccounts } from '../../evidence/accounts.ts';
import { graphOf, projectWith } from '../../testing/projects.ts';
import { guest, member, post, postCounts, talkIn, talkPage } from '../../testing/talk.ts';

/** For each mail, its sender's name in the index and on its own page. */
const archive = (...mails) => [
  talkPage(
    '/thread.html',
    mails.map(([name], at) => post(guest(name), '', null, { url: `/${at}.html`, parent: at === 0 ? null : 0 })),
    { key: '/0.html' },
  ),
  ...mails.map(([, name], at) =>
    talkPage(`/${at}.html`, [post(guest(name), `Mail ${at}`, null, { url: `/${at}.html` })]),
  ),
];

async function derived(pages, decisions = []) {
  const graph = await graphOf(pages, decisions);
  expect(await graphOf(pages.toReversed(), decisions)).toEqual(graph);
  return graph;
}

test('a sender whom an index names otherwise is one person, until split', async () => {
  const pages = archive(['Jan Novik', 'Jan Novik'], ['talder88', 'Tom Alder'], ['Tom Alder', 'Tom Alder']);
  const { project, network } = await projectWith(pages);
  const derivation = await network.current();
  expect(postCounts(await derived(pages))).toEqual({ 'Jan Novik': 1, 'Tom Alder': 2 });
  const accounts = sourcedAccounts({ derivation, database: project.database }, guest('talder88').key);
  expect(accounts.flatMap(({ join }) => join?.reason ?? [])).toEqual(['same-post']);
  const split = { kind: 'split', accounts: [guest('talder88').key], from: [guest('Tom Alder').key] };
  expect((await derived(pages, [split])).people).toHaveLength(3);
});

test.each([
  ['a placeholder in the index', 'Hidden=Jan Novik,Hidden=Tom Alder', 3],
  ['a robot on the pages', 'Jan Novik=Tracker,Tom Alder=Tracker', 3],
  ['a first name that two people have', 'Tom=Tom Alder,Tom=Tom Reed', 3],
  ['one slip between two known senders', 'Jan=Jan,Tom=Tom,Jan=Tom', 2],
])('%s joins nobody', async (_, mails, count) => {
  const { people } = await derived(archive(...mails.split(',').map((mail) => mail.split('='))));
  expect(people).toHaveLength(count);
});

const [anna, vera, gina] = ['Anna', 'Vera', 'Gina'].map((name) => member(name));
const FIRST_PAGE = talkPage('/t/1', [
  post(anna, 'Which tyres?', null, { url: '/t/1#p1' }),
  post(gina, 'Wide ones.', null, { url: '/t/1#p2' }),
]);
const quoting = (...quotes) =>
  talkPage(
    '/t/2',
    quotes.map(([name, quotedUrl], at) => post(vera, `Remark ${at}`, null, { quote: [guest(name)], quotedUrl })),
  );

test('quotations under a former name go to the author of the quoted post', async () => {
  const graph = await derived([FIRST_PAGE, quoting(['gravelfan', '/t/1#p1'], ['gravelfan'], ['oldtimer', '/t/1#p1'])]);
  expect(talkIn(graph)).toEqual(['Vera quote Anna 3']);
  expect(postCounts(graph)).toEqual({ Anna: 1, Gina: 1, Vera: 3 });
});

test('a quotation with the wrong link does not give a member’s name to another', async () => {
  const graph = await derived([FIRST_PAGE, quoting(['Gina', '/t/1#p1'], ['Gina', '/t/1#p2'])]);
  expect(talkIn(graph)).toEqual(['Vera quote Gina 2']);
});

test.each([
  ['Tom', 3],
  ['Tom Ashby Alder', 3],
  ['Tom A. Reed', 4],
  ['Jan', 4],
])('a mail that quotes “%s” means the one sender who may be called so, if there is one', async (name, count) => {
  const sender = (one) => guest(one, { mbox: one });
  const mails = ['Tom Alder', 'Jan Novik', 'Jan Prado'].map((one, at) =>
    talkPage(`/${at}.html`, [post(sender(one), `Mail ${at}`, null, { quote: at === 2 ? [guest(name)] : [] })]),
  );
  expect((await derived(mails)).people).toHaveLength(count);
});

test('a quoted address is the sender’s whose address the archive masks', async () => {
  const sender = guest('Tom Alder');
  sender.attributes.push({ ...sender.attributes[0], name: 'nickname', value: 'talder@xxxxxxx' });
  const quote = [guest('talder', { mbox: 'talder@hill.example' })];
  const mails = [post(sender, 'Which tyres?'), post(guest('Jan Novik'), 'Wide ones.', null, { quote })];
  const graph = await derived(mails.map((mail, at) => talkPage(`/${at}.html`, [mail])));
  expect(talkIn(graph)).toEqual(['Jan Novik quote Tom Alder 1']);
});
