import { expect, test } from 'vitest';
import { findFact } from './find-fact.ts';

const marked = (text, ...seek) => findFact(text, seek).map(([start, end]) => `${start} ${text.slice(start, end)}`);

test('an address is found whole, and not inside a longer one', () => {
  expect(marked('"https://a.example/anna" "https://a.example/an"', 'https://a.example/an')).toEqual([
    '26 https://a.example/an',
  ]);
});

test('an address is found as a file abbreviates or escapes it', () => {
  expect(marked('<knows rdf:resource="#nikos"/>', 'https://a.example/foaf.rdf#nikos')).toEqual(['21 #nikos']);
  expect(marked('"http://a.example/?a=1&amp;b=2"', 'http://a.example/?a=1&b=2')).toEqual([
    '1 http://a.example/?a=1&amp;b=2',
  ]);
});

test('a later value serves when the first is not there, and no value is a pattern', () => {
  expect(marked('name "Νίκος (N.)"', '', 'https://b.example/', 'Νίκος (N.)')).toEqual(['6 Νίκος (N.)']);
  expect(marked('anything', '.*')).toEqual([]);
});
