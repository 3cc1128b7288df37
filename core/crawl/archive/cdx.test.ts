import { expect, test } from 'vitest';
import { readIndex, resumedAddress } from './cdx.ts';

test.each([
  [999, false],
  [1000, true],
])("%i rows from pywb may have been cut by the server's own limit: %s", (count, isCut) => {
  const row = (at: number) => JSON.stringify({ timestamp: '20110301101500', url: `http://a.example/${at}` });
  const part = readIndex(Buffer.from(Array.from({ length: count }, (_, at) => `${row(at)}\n`).join('')));
  expect([part.rows.length, part.isCut]).toEqual([count, isCut]);
});

test("the Wayback Machine's key follows an empty row, and goes back as it came", () => {
  const key = 'example%2Ca%29%2F+20110301101500%21';
  const row = ['20110301101500', 'http://a.example:80/', 'warc/revisit', '-'];
  const part = readIndex(
    Buffer.from(JSON.stringify([['timestamp', 'original', 'mimetype', 'statuscode'], row, [], [key]])),
  );
  expect(part).toMatchObject({ rows: [{ status: 200 }], resumeKey: key, isCut: false });
  expect(resumedAddress('http://b.example/cdx?url=a&resumeKey=old', key)).toBe(
    `http://b.example/cdx?url=a&resumeKey=${key}`,
  );
});
