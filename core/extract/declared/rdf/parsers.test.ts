// What rdf-xml.ts and rdfa-walk.ts assume of the pinned parsers that they extend. The compiler checks the signatures.

import { expect, test } from 'vitest';
import { HtmlPage } from '../../html/page.ts';
import { MAX_DEPTH } from '../../html/parse.ts';
import { RdfGraph } from './graph.ts';
import { addTriples, MAX_ENTITY_CHARS } from './rdf-xml.ts';
import { walkRdfa } from './rdfa-walk.ts';

const url = 'https://anna.example/foaf';
const OPENING = '<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="http://xmlns.com/foaf/0.1/">';
const file = (inner, prolog = '') => `${prolog}${OPENING}${inner}</rdf:RDF>`;
const person = (name, attributes = '') => `<Person ${attributes}><name>${name}</name></Person>`;
const entity = (text) => `<!DOCTYPE rdf:RDF [<!ENTITY e "${text}">]>`;
const names = ({ resources }) => resources.flatMap((resource) => resource.values('foaf:name'));

test.each([
  ['emitTriple gets every triple before _transform calls back', file(person('A') + person('B')), ['A', 'B'], null],
  ['validateNcname is the only check of a node id', file(person('A', 'rdf:nodeID="1 a"')), ['A'], null],
  ['onDoctype declares the entities', file(person('&e;'), entity('A')), ['A'], null],
  [
    'nothing but onDoctype declares them',
    file(person('&e;'.repeat(MAX_ENTITY_CHARS / 10_000 + 1)), entity('A'.repeat(10_000))),
    [expect.not.stringContaining('A')],
    'too-complex',
  ],
  ['onTag hears of every opening tag', file('<Person><knows>'.repeat(MAX_DEPTH / 2)), [], 'too-deep'],
  ['onCloseTag hears of empty tags too', file('<Person/>'.repeat(MAX_DEPTH) + person('A')), ['A'], null],
  ['a file that is cut short leaves its tags open', OPENING + person('A'), ['A'], 'malformed'],
])('RDF/XML: %s', async (_assumption, text, expected, obstacle) => {
  const graph = new RdfGraph(url, 'file');
  await addTriples(graph, text);
  expect([names(graph).map((name) => name.text), graph.obstacle]).toEqual([expected, obstacle]);
});

function walk(markup) {
  const [graph, page] = [new RdfGraph(url, 'page'), new HtmlPage(url, markup)];
  walkRdfa(graph, page);
  return { graph, page };
}

test('RDFa: emitTriple gets a triple while its own tag opens or closes', () => {
  const { graph, page } = walk(`<p about="#a"><i property="foaf:name" content="A"></i>
    <b property="foaf:name"><u>B</u></b></p>`);
  expect(names(graph).map(({ text, place }) => `${text} ${page.elements[place].tagName}`)).toEqual(['A i', 'B b']);
});

test('RDFa: a pattern is copied through onTagOpen', () => {
  const copy = (to) => `<link property="rdfa:copy" href="#p${to}">`;
  const patterns = Array.from(
    { length: 20 },
    (_, at) => `<div resource="#p${at}" typeof="rdfa:Pattern">${copy(at + 1).repeat(2)}</div>`,
  );
  expect(walk(`${patterns.toReversed().join('')}<div about="#a">${copy(0)}</div>`).graph.obstacle).toBe('too-complex');
});
