import { describe, expect, test } from 'vitest';
import { AddressReader } from './addresses/address.ts';
import { identityOf } from './addresses/same-person.ts';
import { each, framed, mined, PROSE } from './testing/page.ts';

const N = 'https://net.example';
const person = (p) => `<a href="/u/${p.handle}">${p.handle}</a>`;
const list = (draw = person) => `<ul>${each((p) => `<li>${draw(p)}</li>`)}</ul>`;
const friends = (main, path = '/u/kastro/friends') => mined(N + path, `<title>kastro</title>${main}`);

test('a label is not the value of the label before it, and an unknown label is kept', async () => {
  const { fields } = await friends(
    '<table><tr><td>Gender:<td>Location:<td>Volos<tr><td>Boots:<td>Leather</table>',
    '/u/kastro',
  );
  expect(fields).toEqual({ name: 'kastro', location: 'Volos', Boots: 'Leather' });
});

describe('the same-person rule', () => {
  const idOf = (path) => identityOf(new AddressReader().read(N + path))?.id;
  test.each([
    ['/maria', '/maria/friends', true],
    ['/maria', '/marianna/friends', false],
    ['/member.php?id=1', '/friends.php?id=1', true],
    ['/member.php?id=1', '/friends.php?id=12', false],
    ['/members/maria.12/', '/members/maria.12/followers/page-2', true],
    ['/profile/12-maria', '/friends/12', true],
    ['/index.php?action=profile;u=3', '/index.php?action=profile;area=buddies;u=3', true],
  ])('%s and %s: %s', (one, other, isSame) => {
    expect(idOf(one)).toBeDefined();
    expect(idOf(one) === idOf(other)).toBe(isSame);
  });

  test('a profile leads to its owner’s lists, with their lengths, and to nobody else’s', async () => {
    const links = '<a href="/u/maria/followers">Followers (1,204)</a> <a href="/u/marianna/friends">Friends</a>';
    const { findings } = await friends(links, '/u/maria');
    const [account, next] = [`${N}/u/maria`, `${N}/u/maria/followers`];
    expect(findings.lists).toEqual([{ account, relation: 'followers', total: 1204, next, hidden: false }]);
  });
});

describe('the relation', () => {
  test.each([
    ['address', '/u/kastro/akolouthoi', list()],
    ['heading', '/u/kastro/x', `<h1>Οι ακόλουθοι της kastro</h1>${list()}`],
    ['tab', '/u/kastro/x', `<p><a href="/a">Following</a><a class="active" href="/b">Followers</a></p>${list()}`],
    ['markup', '/u/kastro', `<div id="followers">${list()}</div>`],
  ])('is read from the %s', async (source, path, main) => {
    const { explanation, ties } = await friends(main, path);
    expect(explanation.tables[0].verdict.relation).toMatchObject({ relation: 'followers', source });
    expect(ties[0]).toBe(`follows ← ${N}/u/elmar`);
  });

  test('is read from Greek words in the address, in any spelling', async () => {
    const term = (source, word, stopword) => ({ source, word, stopword, language: 'el', part: 'path', score: 1 });
    const readTerms = () => [term('oi', 'οι', true), term('phyloi', 'φίλοι', false)];
    const read = async (options) => (await mined(`${N}/u/kastro/oiphyloi`, list(), options)).ties;
    expect([await read({}), await read({ readTerms })]).toMatchObject([{ length: 0 }, { length: 5 }]);
  });

  test('"/meli" is a directory', async () => {
    const { explanation, owner, people } = await friends(list(), '/meli');
    expect([explanation.relation.relation, owner, people.length]).toEqual(['members', null, 5]);
  });
});

describe('a list’s pages', () => {
  const pager = (...pages) => pages.map((n) => `<a href="?page=${n}">${n}</a>`).join(' ');
  test.each([
    ['', pager(2, 3), '?page=2'],
    ['?page=2', pager(1, 3, 9), '?page=3'],
    ['?page=3', pager(1, 2), null],
    ['', '<a href="?after=abc">Επόμενη</a>', '?after=abc'],
  ])('"%s" leads on to the next', async (query, links, next) => {
    const { findings } = await mined(`${N}/u/kastro/friends${query}`, framed('kastro', `${list()}<p>${links}</p>`));
    expect(findings.lists).toMatchObject([{ account: `${N}/u/kastro`, next: next && `${N}/u/kastro/friends${next}` }]);
  });

  test('a private list is hidden, and not empty', async () => {
    const { findings } = await friends(`<p>This list is private.</p><p>${PROSE}</p>`);
    expect(findings.lists).toMatchObject([{ relation: 'friends', hidden: true }]);
  });
});

test('a stray card does not switch mining off, and a declared tie is not mined again', async () => {
  const found = await friends(
    `${list()}<footer><a class="h-card" href="https://host.example/">Web Master</a></footer>`,
  );
  expect(found.ties).toHaveLength(5);
  const blogroll = await mined(
    `${N}/`,
    `<h2>Blogroll</h2>${list((p) => `<a rel="met" href="https://${p.slug}.example/">${p.name}</a>`)}`,
  );
  expect(blogroll.findings.ties.map(({ kind }) => kind)).toEqual(Array(5).fill('met'));
});
