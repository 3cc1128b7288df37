import { expect, test } from 'vitest';
import { knownGraph } from '../../resources/sample/index.ts';
import { walk } from '../../resources/sample/testing/walk.ts';
import { addressOfKey, firstValue } from '../model/pages/claims.ts';
import { extract } from './extract.ts';

const known = knownGraph();
const personAt = new Map(known.people.flatMap((person) => person.addresses.map((address) => [address, person])));
const labels = new Set(known.people.flatMap(({ label }) => label ?? []));
/** Outside a default crawl's scope; and a bot, which only its actor shows to be one. */
const UNCRAWLED = /buzzboost|kairosellada|@thermometro/;

const pages = new Map();
for (const [url, { status, headers, body }] of walk()) {
  if (status === 200 && headers['content-type'].includes('html') && !UNCRAWLED.test(url)) {
    pages.set(url, await extract({ url, contentType: headers['content-type'], body }, { tables: false }));
  }
}
const findings = [...pages.values()];
const isMined = ({ evidence }) => evidence.method === 'depta';
const lineOf = ({ from, to, kind }) => `${from} ${kind} ${to}`;

test('the mined ties are known ties, and all 538 that no page declares', () => {
  const idOf = (key) => personAt.get(key)?.id ?? key;
  const ties = findings.flatMap((page) => page.ties.filter(isMined));
  const lines = new Set(ties.map(({ from, to, kind }) => lineOf({ from: idOf(from), to: idOf(to), kind })));
  const knownLines = new Set(known.ties.map(lineOf));
  expect([...lines].filter((line) => !knownLines.has(line))).toEqual([]);
  expect(lines.size).toBe(538);
});

test('every mined account is a known person, under their name', () => {
  const strangers = findings
    .flatMap((page) => page.accounts.filter(isMined))
    .filter(
      (account) => !(addressOfKey(account.key) ? personAt.has(account.key) : labels.has(firstValue(account, 'name'))),
    )
    .map(({ key }) => key);
  expect(strangers).toEqual([]);
  const profiles = [...pages].flatMap(([url, { accounts, owner }]) =>
    accounts.filter((account) => isMined(account) && account.key === owner && owner === url),
  );
  expect(profiles.length).toBeGreaterThan(80);
  expect(profiles.map((account) => firstValue(account, 'name'))).toEqual(
    profiles.map(({ key }) => personAt.get(key).label),
  );
});

test('no page has an owner who is nobody', () => {
  expect(findings.flatMap(({ owner }) => (owner && !personAt.has(owner) ? owner : []))).toEqual([]);
});

test('the shop gives nobody', () => {
  const shop = [...pages].filter(([url]) => url.includes('melikaikeri'));
  expect(shop.length).toBeGreaterThan(3);
  expect(shop.flatMap(([, { accounts }]) => accounts)).toEqual([]);
});

test('the radio page is named as a JavaScript shell, and so are no pages with people on them', () => {
  expect(pages.get('https://penies.example/radiofono').obstacle).toBe('needs-javascript');
  expect(findings.filter(({ obstacle, ties }) => obstacle && ties.length > 0)).toEqual([]);
});
