import fc from 'fast-check';
import { parse, serialize } from 'parse5';
import { expect, test } from 'vitest';
import { parseHtml } from './parse.ts';

const TAGS = 'p b a pre table tr td select option script style textarea title svg math template head body html iframe';
const PIECES = [
  ...TAGS.split(' ').flatMap((tag) => [`<${tag}>`, `</${tag}>`]),
  ...['<a href="', '<i class="x ', '">', '"', '<', '>', '<!--', '-->', '<![CDATA[', ']]>', '<!doctype html>'],
  ...[
    '<p',
    '<br',
    '<P',
    '</p',
    '<svg',
    ' id',
    ' ID',
    ' x_y',
    ' xlink:href',
    '=',
    '="a"',
    "='b'",
    '="&lt;"',
    '/',
    '/>',
    "'",
  ],
  ...[
    '\n  ',
    '\f',
    '&amp;',
    '&',
    '&#32;',
    '&not',
    ' ',
    '\n',
    '\r',
    '\r\n',
    '\t',
    '\0',
    'word',
    'δύο λέξεις',
    '😀',
    '\ud83d',
  ],
];

test('any markup gives the tree that parse5 gives by itself', () => {
  const markup = fc.array(fc.constantFrom(...PIECES), { maxLength: 40, size: 'max' }).map((pieces) => pieces.join(''));
  fc.assert(
    fc.property(markup, (text) => serialize(parseHtml(text)) === serialize(parse(text))),
    { seed: 1, numRuns: 3_000 },
  );
});

test('so does any tag, well or badly written', () => {
  const inside = [
    ' ',
    '\n',
    '\r',
    '\f',
    'id',
    'b',
    'B',
    '1',
    '_',
    '=',
    '="a b"',
    "='\"'",
    '="\r"',
    '="\0"',
    '="&lt;"',
    '"',
    '/',
  ];
  const tag = fc.tuple(fc.constantFrom('<p', '<br', '</p', '<svg', '<x-y', '<1'), fc.array(fc.constantFrom(...inside)));
  const markup = tag.map(([start, pieces]) => `one${start}${pieces.join('')}>two`);
  fc.assert(
    fc.property(markup, (text) => serialize(parseHtml(text)) === serialize(parse(text))),
    { seed: 1, numRuns: 3_000 },
  );
});

test('so does a page longer than the buffer that parse5 keeps by itself', () => {
  const text = '<p title="a 😀 &amp; b">one two\r\n😀 &lt; three</p>'.repeat(4_000);
  expect(serialize(parseHtml(text))).toBe(serialize(parse(text)));
});
