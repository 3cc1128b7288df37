import { fetch, interceptors, request } from 'undici';
import { expect, test } from 'vitest';
import { respond, sampleDispatcher } from './index.ts';

const PAGE = 'https://penies.example/meli';
const dispatcher = sampleDispatcher();

test('gives request and fetch what respond gives', async () => {
  const { statusCode, headers, body } = await request(PAGE, { dispatcher });
  expect([statusCode, headers['content-type']]).toEqual([200, 'text/html; charset=utf-8']);
  expect(await body.text()).toBe(respond(PAGE).body.toString());
  expect(await (await fetch(PAGE, { dispatcher })).text()).toBe(respond(PAGE).body.toString());
});

test('fails on an unknown host as DNS would', async () => {
  await expect(request('https://nowhere.example/', { dispatcher })).rejects.toMatchObject({ code: 'ENOTFOUND' });
});

test('honours If-None-Match, however the header is given', async () => {
  const { etag } = respond(PAGE).headers;
  const statusWith = async (headers) => (await request(PAGE, { dispatcher, headers })).statusCode;
  expect(await statusWith({ 'If-None-Match': etag })).toBe(304);
  expect(await statusWith(['accept', '*/*', 'if-none-match', etag])).toBe(304);
  expect(await statusWith(new Map([['if-none-match', etag]]))).toBe(304);
  expect(await statusWith({ 'if-none-match': '"stale"' })).toBe(200);
});

test('works under interceptors', async () => {
  const composed = dispatcher.compose(interceptors.redirect({ maxRedirections: 2 }), interceptors.retry());
  const { body } = await request('http://kypseli.example/meli', { dispatcher: composed });
  expect(await body.text()).toContain('Τα μέλη μας');
});

test('holds the end back for a slow reader', async () => {
  const { body } = await request(PAGE, { dispatcher, highWaterMark: 16 });
  expect(Buffer.concat(await body.toArray())).toEqual(respond(PAGE).body);
});

test('can be aborted, and closed', async () => {
  const controller = new AbortController();
  const pending = request(PAGE, { dispatcher, signal: controller.signal });
  controller.abort(new Error('stopped'));
  await expect(pending).rejects.toThrow('stopped');
  await expect(sampleDispatcher().close()).resolves.toBeUndefined();
});
