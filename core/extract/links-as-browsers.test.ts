import { expect, test } from 'vitest';
import { extract } from './extract.ts';

const read = (markup, contentType = 'text/html', encoding = undefined) =>
  extract({ url: 'http://anna.example/', contentType, encoding, body: Buffer.from(markup, 'latin1') });
const linkOf = async (href, contentType) => (await read(`<a href="${href}">x</a>`, contentType)).links[0].url;

test.for([
  'https://www.google.com/url?q=http%3A%2F%2Fnikos.example%2F&amp;sa=D',
  'https://l.facebook.com/l.php?u=http%3A%2F%2Fnikos.example%2F&amp;h=AT0',
  'https://href.li/?http://nikos.example/',
  'https://www.youtube.com/redirect?event=about&amp;q=http%3A%2F%2Fnikos.example',
  '/go.php?url=http://nikos.example/',
  '/index.php?action=redirect&amp;to=aHR0cDovL25pa29zLmV4YW1wbGUv',
  '/out/https://href.li/?http://nikos.example/',
])('%s stands for the address in it', async (href) => {
  expect(await linkOf(href)).toBe('http://nikos.example/');
});

test.for([
  'https://www.facebook.com/sharer.php?u=http%3A%2F%2Fnikos.example%2F',
  'https://buttons.example/link/?url=http%3A%2F%2Fanna.example%2F',
  'https://www.google.com/search?q=http%3A%2F%2Fnikos.example%2F',
  'https://web.archive.org/web/2009/http://nikos.example/',
  'http://anna.example/login?redirect=http%3A%2F%2Fanna.example%2Fa',
])('%s is no redirector', async (href) => {
  expect(await linkOf(href)).toBe(href);
});

test('a query is sent in its page’s encoding, and a path in UTF-8', async () => {
  const greek = 'text/html; charset=windows-1253';
  expect(await linkOf('/\xe1?q=\xe1&r=&#9731;', greek)).toBe('http://anna.example/%CE%B1?q=%E1&r=%26%239731%3B');
  expect(await linkOf('/?q=&alpha;')).toBe('http://anna.example/?q=%CE%B1');
});

const cardOf = (name) => `<div class="h-card"><a class="p-name u-url" href="/">${name}</a></div>`;
const ANNA_1253 = '\xa2\xed\xed\xe1';

test.for(['text/html', 'text/html; charset=utf-8', 'text/html; charset=iso-8859-1'])(
  'old Greek served as %s gives nobody until its encoding is chosen',
  async (contentType) => {
    expect(await read(cardOf(ANNA_1253), contentType)).toMatchObject({ obstacle: 'encoding', accounts: [] });
    const chosen = await read(cardOf(ANNA_1253), contentType, 'windows-1253');
    expect([chosen.obstacle, chosen.text, chosen.accounts.length]).toEqual([null, 'Άννα', 1]);
  },
);

test('a stray byte that is in no word, or only in a comment, garbles nothing', async () => {
  const markup = `${cardOf('Jos&eacute;')} \xa9 2009 <!-- caf\xe9s -->`;
  expect(await read(markup, 'text/html')).toMatchObject({ obstacle: null, accounts: [expect.anything()] });
});

test.for([
  ['UTF-8 with a letter cut in half', `${Buffer.from('Άννα').toString('latin1')} \xce`, 'text/html', 'Άννα \ufffd'],
  ['Western words', 'Jo\xe3o Concei\xe7\xe3o', 'text/html; charset=iso-8859-1', 'João Conceição'],
  ['a page that names its encoding', '\xb6\xed\xed\xe1', 'text/html; charset=iso-8859-7', 'Άννα'],
])('%s is not garbled, and keeps its letters whatever was chosen', async ([, name, contentType, text]) => {
  for (const encoding of [undefined, 'windows-1253']) {
    expect(await read(cardOf(name), contentType, encoding)).toMatchObject({ obstacle: null, text });
  }
});
