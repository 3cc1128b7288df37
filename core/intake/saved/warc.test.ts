import { brotliCompressSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { Problem } from '../../model/problem.ts';
import { packRecord } from '../../store/archive/warc.ts';
import { scratchFolder } from '../../store/testing/projects.ts';
import { MAX_DOCUMENT_BYTES } from '../files/file-problems.ts';
import { warcRecord, warcResponse, writeFiles } from '../testing/files.ts';
import { warcEntries } from './warc.ts';

/** Each entry as a page's text, a problem's code, or `other`. */
async function entriesOf(bytes, folder = undefined) {
  const [path] = await writeFiles(folder ?? (await scratchFolder()), { 'a.warc': bytes });
  const entries = [];
  for await (const entry of warcEntries({ path, name: 'a.warc' })) {
    entries.push(
      entry instanceof Problem
        ? entry.code
        : (entry.target ?? (entry.source ? `${Buffer.from(entry.source.body)}` : entry)),
    );
  }
  return entries;
}

const HTML = 'Content-Type: text/html';
const chunked = (bytes) =>
  Buffer.concat([`${bytes.length.toString(16)}\r\n`, bytes, '\r\n0\r\n\r\n'].map((part) => Buffer.from(part)));
const zipped = (records) => Buffer.concat(records.map((record) => gzipSync(record)));

const MIXED = [
  warcRecord('warcinfo', '', 'software: Wget\r\n', 'application/warc-fields'),
  warcRecord('request', '<http://a.example/>', 'GET / HTTP/1.1\r\nHost: a.example\r\n\r\n'),
  warcResponse('<http://a.example/>', 'one'),
  warcResponse('http://a.example/2', chunked(gzipSync('δύο')), [
    HTML,
    'Transfer-Encoding: Chunked',
    'Content-Encoding: gzip',
  ]),
  warcResponse('http://a.example/3', brotliCompressSync('three'), [HTML, 'content-encoding: br']),
  warcResponse('http://a.example/4', 'four', [HTML, 'x-orig-content-encoding: br']),
  warcResponse('http://a.example/gone', 'no', [HTML], '404 Not Found'),
  warcResponse('http://a.example/moved', '', ['Location: /'], '301 Moved'),
  warcResponse('http://a.example/a.png', 'png', ['Content-Type: image/png']),
  warcRecord('revisit', 'http://a.example/again', 'HTTP/1.1 200 OK\r\n\r\n'),
  warcRecord('resource', 'urn:pageinfo:http://a.example/', '{}', 'application/json'),
];

test.each([
  ['plain', Buffer.concat(MIXED)],
  ['zipped a record at a time', zipped(MIXED)],
  ['zipped whole', gzipSync(Buffer.concat(MIXED))],
])('the pages come out of an archive that is %s', async (_, bytes) => {
  expect(await entriesOf(bytes)).toEqual([
    'one',
    'δύο',
    'three',
    'four',
    'error',
    'http://a.example/',
    'other',
    expect.objectContaining({ url: 'http://a.example/again' }),
  ]);
});

test("Parea's own archive is read", async () => {
  const copy = { url: 'https://a.example/', capturedAt: 0, contentType: 'text/html', body: Buffer.from('own') };
  expect(await entriesOf(await packRecord(copy))).toEqual(['own']);
});

const TEXTS = ['first page', 'second page'];
const PAGES = TEXTS.map((text, at) => warcResponse(`http://a.example/${at}`, text));

test.each([
  ['plain', PAGES],
  ['zipped', PAGES.map((record) => gzipSync(record))],
])('a %s archive that is cut anywhere gives whole pages only, and says so', async (_, [first, second]) => {
  const folder = await scratchFolder();
  for (let kept = 1; kept < second.length - 4; kept += 3) {
    const entries = await entriesOf(Buffer.concat([first, second.subarray(0, kept)]), folder);
    expect(entries.at(-1), `cut at ${kept}`).toBe('warc-damaged');
    expect(entries.slice(0, -1), `cut at ${kept}`).toEqual(TEXTS.slice(0, Math.max(1, entries.length - 1)));
  }
});

test('damage in the middle is reported', async () => {
  const [first, second] = PAGES.map((record) => gzipSync(record));
  const flipped = Buffer.from(second).fill(7, second.length - 8, second.length - 6);
  for (const middle of [flipped, Buffer.alloc(64)]) {
    const entries = await entriesOf(Buffer.concat([first, middle, first]));
    expect(entries.at(-1)).toBe('warc-damaged');
    expect(entries).not.toContain('second page');
  }
  for (const middle of ['rubbish\r\n', '\n\n\n\n\n']) {
    expect(await entriesOf(Buffer.concat([PAGES[0], Buffer.from(middle), PAGES[1]]))).toEqual([
      'first page',
      'warc-damaged',
    ]);
  }
});

test('a page that unzips past the limit, or not at all, loses only itself', async () => {
  const megabyte = gzipSync(Buffer.alloc(2 ** 20));
  const bomb = Buffer.concat(Array(MAX_DOCUMENT_BYTES / 2 ** 20 + 1).fill(megabyte));
  const records = [bomb, 'not gzip'].map((body) =>
    warcResponse('http://a.example/', body, [HTML, 'Content-Encoding: gzip']),
  );
  expect(await entriesOf(Buffer.concat([...records, PAGES[0]]))).toEqual([
    'file-too-large',
    'unreadable-file',
    'first page',
  ]);
});

test('a header without end is given up at once', async () => {
  const endless = [Buffer.from('WARC/1.1\r\nWARC-Type: '), Buffer.alloc(2 ** 22, 'a'), Buffer.from('\r\n')];
  const [path] = await writeFiles(await scratchFolder(), { 'a.warc.gz': gzipSync(Buffer.concat(endless)) });
  const { value } = await warcEntries({ path, name: 'a.warc.gz' }).next();
  expect(value.message).toContain('header is longer than 1 MB');
});
