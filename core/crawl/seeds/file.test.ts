import { randomBytes } from 'node:crypto';
import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { checkSeeds } from './check.ts';
import { readSeedFile } from './file.ts';
import { MAX_SEED_LIST_BYTES, MAX_WORKBOOK_BYTES } from './limits.ts';

const read = (content: string | Uint8Array, name: string) =>
  checkSeeds(readSeedFile(Buffer.from(content), name)).map((seed) => (seed.verdict === 'bad' ? seed.text : seed.url));

const workbook = (files: Record<string, string>) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [`xl/${name}`, strToU8(xml)])));

const CLEAN = ['https://a.gr/x,1.html', 'https://b.gr/'];

test.each([
  ['list.txt', 'Οι ιστότοποί μου\n\n https://a.gr/x,1.html \nb.gr\n'],
  ['list.csv', 'url\nhttps://a.gr/x,1.html\nb.gr'],
  ['list.csv', 'Exported from a tool\n\nName,Site,Email\n"Doe, J.","https://a.gr/x,1.html",j@a.gr\n,,\nB,b.gr,b@b.gr'],
  ['list.csv', 'sep=;\r\nΌνομα;Σελίδα;Σημείωση\r\nΑ;https://a.gr/x,1.html;"see this\r\ntoo"\r\nΒ; b.gr ;3,5\r\n'],
  ['list.csv', iconv.encode('Όνομα;Σελίδα\nΆννα;https://a.gr/x,1.html\nΒάσω;b.gr', 'windows-1253')],
  [
    'list.txt',
    iconv.encode('Όνομα\tΣελίδα\r\nΆννα\thttps://a.gr/x,1.html\r\nΒάσω\tb.gr', 'utf-16le', { addBOM: true }),
  ],
])('%s, case %#, reads as the clean list', (name, content) => {
  expect(read(content, name)).toEqual(CLEAN);
});

test('a mistyped address keeps its row, even the first', () => {
  const list = readSeedFile(Buffer.from('Name,Site\nA,htp://a.gr\n\nB,b.gr\nC,unknown\nD,d.gr'), 'list.csv');
  expect(list.split('\n')).toEqual(['', 'htp://a.gr', '', 'b.gr', 'unknown', 'd.gr']);
});

test('every address of a table is a seed, or is pointed out with its row', () => {
  const rows = [
    'Exported from tool.com',
    'Name,Site,Note',
    'A,https://a.gr (main forum),',
    'B,https://b.gr/user/Νίκος Βρεττός,see c.gr too',
    'anna.li,d.gr,https://e.gr/old',
    'F,f.gr,htp://g.gr or f@f.gr',
    'H,h.gr/x,moved',
  ];
  const checked = checkSeeds(readSeedFile(Buffer.from(rows.join('\n')), 'list.csv'));
  expect(
    checked.map((seed) => `${seed.line} ${seed.fault ? `${seed.text} ${seed.fault}` : decodeURI(seed.url)}`),
  ).toEqual([
    '1 tool.com in-note',
    '3 https://a.gr/',
    '4 https://b.gr/user/Νίκος Βρεττός',
    '4 c.gr in-note',
    '5 https://d.gr/',
    '5 https://e.gr/old',
    '5 anna.li in-note',
    '6 https://f.gr/',
    '6 htp://g.gr not-http',
    '7 https://h.gr/x',
  ]);
});

test('a workbook gives the text, links and link formulas of every sheet', () => {
  const bytes = workbook({
    'sharedStrings.xml': '<sst><si><t>Σελίδα</t></si><si><r><t>a.</t></r><r><t>gr</t></r></si></sst>',
    'worksheets/sheet1.xml': `<worksheet><sheetData>
      <row r="2"><c r="B2" t="s"><v>0</v></c></row>
      <row r="3"><c r="A3"><v>1.5</v></c><c r="B3" t="s"><v>1</v></c></row>
      <row r="4"><c r="B4" t="inlineStr"><is><t>Μαρία</t></is></c></row>
      <row r="5"><c r="B5" t="str"><f>HYPERLINK("https://c.gr/","Νίκος")</f><v>Νίκος</v></c></row>
      </sheetData><hyperlinks><hyperlink ref="B4" r:id="rId1"/></hyperlinks></worksheet>`,
    'worksheets/_rels/sheet1.xml.rels':
      '<Relationships><Relationship Id="rId1" Target="https://b.gr/?a&amp;b"/></Relationships>',
    'worksheets/sheet2.xml': '<x:worksheet><x:row><x:c t="str"><x:v>d.gr</x:v></x:c></x:row></x:worksheet>',
  });
  expect(readSeedFile(bytes, 'list.xlsx')).toBe('\n\na.gr\nhttps://b.gr/?a&b\nhttps://c.gr/\nd.gr');
});

test("a workbook's escapes, pronunciations and fragments are read as Excel writes them", () => {
  const texts = [
    '<t>https://a.gr/a_x005F_x0041_b</t>',
    '<t>https://b.gr/_x000D_\n</t>',
    '<t>https://c.gr/</t><rPh sb="0" eb="1"><t>シー</t></rPh>',
    '<t><![CDATA[https://d.gr/?a&b]]></t>',
    '<t>Μαρία</t>',
  ];
  const bytes = workbook({
    'sharedStrings.xml': `<sst>${texts.map((text) => `<si>${text}</si>`).join('')}</sst>`,
    'worksheets/sheet1.xml': `<worksheet>${texts.map((_, at) => `<row><c t="s"><v>${at}</v></c></row>`).join('')}
      <hyperlink ref="A5" r:id="rId1" location="/members"/></worksheet>`,
    'worksheets/_rels/sheet1.xml.rels':
      '<Relationships><Relationship Id="rId1" Target="https://e.gr/"/></Relationships>',
  });
  expect(read(bytes, 'list.xlsx')).toEqual([
    'https://a.gr/a_x0041_b',
    'https://b.gr/',
    'https://c.gr/',
    'https://d.gr/?a&b',
    'https://e.gr/#/members',
  ]);
});

test('no layout of a table changes its addresses', () => {
  const address = fc.stringMatching(/^https:\/\/[a-z]{2,8}\.gr\/[a-z]{0,6}$/);
  const note = fc.constantFrom('', 'Μαρία', 'Doe, J.', 'a;b', '3.5', 'two\nlines', 'say "hi"', 'm@a.gr');
  const layout = fc.record({
    rows: fc.array(fc.tuple(note, address, note), { minLength: 1 }),
    above: fc.subarray([['Λίστα'], [], ['Name', 'Site', 'Note']]),
    delimiter: fc.constantFrom(',', ';', '\t'),
    newline: fc.constantFrom('\n', '\r\n', '\r'),
    quotes: fc.boolean(),
    encoding: fc.constantFrom('utf-8', 'utf-16le', 'utf-16be'),
  });
  const property = fc.property(layout, ({ rows, above, encoding, ...format }) => {
    const bytes = iconv.encode(Papa.unparse([...above, ...rows], format), encoding, { addBOM: true });
    expect(read(bytes, 'list.csv')).toEqual(rows.map(([, url]) => url));
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

function claimingSize(bytes: number) {
  const archive = Buffer.from(zipSync({ 'xl/worksheets/sheet1.xml': randomBytes(200_000) }));
  archive.writeUInt32LE(bytes, archive.lastIndexOf('PK\x01\x02') + 24);
  return archive;
}

test.each([
  ['seed-file-empty', Buffer.from('Name,Age\nMaria,31')],
  ['seed-file-format', Buffer.from([0xd0, 0xcf, 0x11, 0xe0, 0, 0])],
  ['seed-file-format', workbook({ 'worksheets/sheet1.xml': '<a/>' }).subarray(0, 60)],
  ['seed-file-format', zipSync({ 'content.xml': strToU8('<a/>') })],
  ['seed-file-encoding', iconv.encode('https://a.gr/καιρός', 'windows-1253')],
  ['seeds-too-large', Buffer.alloc(MAX_SEED_LIST_BYTES + 1)],
  ['seeds-too-large', claimingSize(MAX_WORKBOOK_BYTES + 1)],
  ['seeds-too-many-lines', workbook({ 'worksheets/sheet1.xml': '<c r="XFD1048576"><v>1</v></c>' })],
])('refuses with %s, case %#', (code, bytes) => {
  expect(() => readSeedFile(bytes, 'list.csv')).toThrow(expect.objectContaining({ code }));
});
