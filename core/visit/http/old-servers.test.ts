import { once } from 'node:events';
import { createServer } from 'node:net';
import { deflateRawSync, deflateSync, gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { answer } from '../testing/server.ts';
import { serve } from '../testing/site.ts';
import { Fetcher } from './fetcher.ts';

const PAGE = '<p>Members</p>';

function openFetcher() {
  const fetcher = new Fetcher();
  onTestFinished(() => fetcher.close());
  return Object.assign((url) => fetcher.fetch({ url, allowPrivate: true, headers: {} }), { fetcher });
}

async function serveBytes(bytes) {
  const site = { requests: 0, url: '' };
  const server = createServer((socket) =>
    socket.on('error', () => {}).once('data', () => ++site.requests && socket.end(bytes, 'latin1')),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return Object.assign(site, { url: `http://127.0.0.1:${server.address().port}/` });
}

test.for([
  ['bare line feeds', 'HTTP/1.0 200 OK\nContent-Type: text/html\n\n'],
  ['a space in a name', 'HTTP/1.1 200 OK\r\nCache Control: none\r\nContent-Type : text/html\r\n\r\n'],
  ['a line with no colon', 'HTTP/1.1 200 OK\r\nPHP Warning\r\nContent-Type: text/html\r\n\r\n'],
  [
    'a length given twice',
    'HTTP/1.1 200 OK\r\nContent-Length: 14\r\nContent-Length: 14\r\nContent-Type: text/html\r\n\r\n',
  ],
  ['a control character', 'HTTP/1.1 200 OK\r\nServer: a\x01b\r\nContent-Type: text/html\r\n\r\n'],
])('a head with %s is read, at the cost of one more request for the site', async ([, head]) => {
  const site = await serveBytes(head + PAGE);
  const fetch = openFetcher();
  for (const { status, headers, body } of [await fetch(site.url), await fetch(site.url)]) {
    expect([status, headers['content-type'], String(body)]).toEqual([200, 'text/html', PAGE]);
  }
  expect(site.requests).toBeLessThanOrEqual(3);
});

test.for([
  ['what is no HTTP', 'SSH-2.0-OpenSSH\r\n\r\n'],
  ['a body that stops short', `HTTP/1.0 200 OK\nContent-Length: 99\n\n${PAGE}`],
])('%s is still a broken answer', async ([, bytes]) => {
  expect(await openFetcher()((await serveBytes(bytes)).url)).toEqual({ reason: 'broken-response' });
});

test.for([
  ['deflate', deflateSync(PAGE)],
  ['deflate', deflateRawSync(PAGE)],
  ['gzip', gzipSync(PAGE).subarray(0, -8)],
])('%s is undone with or without its wrapping', async ([encoding, body]) => {
  const site = await serve({ '/': answer(200, { 'content-encoding': encoding }, body) });
  expect(String((await openFetcher()(`${site.origin}/`)).body)).toBe(PAGE);
});

test('cookies go back to their own site until the fetcher is closed, but for a choice that a link made', async () => {
  const site = await serve({
    '/': answer(200, { 'set-cookie': ['seen=1', 'session=abc; HttpOnly'] }),
    '/?lang=fr': answer(200, { 'set-cookie': 'language=fr' }),
  });
  const other = await serve({});
  const fetch = openFetcher();
  for (const url of [`${site.origin}/`, `${site.origin}/?lang=fr`, `${site.origin}/a`, other.origin]) await fetch(url);
  await fetch.fetcher.close();
  await fetch(`${site.origin}/a`);
  const sent = [...site.requests, ...other.requests].map(({ headers }) => headers.cookie);
  expect(sent).toEqual([undefined, 'seen=1; session=abc', 'seen=1; session=abc', undefined, undefined]);
});
