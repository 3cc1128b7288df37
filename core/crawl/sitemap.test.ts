import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { MAX_BODY_BYTES } from '../visit/http/fetcher.ts';
import { readSitemap } from './sitemap.ts';

async function addressesIn(body) {
  const found = [];
  for await (const { addresses } of readSitemap(body)) found.push(...addresses);
  return found;
}

test('a sitemap may unzip to more than a page may', async () => {
  const xml = `<urlset><url><loc>http://a.example/1</loc></url></urlset>${' '.repeat(MAX_BODY_BYTES)}`;
  expect(await addressesIn(gzipSync(xml, { level: 1 }))).toEqual(['http://a.example/1']);
});

test('a sitemap of text may have any number of empty lines', async () => {
  const text = `http://a.example/1${'\n'.repeat(300_000)}#\n  http://a.example/2`;
  expect(await addressesIn(Buffer.from(text))).toEqual(['http://a.example/1', 'http://a.example/2']);
});
