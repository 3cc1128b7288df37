import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { WARCParser } from 'warcio';
import { packRecord, unpackRecord } from './warc.ts';

const copy = { url: 'https://a.example/', capturedAt: Date.UTC(2026, 0, 2), contentType: 'text/html' };

test.each([
  ['no bytes', []],
  ['every byte', Array.from({ length: 256 }, (_, byte) => byte)],
  ['what looks like the next record', [...Buffer.from('\r\n\r\nWARC/1.1\r\n\r\n')]],
])('a body of %s comes back the same', async (_, bytes) => {
  expect([...(await unpackRecord(await packRecord({ ...copy, body: Uint8Array.from(bytes) })))]).toEqual(bytes);
});

test('records joined end to end are a WARC file', async () => {
  const records = await Promise.all(['one', 'two'].map((text) => packRecord({ ...copy, body: Buffer.from(text) })));
  const found = [];
  for await (const record of new WARCParser([Buffer.concat(records)])) {
    found.push([record.warcType, record.warcTargetURI, record.warcDate, await record.contentText()]);
  }
  expect(found).toEqual(['one', 'two'].map((text) => ['resource', copy.url, '2026-01-02T00:00:00.000Z', text]));
});

test('a content type cannot add a header', async () => {
  const packed = await packRecord({ ...copy, contentType: 'text/html\r\nWARC-Type: x', body: Buffer.from('a') });
  expect(
    gunzipSync(packed)
      .toString()
      .match(/^WARC-Type/gm),
  ).toHaveLength(1);
});
