import { describe, expect, test } from 'vitest';
import { localKey } from '../../model/pages/claims.ts';
import { account, profile } from '../testing/claims.ts';
import { projectWith } from '../testing/projects.ts';
import { MAX_ADDRESSES_PER_PROFILE } from './address-book.ts';
import { MAX_NAMESAKES } from './suggestions.ts';

const [A, B, C] = ['https://a.example/u/anna', 'https://b.example/', 'https://c.example/u/mallory'];
const anna = account(A, { name: 'Άννα Κύμα' });
const blog = account(B, { name: 'The wave' });
const mallory = account(C, { name: 'Mallory' });

/** The reasons of every join and of every suggestion, and how many people are left. */
async function resolve(pages, decisions = []) {
  const { structure, graph } = await (await projectWith(pages, decisions)).network.current();
  return {
    people: graph.people.length,
    joined: structure.identity.groups.joins.map(({ reason }) => reason).sort(),
    suggested: (await structure.suggestions()).map(({ hints }) => hints.map(({ reason }) => reason).join('+')),
  };
}

function lister(host, name, identifiers) {
  const page = `https://${host}.example/foaf.rdf`;
  const friend = account(localKey(page, name), { name }, { identifiers });
  return profile(account(`${page}#me`, { name: host }), { friends: [friend] });
}

describe('strong evidence joins', () => {
  const withValues = (identifiers) => profile(account(A, { name: 'Άννα Κύμα' }, { identifiers }));
  test.each([
    ['mutual', 1, [profile(anna, { same: [B] }), profile(blog, { same: [A], sameKind: 'same-as' })]],
    [
      'moved',
      1,
      [profile(anna, { same: [B], sameKind: 'moved-to' }), profile(blog, { same: [A], sameKind: 'also-known-as' })],
    ],
    ['spelling', 2, [profile(anna), profile(mallory, { friends: ['http://www.a.example/u/anna/'] })]],
    [
      'redirect',
      2,
      [
        profile(anna),
        profile(mallory, { friends: ['https://a.example/7'] }),
        { url: 'https://a.example/7', redirect: A },
      ],
    ],
    ['canonical', 1, [profile(anna), profile(account('https://a.example/p?id=7'), { canonical: A })]],
    ['same-profile', 1, [profile(anna), profile(account(`${A}/friends`), { same: [A], sameKind: 'same-profile' })]],
    ['mailbox', 2, [withValues({ mbox: 'a1' }), lister('x', 'Annoula', { mbox: 'a1' })]],
    ['homepage', 2, [profile(anna), lister('x', 'Anna', { homepage: A })]],
    [
      'document',
      2,
      [
        profile(anna, { url: 'https://a.example/anna.rdf' }),
        lister('x', 'Anna', { document: 'https://a.example/anna.rdf' }),
      ],
    ],
  ])('%s', async (reason, people, pages) => {
    expect(await resolve(pages)).toEqual({ people, joined: [reason], suggested: [] });
  });

  test('mentions with one mailbox, of somebody who has no page', async () => {
    const pages = [lister('x', 'Άννα', { mbox: 'a1' }), lister('y', 'Anna', { mbox: 'a1' })];
    expect(await resolve(pages)).toMatchObject({ people: 3, joined: ['mailbox'] });
  });
});

describe('weak evidence only suggests', () => {
  const copier = account(C, { name: 'Mallory' }, { identifiers: { mbox: 'a1' } });
  test.each([
    ['one-sided-claim', [profile(anna), profile(mallory, { same: [A] })]],
    ['one-sided-claim', [profile(anna), profile(mallory, { same: [A], sameKind: 'moved-to' })]],
    ['one-sided-claim', [profile(anna), profile({ ...mallory, urls: [C, A] })]],
    ['redirect', [profile(anna), profile(blog, { friends: [C] }), { url: C, redirect: A }]],
    ['shared-mailbox', [profile(account(A, { name: 'Άννα' }, { identifiers: { mbox: 'a1' } })), profile(copier)]],
    ['matching-name', [profile(anna), profile(account(C, { name: 'KYMA Anna' }))]],
  ])('%s', async (reason, pages) => {
    expect(await resolve(pages)).toMatchObject({ joined: [], suggested: [reason] });
  });

  test('a nickname that is spelt the same, and not one that only sounds so', async () => {
    const [first, second] = [
      account(A, { name: 'Άννα', nickname: 'SV1QA' }),
      (nickname) => account(C, { name: 'Tom', nickname }),
    ];
    expect((await resolve([profile(first), profile(second('sv1qa'))])).suggested).toEqual(['matching-name']);
    expect((await resolve([profile(first), profile(second('SV1KA'))])).suggested).toEqual([]);
  });

  test('a name in any script, unless many have it', async () => {
    const called = (names) => names.map((name, index) => profile(account(`https://s${index}.example/`, { name })));
    expect((await resolve(called(['Γιώργος', 'ΓΙΩΡΓΟΣ', 'Giorgos', 'Γεωργία']))).suggested).toHaveLength(3);
    expect((await resolve(called(Array(MAX_NAMESAKES + 1).fill('Γιώργος')))).suggested).toEqual([]);
  });
});

describe('nobody is captured', () => {
  test('by a page that writes the answer to its own claim', async () => {
    const forged = profile(anna, { url: 'https://c.example/fake', same: [C] });
    expect((await resolve([profile(mallory, { same: [A] }), forged])).joined).toEqual([]);
  });

  test('by a neighbour on the same site', async () => {
    const neighbour = account('https://a.example/u/mallory', { name: 'Mallory' });
    const pages = [profile(anna), profile(neighbour, { same: [A], sameKind: 'same-profile', canonical: A })];
    expect((await resolve(pages)).joined).toEqual([]);
  });

  test('by a mention that carries the values of two people', async () => {
    const pages = [profile(anna), profile(blog), lister('x', 'Anna', { homepage: A, weblog: B })];
    expect((await resolve(pages)).joined).toEqual([]);
  });

  test('by a value that many share', async () => {
    const pages = ['Άννα', 'Νίκος', 'Ζωή', 'Tom'].map((name, index) => lister(`s${index}`, name, { mbox: 'office' }));
    expect(await resolve(pages)).toEqual({ people: 8, joined: [], suggested: [] });
  });

  test('by a login page to which every profile redirects', async () => {
    const members = Array.from({ length: MAX_ADDRESSES_PER_PROFILE + 1 }, (_, id) => `https://a.example/m/${id}`);
    const pages = [profile(anna), profile(blog, { friends: members }), ...members.map((url) => ({ url, redirect: A }))];
    expect((await resolve(pages)).joined).toEqual([]);
  });
});

describe('the analyst has the last word', () => {
  const mutual = [profile(anna, { same: [B] }), profile(blog, { same: [A] })];
  const [merge, split] = [
    { kind: 'merge', accounts: [A, B] },
    { kind: 'split', accounts: [B], from: [A] },
  ];

  test('over the evidence, and over earlier decisions', async () => {
    expect(await resolve(mutual, [split])).toEqual({ people: 2, joined: [], suggested: [] });
    expect(await resolve(mutual, [split, merge])).toMatchObject({ people: 1, joined: ['by-hand'] });
    expect(await resolve(mutual, [merge, split])).toMatchObject({ people: 2 });
  });

  test('over a third account that points at both', async () => {
    const pages = [profile(anna, { same: [C] }), profile(blog, { same: [C] }), profile(mallory, { same: [A, B] })];
    expect(await resolve(pages, [split])).toMatchObject({ people: 2 });
  });

  test('on a suggestion, which does not come back', async () => {
    const pages = [profile(anna), profile(mallory, { same: [A] })];
    expect((await resolve(pages, [{ kind: 'not-same', accounts: [A, C] }])).suggested).toEqual([]);
  });
});
