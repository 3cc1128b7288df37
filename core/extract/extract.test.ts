import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { MAX_URL_CHARS } from '../url/normalise.ts';
import { extract, MAX_DATA_CHARS } from './extract.ts';
import { MAX_ELEMENTS } from './html/parse.ts';

const read = (body, contentType = 'text/html') =>
  extract({ url: 'https://a.example/', contentType, body: Buffer.from(body) });

test('a charset is heeded after a long comment', async () => {
  const page = `<!--${'-'.repeat(3_000)}--><meta http-equiv="Content-Type" content="text/html; charset=windows-1253">
    <title>Παρέα</title>`;
  expect(await read(iconv.encode(page, 'windows-1253'))).toMatchObject({ title: 'Παρέα' });
});

test("a page's nofollow stops the leads that are no links too", async () => {
  const page = '<link rel="meta" type="application/rdf+xml" title="FOAF" href="/foaf.rdf">';
  expect((await read(page)).leads).toMatchObject([{ url: 'https://a.example/foaf.rdf' }]);
  expect((await read(`<meta name="robots" content="nofollow">${page}`)).leads).toEqual([]);
});

test('a page with too many elements is refused', async () => {
  expect(await read('<br>'.repeat(MAX_ELEMENTS))).toMatchObject({ obstacle: 'too-large' });
});

test('a file with too much data is refused', async () => {
  const turtle = '@prefix f: <http://xmlns.com/foaf/0.1/> .'.padEnd(MAX_DATA_CHARS + 1);
  expect(await read(turtle, 'text/turtle')).toMatchObject({ format: 'rdf', obstacle: 'too-large' });
});

test('an overlong base is not repeated in every link', async () => {
  const { links } = await read(`<base href="/${'a'.repeat(MAX_URL_CHARS)}/"><a href="b">b</a>`);
  expect(links).toMatchObject([{ url: 'https://a.example/b' }]);
});

test('a WebFinger answer needs no subject', async () => {
  const links = [{ rel: 'self', type: 'application/activity+json', href: 'https://a.example/users/anna' }];
  const { leads } = await read(JSON.stringify({ links }), 'application/jrd+json');
  expect(leads).toMatchObject([{ url: 'https://a.example/users/anna' }]);
});
