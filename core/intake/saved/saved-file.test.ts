import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { extract } from '../../extract/extract.ts';
import { firstValue } from '../../model/pages/claims.ts';
import { scratchFolder } from '../../store/testing/projects.ts';
import { friendsPage, friendsUrl, savedFriendsPage, writeFiles } from '../testing/files.ts';
import { readSavedFile } from './saved-file.ts';

async function open(name, content, given = {}) {
  const [path] = await writeFiles(await scratchFolder(), { [name]: content });
  return readSavedFile({ path, name, ...given });
}

const quoted = (text) =>
  Buffer.from(text).toString('hex').toUpperCase().replace(/../g, '=$&').replace(/.{72}/g, '$&=\r\n');

const MHTML = [
  'From: <Saved by Blink>',
  `Snapshot-Content-Location: ${friendsUrl()}`,
  'Subject: =?utf-8?Q?=CE=A6=CE=AF=CE=BB=CE=BF=CE=B9?=',
  'MIME-Version: 1.0',
  'Content-Type: multipart/related;\r\n\ttype="text/html";\r\n\tboundary="----Bound--x----"\r\n\r\n',
  '------Bound--x----',
  `Content-Type: text/html\r\nContent-Transfer-Encoding: quoted-printable\r\nContent-Location: ${friendsUrl()}\r\n`,
  quoted(friendsPage()),
  '------Bound--x----',
  'Content-Type: image/png\r\nContent-Transfer-Encoding: base64\r\nContent-Location: https://forum.example/a.png\r\n',
  'AAEC\r\n',
  '------Bound--x------\r\n',
].join('\r\n');

const singleFileNote = `<html><!--\n Page saved with SingleFile \n url: ${friendsUrl()} \n saved date: Mon Mar 04 2024\n-->`;
const elsewhere = '<link rel="canonical" href="https://forum.example/">';

test.each([
  ['Chrome', 'a.html', savedFriendsPage()],
  ['SingleFile', 'a.html', friendsPage(1, elsewhere).replace('<html>', singleFileNote)],
  ['MHTML', 'a.mhtml', MHTML],
  ['MHTML with Unix line ends', 'a.mht', MHTML.replaceAll('\r\n', '\n')],
  ['a canonical address', 'a.htm', friendsPage(1, `<link href="${friendsUrl()}" rel="Canonical">`)],
  ['UTF-16', 'a.htm', iconv.encode(savedFriendsPage(), 'utf-16le', { addBOM: true })],
  ['windows-1253', 'a', iconv.encode(savedFriendsPage().replace('utf-8', 'windows-1253'), 'windows-1253')],
])('a page saved with %s reads as the page itself does', async (_, name, content) => {
  const clean = await extract({ url: friendsUrl(), contentType: 'text/html', body: Buffer.from(friendsPage()) });
  const { source, hasAddress } = await open(name, content);
  const { ties, accounts } = await extract(source);
  expect([source.url, hasAddress]).toEqual([friendsUrl(), true]);
  expect(ties.map(({ to }) => to)).toEqual(clean.ties.map(({ to }) => to));
  expect(ties).toHaveLength(4);
  expect(JSON.stringify(accounts)).toContain('Μαρία Παπαδοπούλου');
});

test('an MHTML file brings its pictures', async () => {
  const { assets } = await open('a.mhtml', MHTML);
  expect(assets.map(({ url, body }) => [url, [...body]])).toEqual([['https://forum.example/a.png', [0, 1, 2]]]);
});

test('a given address overrules the file, and a wrong one is refused', async () => {
  expect((await open('a.html', savedFriendsPage(), { url: 'https://b.example' })).source.url).toBe(
    'https://b.example/',
  );
  await expect(open('a.html', friendsPage(), { url: 'nowhere' })).rejects.toMatchObject({ code: 'bad-address' });
});

test('two pages without an address are two sites', async () => {
  const [one, other] = await Promise.all([open('a.html', friendsPage(1)), open('a.html', friendsPage(2))]);
  expect(one.hasAddress).toBe(false);
  expect(new URL(one.source.url).host).not.toBe(new URL(other.source.url).host);
});

test.each(['ISO-8859-7', 'windows-1253', 'UTF-8'])(
  'FOAF is read in %s, at the address that it gives',
  async (encoding) => {
    const foaf = `<?xml version="1.0" encoding="${encoding}"?>
    <rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="http://xmlns.com/foaf/0.1/">
    <PersonalProfileDocument rdf:about="https://anna.example/foaf.rdf"><primaryTopic rdf:resource="#me"/></PersonalProfileDocument>
    <Person rdf:ID="me"><name>Άννα Βλάχου</name></Person></rdf:RDF>`;
    const { accounts } = await extract((await open('foaf.rdf', iconv.encode(foaf, encoding))).source);
    expect(accounts.map((one) => [one.key, firstValue(one, 'name')])).toEqual([
      ['https://anna.example/foaf.rdf#me', 'Άννα Βλάχου'],
    ]);
  },
);

test('a missing file and a torn MHTML file are named with the cause', async () => {
  await expect(readSavedFile({ path: 'no such', name: 'no such' })).rejects.toThrow('There is no file no such.');
  await expect(open('a.mht', MHTML.slice(0, 900))).rejects.toThrow(/^a\.mht cannot be read: /);
});
