import { describe, expect, test } from 'vitest';
import { read } from '../testing/read.ts';

const ANNA = 'https://social.example/users/anna';
const PROFILE = 'https://social.example/@anna';
const NIKOS = 'https://far.example/users/nikos';
const LIST = `${ANNA}/followers`;
const type = 'application/activity+json';
const actor = (more, url = ANNA) =>
  read({ id: ANNA, type: 'Person', name: 'Anna', url: PROFILE, ...more }, { url, type });

test('WebFinger leads to the actor, wherever it is', async () => {
  const links = [
    { rel: 'http://webfinger.net/rel/profile-page', type: 'text/html', href: PROFILE },
    { rel: 'self', type, href: ANNA },
  ];
  const found = await read({ subject: 'acct:anna@anna.example', links }, { type: 'application/jrd+json' });
  expect(found).toMatchObject({ leadLines: [`document ${ANNA}`], accounts: [] });
});

test('a profile page leads to its actor, and a post’s page leads nowhere', async () => {
  const link = `<link rel="alternate" type="${type}" href="${ANNA}">`;
  const found = await read(link, { url: PROFILE });
  expect(found.leadLines).toEqual([`document ${ANNA}`]);
  expect(found.accounts).toMatchObject([{ key: PROFILE, identifiers: [{ property: 'document', value: ANNA }] }]);
  expect((await read(`<meta property="og:type" content="article">${link}`, { url: `${PROFILE}/1` })).leads).toEqual([]);
});

test('reads an actor with its other identities and its lists, never its posts', async () => {
  const found = await actor({
    preferredUsername: 'anna',
    summary: '<p>Bread &amp; books</p>',
    followers: LIST,
    following: 'https://far.example/following',
    outbox: `${ANNA}/outbox`,
    alsoKnownAs: 'https://old.example/anna',
    movedTo: 'https://new.example/anna',
    attachment: [
      {
        type: 'PropertyValue',
        name: 'Blog',
        value: '<a rel="nofollow me" href="https://anna.example">anna.example</a>',
      },
      { type: 'PropertyValue', name: 'Likes', value: '<a href="https://bread.example">bread</a>' },
    ],
  });
  expect(found.accounts).toMatchObject([{ key: ANNA, urls: [PROFILE, ANNA] }]);
  expect(found.fieldsOf('Anna')).toMatchObject({ nickname: 'anna', note: 'Bread & books', Likes: 'bread' });
  expect(found.sameAsLines).toEqual([
    'also-known-as https://old.example/anna',
    'moved-to https://new.example/anna',
    'rel-me https://anna.example/',
  ]);
  expect(found.leads.filter(({ url }) => url.startsWith(ANNA) || url.includes('far.'))).toEqual([
    { url: LIST, role: 'contacts', list: { account: ANNA, relation: 'followers' } },
  ]);
});

test('only a false `discoverable` opts out', async () => {
  const flags = await Promise.all([false, true, null, undefined].map((discoverable) => actor({ discoverable })));
  expect(flags.map(({ accounts }) => accounts[0].optedOut)).toEqual([true, undefined, undefined, undefined]);
});

test.each(['Group', 'Organization', 'Service', 'Application'])('an actor of type %s is no person', async (kind) => {
  const found = await actor({ type: kind, followers: LIST });
  expect(found).toMatchObject({ accounts: [], leads: [], notPeople: [PROFILE, ANNA] });
});

test('a copy of an actor on another origin speaks for nobody', async () => {
  const url = 'https://far.example/copy';
  const copy = await actor({ alsoKnownAs: NIKOS, followers: LIST }, url);
  expect(copy).toMatchObject({ owner: null, sameAs: [], lists: [], leadLines: [`document ${ANNA}`] });
  expect((await actor({ type: 'Service' }, url)).notPeople).toEqual([]);
});

describe('a collection', () => {
  const list = { account: ANNA, relation: 'followers' };
  const [one, two] = [`${LIST}?page=1`, `${LIST}?page=2`];
  const page = (more) => ({ id: one, type: 'OrderedCollectionPage', orderedItems: [NIKOS], ...more });
  const root = (more) => ({ id: LIST, type: 'OrderedCollection', totalItems: 5, ...more });

  test.each([
    ['a first page', root({ first: one }), 0, { total: 5, next: one, hidden: false }],
    ['no first page', root(), 0, { total: 5, next: null, hidden: true }],
    ['a count and an empty list', root({ orderedItems: [] }), 0, { total: 5, hidden: true }],
    ['no count either', root({ totalItems: undefined }), 0, { total: null, hidden: true }],
    ['nobody in it', root({ totalItems: 0 }), 0, { total: 0, hidden: false }],
    ['next without first', root({ next: one }), 0, { next: one, hidden: false }],
    ['an embedded first page', root({ first: page({ next: two }) }), 1, { total: 5, next: two }],
    ['an embedded page that is its own next', root({ first: page({ next: one }) }), 1, { next: null }],
    ['one string as its items', root({ items: NIKOS }), 1, { next: null, hidden: false }],
    ['a next page', page({ next: two }), 1, { total: null, next: two }],
    ['itself as its next', page({ next: one }), 1, { next: null }],
    ['an empty first page', page({ orderedItems: [], next: two }), 0, { next: two, hidden: false }],
    ['an empty embedded page', root({ first: page({ orderedItems: [], next: two }) }), 0, { next: two, hidden: false }],
    ['a next page after a later empty one', page({ id: two, orderedItems: [], next: `${two}0` }), 0, { next: null }],
    ['objects as items', page({ orderedItems: [{ id: NIKOS }, { id: two, type: 'Note' }, null] }), 1, {}],
  ])('with %s', async (_shape, collection, members, claim) => {
    const found = await read(collection, { url: collection.id, type, list });
    expect(found.tieLines).toEqual(members ? [`${NIKOS} follows ${ANNA}`] : []);
    expect(found.lists).toMatchObject([{ ...list, ...claim }]);
    expect(found.leads.map(({ url }) => url)).toEqual([found.lists[0].next ?? [], members ? NIKOS : []].flat());
  });

  test('that goes on at another site is neither followed nor at its end', async () => {
    const next = 'https://far.example/2';
    const found = await read(page({ next }), { url: one, type, list });
    expect(found).toMatchObject({ lists: [{ next }], leadLines: [`profile ${NIKOS}`] });
  });

  test('of those followed points the other way', async () => {
    const found = await read(page(), { url: one, type, list: { ...list, relation: 'following' } });
    expect(found.tieLines).toEqual([`${ANNA} follows ${NIKOS}`]);
  });

  test('is nobody’s list on another site, or when no actor led to it', async () => {
    expect((await read(page(), { url: 'https://far.example/list', type, list })).accounts).toEqual([]);
    expect((await read(page(), { url: one, type })).accounts).toEqual([]);
  });
});
