import { describe, expect, test } from 'vitest';
import { localKey } from '../../model/pages/claims.ts';
import { sourcedAccounts } from '../evidence/accounts.ts';
import { account, profile } from '../testing/claims.ts';
import { graphOf, projectWith } from '../testing/projects.ts';
import { FORUM, guest, member, post, talkIn, talkPage } from '../testing/talk.ts';

const at = (path, name) => member(name, new URL(path, FORUM).href);
const card = (path, name, identifiers = {}) =>
  account(localKey(FORUM + path, name.toLowerCase()), { name }, { method: 'microformats', identifiers });
/** A page for each, on which they write. */
const writing = (accounts) => accounts.map((one, index) => talkPage(`/t/${index}`, [post(one, `Post ${index}`)]));

/** Why the accounts of each person are one: an empty list for somebody with one account. */
async function reasons(pages, decisions = []) {
  const { project, network } = await projectWith(pages, decisions);
  const derivation = await network.current();
  expect(await graphOf(pages.toReversed(), decisions)).toEqual(derivation.graph);
  const records = { derivation, database: project.database };
  return derivation.graph.people.map(({ id }) =>
    sourcedAccounts(records, id).flatMap(({ join }) => join?.reason ?? []),
  );
}

describe('two addresses on one site', () => {
  test.each([
    ['https://www.forum.example/user/anna', 'http://m.forum.example/user/anna/', 'spelling'],
    ['/user/anna', 'https://mobile.forum.example/user/anna', 'spelling'],
    ['/index.php?action=profile;u=2', '/index.php?u=2;action=profile', 'spelling'],
    ['/member.php?u=2', '/member.php?2-anna', 'same-id'],
    ['/index.php?action=profile;u=2', '/index.php?action=profile;area=summary;u=2', 'same-id'],
    ['/member.php?u=2', '/member.php?visit=k3j4h5&u=2', 'same-id'],
    ['/author/anna/', '/members/anna/', 'same-id'],
    ['/users/2', '/users/2/anna/', 'same-id'],
    ['/uid/2', '/user/anna', 'side-address'],
    ['/member/2.html', '/member/Anna%20Lekka', 'side-address'],
    ['/profile/anna', '/topics/byContributor?user=k3j4h5', 'side-address'],
  ])('%s and %s are one person, until they are split', async (...[one, other, reason]) => {
    const twins = [at(one, 'Anna Lekka'), at(other, 'Anna Lekka')];
    expect(await reasons(writing(twins))).toEqual([[reason]]);
    const split = { kind: 'split', accounts: [twins[0].key], from: [twins[1].key] };
    expect(await reasons(writing(twins), [split])).toEqual([[], []]);
  });

  test('side addresses join their profiles, though one member’s profile keeps the id of hers', async () => {
    const ids = { Anna: 'k3j4h5', Zoe: 'p9x2m7', Tom: 'w4b8c1' };
    const sides = Object.entries(ids).map(([name, id]) => at(`/topics/byContributor?user=${id}`, name));
    const profiles = [at('/profile/k3j4h5', 'Anna'), at('/profile/zoe', 'Zoe'), at('/profile/tom', 'Tom')];
    expect(await reasons(writing([...sides, ...profiles]))).toHaveLength(3);
  });

  const byNumber = ['Anna', 'Zoe', 'Tom', 'Max', 'Ira'].map((name, id) => at(`/space.php?uid=${id + 1}`, name));
  const byName = (...names) => names.map((name) => at(`/space.php?username=${name}`, name));

  test('profiles that a site serves both by number and by name are one', async () => {
    const pages = [...byNumber, ...byName('Anna', 'Zoe', 'Tom')].map((one) => profile(one));
    expect((await reasons(pages)).map(String).sort()).toEqual(['', '', 'side-address', 'side-address', 'side-address']);
  });

  test('namesakes with pages of their own stay apart where most of the others have none', async () => {
    const pages = [...byNumber, ...byName('Anna', 'Zoe', 'Tom', 'Leo', 'Eva')].map((one) => profile(one));
    expect(await reasons(pages)).toHaveLength(10);
  });

  test.each([
    ['/members/anna.12/', '/members/zoe.12/'],
    ['/users/12/anna/', '/users/12/zoe/'],
    ['/member.php?12-anna', '/member.php?12-zoe'],
  ])('%s is renamed %s', async (before, after) => {
    expect(await reasons(writing([at(before, 'Anna'), at(after, 'Zoe')]))).toEqual([['same-id']]);
  });

  test('a name that begins with a figure is not another member’s number', async () => {
    const accounts = [at('/members/1_tom.587/', '1_Tom'), at('/members/anna.1/', 'Anna')];
    expect(await reasons(writing(accounts))).toEqual([[], []]);
  });

  test('namesakes stay apart under two patterns that take the same ids', async () => {
    const accounts = [
      at('/author/tom/', 'Tom'),
      at('/members/tom/', 'Tom'),
      at('/author/a1/', 'Anna'),
      at('/members/a2/', 'Anna'),
    ];
    expect((await reasons(writing(accounts))).map(String).sort()).toEqual(['', '', 'same-id']);
  });

  test('a mention by user name joins the byline with the full name', async () => {
    const twins = [at('/author/quietfox/', 'Anna Lekka'), at('/members/quietfox/', '@quietfox')];
    expect(await reasons(writing(twins))).toEqual([['same-id']]);
  });

  test.each([
    ['one number under unlike names', [at('/member.php?u=2', 'Anna'), at('/blog/author/2', 'Zoe')]],
    ['one slug under unlike names', [at('/author/admin/', 'Anna'), at('/members/admin/', 'Zoe')]],
    ['namesakes', [at('/members/anna.1/', 'Anna'), at('/members/anna.2/', 'Anna')]],
    ['namesakes beside a side address', [at('/user/a1', 'Anna'), at('/user/a2', 'Anna'), at('/uid/2', 'Anna')]],
    ['a number and another member’s id', [at('/users/2', 'Anna'), at('/users/quietfox', 'Anna')]],
    ['two numbers', [at('/member.php?u=2', 'Anna'), at('/member.php?3-anna', 'Anna')]],
    ['years in user names', ['anna.1985', 'zoe.1985', 'tom', 'mark'].map((id) => at(`/user/${id}`, id))],
    ['a file among another user’s', [at('/members/anna', 'Anna'), at('/~mallory/anna', 'Anna')]],
    ['another user’s host', [at('/members/anna', 'Anna'), at('https://mallory.forum.example/members/anna', 'Anna')]],
    ['another site', [at('/members/anna', 'Anna'), at('https://other.example/members/anna', 'Anna')]],
  ])('%s stay apart', async (_, accounts) => {
    expect(await reasons(writing(accounts))).toEqual(accounts.map(() => []));
  });
});

describe('a name without an address', () => {
  const anna = account(`${FORUM}/members/quietfox.7/`, { name: 'Άννα Λέκκα', nickname: 'annoula' });

  test.each([guest('ΑΝΝΑ  ΛΕΚΚΑ'), guest('Άννα-Λέκκα'), guest('Annoula'), guest('QuietFox'), card('/a', 'Άννα Λέκκα')])(
    'joins the one account of that name, nickname or user name: $key',
    async (one) => {
      const pages = [profile(anna), ...writing([one])];
      expect(await reasons(pages)).toEqual([['same-name']]);
      expect(await reasons(pages, [{ kind: 'split', accounts: [one.key], from: [anna.key] }])).toEqual([[], []]);
    },
  );

  test('is one person on a site, and another on the next', async () => {
    const origins = ['http://www.forum.example', 'https://m.forum.example', 'https://other.example'];
    const names = [
      guest('Tom Reed'),
      ...origins.map((origin) => guest('tom reed', {}, origin)),
      card('/a', 'Tom Reed'),
    ];
    expect(await reasons(writing(names))).toEqual([['same-name', 'same-name', 'same-name'], []]);
  });

  test.each([
    [['Tom Alder', 'Tomas J. Alder'], 1],
    [['Tom Alder', undefined], 1],
    [['Tom Alder', 'Tom Reed'], 2],
    [['Tom Alder', 'Tom Reed', undefined], 3],
  ])('with one nickname under the names %j is %i people', async (names, count) => {
    const senders = names.map((name) =>
      account(guest(name ?? 'tom77').key, { ...(name && { name }), nickname: 'tom77@xxxx' }, { method: 'depta' }),
    );
    expect((await graphOf(writing(senders))).people).toHaveLength(count);
  });

  test('joins neither of two namesakes, and does not join them', async () => {
    expect(await reasons(writing([at('/u/1', 'Tom'), at('/u/2', 'Tom'), guest('Tom')]))).toEqual([[], [], []]);
  });

  test('is not a member’s name with a mark added, nor what one stray link calls them', async () => {
    const stray = { url: `${FORUM}/stray`, accounts: [at('/u/1', 'Zoe')] };
    const pages = [...writing([at('/u/1', 'Tom'), at('/u/1', 'Tom'), guest('Tom_'), guest('Zoe')]), stray];
    expect(await reasons(pages)).toEqual([[], [], []]);
  });

  test('on cards with different mailboxes is different people', async () => {
    expect(await reasons(writing([card('/a', 'Tom', { mbox: '1' }), card('/b', 'Tom', { mbox: '2' })]))).toEqual([
      [],
      [],
    ]);
  });

  test('is one with the other names of its mailbox', async () => {
    expect(await reasons(writing([guest('Tom', { mbox: '1' }), guest('Wanderer', { mbox: '1' })]))).toEqual([
      ['mailbox'],
    ]);
  });

  test('is one with the card that has its home page for an address', async () => {
    const home = account('https://annoula.example/', { name: 'Άννα Λέκκα' }, { method: 'microformats' });
    const comment = talkPage('/a', [post(guest('Άννα Λέκκα', { homepage: home.key }), 'Hello')]);
    comment.accounts.push(home);
    expect(await reasons([comment])).toEqual([['homepage']]);
    expect(await reasons([comment, profile(anna)])).toEqual(
      [['same-name', 'homepage']].map((one) => expect.arrayContaining(one)),
    );
    const blogroll = profile(account('https://tom.example/', { name: 'Tom' }), { friends: [home] });
    expect(await reasons([comment, profile(anna), blogroll])).toHaveLength(3);
  });

  test('shares a home page only with its own name', async () => {
    const [firm, blog] = [{ homepage: 'https://firm.example/' }, { homepage: anna.key }];
    expect(await reasons(writing([guest('Tom', firm), guest('Zoe', firm)]))).toEqual([[], []]);
    expect(await reasons([profile(anna), ...writing([guest('Tom', blog)])])).toEqual([[], []]);
    expect(await reasons(writing([guest('Tom', firm), guest('Tom', firm, 'https://b.example')]))).toEqual([
      ['homepage'],
    ]);
  });
});

test('an @word that names nobody, and the source of a quotation, are no people', async () => {
  const sources = ['www.paper.example', 'desk at paper.example', 'Prices rise again in the north', '1984'].map((name) =>
    guest(name),
  );
  const said = post(member('Anna'), 'See', null, {
    mention: [guest('media'), guest('zoe')],
    quote: [...sources, guest('Tom')],
  });
  const graph = await graphOf([talkPage('/t/a', [said]), ...writing([member('Zoe')])]);
  expect(graph.people.map(({ label }) => label).sort()).toEqual(['Anna', 'Tom', 'Zoe']);
  expect(talkIn(graph)).toEqual(['Anna mention Zoe 1', 'Anna quote Tom 1']);
});

test.each([
  `${FORUM}/member.php?s=&u=2`,
  'https://m.forum.example/member.php?u=2',
  `${FORUM}/member.php?u=2&tab=friends`,
  localKey(`${FORUM}/t/9`, 'anna lekka'),
])('a decision on %s holds when no page gives that key any longer', async (key) => {
  const pages = writing([at('/member.php?u=2', 'Anna Lekka'), at('/member.php?u=3', 'Zoe')]);
  const { people } = await graphOf(pages, [{ kind: 'tag', accounts: [key], tag: 'seen' }]);
  expect(people.map(({ tags }) => tags)).toEqual([['seen'], []]);
});

test('rejecting what was wrongly taken for a person rejects no member with the same number', async () => {
  const rejection = { kind: 'reject-person', accounts: [`${FORUM}/threads/tyres.2/`] };
  expect((await graphOf(writing([at('/members/anna.2/', 'Anna')]), [rejection])).people).toHaveLength(1);
});
