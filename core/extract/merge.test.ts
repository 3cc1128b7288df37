import { expect, test } from 'vitest';
import { noClaims } from '../model/pages/claims.ts';
import { mergeClaims } from './merge.ts';

const evidence = { method: 'foaf', rule: 'test', place: null, confidence: 1 };
const [ANNA, NIKOS] = ['https://a.example/anna', 'https://a.example/nikos'];
const account = (key, fields = {}) => ({
  key,
  urls: [key],
  attributes: Object.entries(fields).map(([name, value]) => ({ name, value, evidence })),
  identifiers: [],
  evidence,
});
const tie = (from, to) => ({ from, to, kind: 'friend', evidence });

test('one address is one account, the earlier value wins, and each tie stands once', () => {
  const loose = 'http://www.a.example/anna/';
  const merged = mergeClaims(
    { ...noClaims(), accounts: [account(ANNA, { name: 'Anna' }), account(NIKOS)], ties: [tie(ANNA, NIKOS)] },
    {
      ...noClaims(),
      accounts: [account(loose, { name: 'anna31', age: '31' }), account(NIKOS), account(ANNA)],
      ties: [tie(loose, NIKOS), tie(loose, ANNA)],
    },
  );
  expect(merged.accounts).toEqual([
    { ...account(ANNA, { name: 'Anna', age: '31' }), urls: [ANNA, loose] },
    account(NIKOS),
  ]);
  expect(merged.ties).toEqual([tie(ANNA, NIKOS)]);
});

test('a nameless owner is the named one, and owners with different names stay apart', () => {
  const owned = (key, fields) => ({ ...noClaims(), owner: key, accounts: [account(key, fields)] });
  const merged = mergeClaims(owned(`${ANNA}/friends`), owned(ANNA, { name: 'Anna' }), owned(NIKOS, { name: 'Nikos' }));
  expect(merged.owner).toBe(ANNA);
  expect(merged.accounts.map(({ urls }) => urls)).toEqual([[ANNA, `${ANNA}/friends`], [NIKOS]]);
});

test('a card with no address is the owner’s, if she goes by its nickname', () => {
  const card = (key, fields) => ({ ...account(key, fields), urls: [] });
  const cards = [
    card('one', { name: 'Anna Lekka', nickname: 'anna31' }),
    card('other', { name: 'Nikos', nickname: 'nk' }),
  ];
  const { accounts } = mergeClaims(
    { ...noClaims(), accounts: cards },
    { ...noClaims(), owner: ANNA, accounts: [account(ANNA, { name: 'anna31' })] },
  );
  expect(accounts.map(({ urls }) => urls)).toEqual([[ANNA], []]);
});
