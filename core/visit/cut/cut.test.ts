import { expect, test } from 'vitest';
import { HtmlPage } from '../../extract/html/page.ts';
import { unpackRecord } from '../../store/archive/warc.ts';
import { erasedFrom, tokenAt, tokenBeneath } from '../../store/erasure/erased.ts';
import { tokenOfName } from '../../store/erasure/erased-accounts.ts';
import { ANYWHERE, tokensOfDistinctName } from '../../store/erasure/name-tokens.ts';
import { hasherWith } from '../../store/secret.ts';
import { rereadWithoutErased } from './readings.ts';

const CLUB = 'https://club.example';
const [ZOE, TOM] = [`${CLUB}/members/zoe`, `${CLUB}/members/tom`];
const tokens = [
  tokenAt(ZOE),
  tokenBeneath(`${CLUB}/members/comet.7/`),
  tokenOfName('club.example', 'Zoe Vlachou'),
  tokenOfName('club.example', 'Comet'),
  ...['Zoe Vlachou', 'Νίκος Ψαρράς', 'zoe@mail.example', '山田太郎'].flatMap((name) =>
    tokensOfDistinctName(ANYWHERE, name),
  ),
];
const erased = { secret: 'test', hashes: tokens.map(hasherWith('test')).join(), erasures: 1 };

async function cut(text, contentType = 'text/html') {
  const source = { url: `${CLUB}/page`, contentType, body: Buffer.from(text) };
  const { cut, findings } = await rereadWithoutErased(
    { source, capturedAt: 0, erased },
    { readTerms: () => [], erasedFrom },
  );
  return { findings, text: cut ? Buffer.from(await unpackRecord(cut.record)).toString() : null };
}

const namesIn = ({ accounts }) =>
  accounts.flatMap(({ attributes }) => attributes.filter(({ name }) => name === 'name').map(({ value }) => value));

test.each([
  ['<p>Ask VLACHOU, ZOE today', '<p>Ask [░░░] today'],
  ['<p>Το βιβλίο του Νίκου Ψαρρά χάθηκε', '<p>Το βιβλίο του [░░░] χάθηκε'],
  ['<p>Rotise ton Niko Psarra', '<p>Rotise ton [░░░]'],
  ['<p>昨日山田太郎に会った', '<p>昨日[░░░]に会った'],
  ['<p>See club.example/members/zoe.', '<p>See [░░░].'],
  ['<p>Write to zoe at mail.example, or to zoe@mail.example', 'or to [░░░]'],
  ['<img alt="A talk by Zoe Vlachou">', 'alt="A talk by [░░░]"'],
  ['<div data-caption-desc="Comet · Jan 6, 2018">', '"[░░░] · Jan 6, 2018"'],
  ['<!-- Zoe Vlachou --><p>Hello', '<!-- erased-person -->'],
  [String.raw`<script>who = "Zoe Vl\u0061chou"</script>`, 'who = "erased-person"'],
  ['<a href="/members/comet.7/trophies">9</a>', '/members/erased-person.7301928465/'],
  ['<a href="/login?next=%2Fmembers%2Fzoe">In</a>', '/login?next=erased-person'],
])('%s', async (markup, expected) => {
  const { text } = await cut(markup);
  expect(text).toContain(expected);
  const tagsOf = (html) => new HtmlPage(CLUB, html).elements.map(({ tagName }) => tagName);
  expect(tagsOf(text)).toEqual(tagsOf(markup));
  expect((await cut(text)).text).toBeNull();
});

test('a page that holds nothing of theirs is left as it is', async () => {
  expect((await cut('<p>Zoe Baker met Tom Vlachou <a href="/members/zoe-baker">here</a>')).text).toBeNull();
});

const FOAF = 'http://xmlns.com/foaf/0.1/';

test.each([
  [
    'text/turtle',
    `@prefix foaf: <${FOAF}> . <${TOM}> a foaf:Person; foaf:name "Tom Reed"; foaf:knows <${ZOE}>, [ a foaf:Person; foaf:name "Ida Lund" ] .
     <${ZOE}> a foaf:Person; foaf:name "Zoe Vlachou"; foaf:title "Beekeeper" .`,
  ],
  [
    'application/rdf+xml',
    `<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:foaf="${FOAF}">
      <foaf:Person rdf:about="${TOM}"><foaf:name>Tom Reed</foaf:name>
        <foaf:knows><foaf:Person rdf:about="${ZOE}"><foaf:name>Zoe Vlachou</foaf:name><foaf:title>Beekeeper</foaf:title></foaf:Person></foaf:knows>
        <foaf:knows><foaf:Person><foaf:name>Ida Lund</foaf:name></foaf:Person></foaf:knows>
      </foaf:Person></rdf:RDF>`,
  ],
  [
    'application/ld+json',
    JSON.stringify({
      '@context': 'https://schema.org',
      ...{ '@type': 'Person', '@id': TOM, name: 'Tom Reed' },
      knows: [
        { '@type': 'Person', url: ZOE, name: 'Zoe Vlachou', jobTitle: 'Beekeeper' },
        { '@type': 'Person', name: 'Ida Lund' },
      ],
    }),
  ],
])('in %s their entry is emptied, and the rest reads as before', async (contentType, data) => {
  const first = await cut(data, contentType);
  expect(first.text).not.toMatch(/zoe|vlachou|beekeeper/i);
  const { findings } = await cut(first.text, contentType);
  for (const read of [first.findings, findings])
    expect([namesIn(read).sort(), read.ties.length]).toEqual([['Ida Lund', 'Tom Reed'], 1]);
});

const mail = (from, subject, words) =>
  `From list@club.example Mon Mar  4 10:00:00 2024\nFrom: ${from}\nSubject: ${subject}\n\n${words}\n\n`;

test('in plain mail, their messages and the quotations of them go', async () => {
  const { text } = await cut(
    mail('zoe at mail.example (Zoe Vlachou)', 'Hives', 'The bees swarmed early.') +
      mail(
        'Tom Reed <tom@mail.example>',
        'Re: Hives',
        'On Monday, Zoe Vlachou wrote:\n> The bees swarmed early.\n\nMine did not.',
      ),
    'text/plain',
  );
  expect(text).not.toMatch(/zoe|vlachou|swarmed/i);
  expect(text).toMatch(/From: Tom Reed <tom@mail.example>[\s\S]*Mine did not\./);
});
