import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { serve } from '../testing/site.ts';
import { Fetcher } from './fetcher.ts';
import { isPrivateHost } from './guard.ts';
import { askedWaitMs } from './headers.ts';

function fetchWith(options, url, allowPrivate) {
  const fetcher = new Fetcher(options);
  onTestFinished(() => fetcher.close());
  return fetcher.fetch({ url, allowPrivate, headers: {} });
}

function toLoopback(_name, { all }, callback) {
  return all ? callback(null, [{ address: '127.0.0.1', family: 4 }]) : callback(null, '127.0.0.1', 4);
}

test('private hosts are known however they are written', () => {
  const isPrivate = (host) => isPrivateHost(new URL(`http://${host}`).hostname);
  const inside = ['a.localhost', '0x7f.1', '0', '10.1.2.3', '169.254.1.1', '[::ffff:10.0.0.1]', '[64:ff9b::a00:1]'];
  expect(inside.filter(isPrivate)).toEqual(inside);
  expect(['a.example', '11.1.2.3', '[64:ff9b::b01:203]'].filter(isPrivate)).toEqual([]);
});

test('a name that resolves to loopback is refused as the connection is made', async () => {
  const site = await serve({ '/': 'home' });
  const url = `http://inside.example:${site.port}/`;
  expect(await fetchWith({ lookup: toLoopback }, url, false)).toEqual({ reason: 'private-address' });
  expect(site.requests).toEqual([]);
  expect(await fetchWith({ lookup: toLoopback }, url, true)).toMatchObject({ status: 200 });
});

test('a server that drips is cut off at the time limit', async () => {
  const drip = (response) => {
    const timer = setInterval(() => response.write('.'), 10);
    response.on('close', () => clearInterval(timer));
  };
  const site = await serve({ '/': drip });
  expect(await fetchWith({ maxRequestMs: 150 }, `${site.origin}/`, true)).toEqual({ reason: 'timeout' });
});

test('the proxy of the environment is used, with the guard still on', async () => {
  const proxy = await serve({ 'http://far.example/a': 'by proxy' });
  for (const name of ['http_proxy', 'npm_config_http_proxy']) vi.stubEnv(name, proxy.origin);
  onTestFinished(() => vi.unstubAllEnvs());
  const unknown = (_name, _options, callback) => callback(new Error('Only the proxy knows it.'));
  expect(String((await fetchWith({ lookup: unknown }, 'http://far.example/a', false)).body)).toBe('by proxy');
  expect(await fetchWith({ lookup: toLoopback }, 'http://far.example/a', false)).toEqual({ reason: 'private-address' });
});

test('the system’s proxy is used unless the environment speaks of one, with the guard still on', async () => {
  const proxy = await serve({ 'http://far.example/a': 'by proxy' });
  for (const name of Object.keys(process.env).filter((one) => /_proxy$/i.test(one))) vi.stubEnv(name, '');
  onTestFinished(() => vi.unstubAllEnvs());
  const lookup = (_name, _options, callback) => callback(Object.assign(new Error('none'), { code: 'ENOTFOUND' }));
  const office = { lookup, systemProxy: async () => proxy.origin };
  expect(String((await fetchWith(office, 'http://far.example/a', false)).body)).toBe('by proxy');
  const refused = { reason: 'private-address' };
  expect(await fetchWith(office, 'http://wiki/', false)).toEqual(refused);
  expect(await fetchWith({ ...office, lookup: toLoopback }, 'http://far.example/a', false)).toEqual(refused);
  vi.stubEnv('NO_PROXY', '*');
  expect(await fetchWith(office, 'http://far.example/a', false)).toEqual({ reason: 'dns' });
  expect(proxy.requests).toHaveLength(1);
});

test('https goes through the proxy as a tunnel, and a refusal is no connection', async () => {
  const asked = [];
  const proxy = createServer().on('connect', ({ url }, socket) => {
    asked.push(url);
    socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close());
  const address = `http://127.0.0.1:${proxy.address().port}`;
  for (const name of ['https_proxy', 'npm_config_https_proxy']) vi.stubEnv(name, address);
  onTestFinished(() => vi.unstubAllEnvs());
  const unknown = (_name, _options, callback) => callback(new Error('Only the proxy knows it.'));
  expect(await fetchWith({ lookup: unknown }, 'https://far.example/a', false)).toEqual({ reason: 'no-connection' });
  expect(asked).toEqual(['far.example:443']);
});

test.each([
  [429, { 'retry-after': '7' }, 7_000],
  [503, { 'retry-after': 'Thu, 01 Jan 2015 00:01:00 GMT' }, 60_000],
  [429, { 'x-ratelimit-reset': '2015-01-01T00:05:00.000Z' }, 300_000],
  [200, { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '1420070409' }, 9_000],
  [200, { 'x-ratelimit-remaining': '5', 'x-ratelimit-reset': '1420070409' }, null],
])('%i with %o asks for %o ms, by the clock of the server', (status, headers, waitMs) => {
  expect(askedWaitMs(status, { date: 'Thu, 01 Jan 2015 00:00:00 GMT', ...headers }, Date.now())).toBe(waitMs);
});
