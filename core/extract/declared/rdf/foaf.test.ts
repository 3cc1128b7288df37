import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { read } from '../testing/read.ts';

const url = 'https://anna.example/foaf';
const FOAF = 'http://xmlns.com/foaf/0.1/';
const xml = (inner, prolog = '<?xml version="1.0"?>') => `${prolog}
  <rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="${FOAF}"
    xmlns:rdfs="http://www.w3.org/2000/01/rdf-schema#">${inner}</rdf:RDF>`;
const turtle = (inner) => `# A comment\n@prefix : <${FOAF}> . @prefix rel: <http://purl.org/vocab/relationship/> .
  @prefix owl: <http://www.w3.org/2002/07/owl#> . ${inner}`;

const ANNA = {
  'RDF/XML': xml('<Person rdf:ID="me"><name>Άννα</name><knows><Person><name>Nikos</name></Person></knows></Person>'),
  Turtle: turtle('<#me> a :Person; :name "Άννα"; :knows [ :name "Nikos" ] .'),
  N3: turtle(
    '<#me> :name "Άννα" . [ :name "Nikos" ] is :knows of <#me> . { <#x> :knows <#y> } => { <#y> a :Person } .',
  ),
  'N-Triples': `<${url}#me> <${FOAF}name> "\\u0386ννα" .\n<${url}#me> <${FOAF}knows> _:n .\n_:n <${FOAF}name> "Nikos" .`,
  'JSON-LD': JSON.stringify({ '@context': { '@vocab': FOAF }, '@id': '#me', name: 'Άννα', knows: { name: 'Nikos' } }),
  RDFa: `<!DOCTYPE html><div about="#me" typeof="foaf:Person"><b property="foaf:name">Άννα</b>
    <ul rel="foaf:knows"><li typeof="foaf:Person"><i property="foaf:name">Nikos</i></ul></div>`,
};

describe.each(Object.entries(ANNA))('%s', (_syntax, text) => {
  test.each(['text/plain', 'text/xml', 'text/html', 'application/octet-stream', null])('served as %s', async (type) => {
    const found = await read(text, { url, type });
    expect(found).toMatchObject({ owner: `${url}#me`, tieLines: ['Άννα knows Nikos'], obstacle: null });
    expect(found.person('Nikos').key).toBe(`${url} nikos`);
  });

  test('cut or damaged anywhere, it still gives sound claims', async () => {
    const damage = fc.constantFrom('', '<', '"', '&', '}', '\0');
    const property = fc.asyncProperty(fc.nat(text.length), damage, fc.boolean(), async (at, junk, keepsRest) => {
      const { accounts, ties, owner } = await read(text.slice(0, at) + junk + (keepsRest ? text.slice(at) : ''), {
        url,
      });
      const keys = accounts.map(({ key }) => key);
      expect(new Set(keys).size).toBe(keys.length);
      expect(keys).toEqual(expect.arrayContaining([...ties.flatMap(({ from, to }) => [from, to]), owner ?? []].flat()));
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });
});

test('reads the encoding that the XML declaration names', async () => {
  const text = xml('<Person><name>\xc1\xed\xed\xe1</name></Person>', '<?xml version="1.0" encoding="ISO-8859-7"?>');
  expect((await read(Buffer.from(text, 'latin1'), { type: 'text/xml' })).names).toEqual(['Αννα']);
});

test('keeps attributes, identifiers and the files to follow', async () => {
  const found = await read(
    xml(`<PersonalProfileDocument rdf:about=""><primaryTopic rdf:nodeID="1"/></PersonalProfileDocument>
      <Person><name>Nikos</name><mbox_sha1sum>da39a3ee5e6b4b0d3255bfef95601890afd80709</mbox_sha1sum>
        <rdfs:seeAlso rdf:resource="https://nikos.example/foaf.rdf"/></Person>
      <Person><name>Eleni</name><weblog rdf:resource="https://eleni.example"/></Person>
      <Person rdf:nodeID="1"><givenname>Anna</givenname><family_name>Riga</family_name><nick>ar</nick><age>31</age>
        <mbox rdf:resource="mailto:anna@anna.example"/><jabberID>anna@chat.example</jabberID></Person>`),
    { url },
  );
  expect(found.ownerName).toBe('Anna Riga');
  expect(found.fieldsOf('Anna Riga')).toMatchObject({
    nickname: 'ar',
    age: '31',
    email: 'anna@anna.example',
    jabberID: 'anna@chat.example',
  });
  expect(found.person('Anna Riga').identifiers).toEqual([
    { property: 'mbox', value: expect.stringMatching(/^[\da-f]{40}$/) },
    { property: 'document', value: url },
  ]);
  expect(found.person('Nikos').identifiers.map(({ property }) => property)).toEqual(['document']);
  expect(found.leadLines).toEqual(['document https://nikos.example/foaf.rdf', 'profile https://eleni.example/']);
});

test('reads the Relationship vocabulary, and ties nobody to a group', async () => {
  const found = await read(
    turtle(`<#me> :name "Anna"; rel:friendOf <#n>; rel:childOf <#e>; rel:mentorOf <#n>; :knows <#club>, <#me> .
      <#n> :name "Nikos" . <#e> :name "Eleni" . <#club> a :Group; :name "Club" .`),
  );
  expect(found.tieLines).toEqual(['Anna friend Nikos', 'Anna parent Eleni', 'Anna mentorof Nikos']);
  expect(found.names).toEqual(['Anna', 'Eleni', 'Nikos']);
});

test('joins descriptions by a mailbox, but not namesakes or those who share an employer’s page', async () => {
  const found = await read(
    turtle(`<#me> :name "Anna"; :knows [ :mbox <mailto:n@n.example> ], <https://a.example/>, <https://b.example/>,
        [ :name "Eleni"; :homepage <https://firm.example/> ], [ :name "Petros"; :homepage <https://firm.example/> ] .
      [] a :Person; :name "Nikos"; :mbox <mailto:n@n.example> .
      <https://a.example/> :name "Maria" . <https://b.example/> :name "Maria" .`),
  );
  expect(found.names).toEqual(['Anna', 'Eleni', 'Maria', 'Maria', 'Nikos', 'Petros']);
  expect(found.tieLines).toContain('Anna knows Nikos');
});

test('an owner cannot take another site’s address by saying that it is theirs', async () => {
  const found = await read(
    turtle('<#me> a :Person; owl:sameAs <https://b.example/#me> . <https://b.example/#me> a :Person .'),
  );
  expect(found.accounts.map(({ urls }) => urls)).toEqual([['https://anna.example/#me']]);
  expect(found.sameAsLines).toEqual(['same-as https://b.example/#me']);
});

test('a group’s file has members and no owner', async () => {
  const found = await read(turtle('[] a :Group; :member [ a :Person; :name "Anna" ] .'), { url });
  expect(found).toMatchObject({ owner: null, names: ['Anna'], notPeople: [url] });
});

test.each([
  ['cut RDF/XML', ANNA['RDF/XML'].replace(/Nikos.*/s, 'Nik')],
  ['an unknown entity', xml('<Person><name>Άννα</name><plan>a&nbsp;b</plan></Person>')],
  ['cut Turtle', ANNA.Turtle.replace(/Nikos.*/s, 'Nik')],
  [
    'cut JSON-LD',
    JSON.stringify({ '@context': { '@vocab': FOAF }, '@type': 'Person', name: 'Άννα', nick: 'ar' }).slice(0, -3),
  ],
])('keeps what was read of %s', async (_fault, text) => {
  expect(await read(text, { url })).toMatchObject({ names: ['Άννα'], obstacle: 'malformed', lists: [] });
});

test('takes a bare ampersand as text', async () => {
  const found = await read(xml('<Person><plan>R&D</plan><name>Anna</name><nick><![CDATA[a&b]]></nick></Person>'));
  expect(found.fieldsOf('Anna')).toEqual({ name: 'Anna', plan: 'R&D', nickname: 'a&b' });
});

test('expands entities, within a bound', async () => {
  const withEntity = (value, count) =>
    read(xml(`<Person><name>${'&e;'.repeat(count)}</name></Person>`, `<!DOCTYPE rdf:RDF [<!ENTITY e "${value}">]>`));
  expect((await withEntity('Anna', 1)).names).toEqual(['Anna']);
  expect((await withEntity('a'.repeat(5_000), 5_000)).obstacle).toBe('too-complex');
});

test('refuses XML that nests too deep, and RDFa patterns that copy each other without end', async () => {
  expect((await read(xml('<Person><knows>'.repeat(600)))).obstacle).toBe('too-deep');
  const pattern = (n) =>
    `<p resource="#p${n}" typeof="rdfa:Pattern">${`<link property="rdfa:copy" href="#p${n + 1}">`.repeat(2)}</p>`;
  const patterns = Array.from({ length: 30 }, (_, n) => pattern(30 - n)).join('');
  const found = await read(`<body>${patterns}<p typeof="foaf:Person"><link property="rdfa:copy" href="#p1"></p>`);
  expect(found.obstacle).toBe('too-complex');
});

test('gives an RDFa fact its place, and ends an empty XHTML element', async () => {
  const found = await read(
    `<html><body about="#me"><span rel="foaf:img" resource="a.png"/><a rel="foaf:knows" href="/n"/><a href="http://"/>
      <b property="foaf:name">Anna</b></body></html>`,
    { type: 'application/xhtml+xml' },
  );
  expect(found.tieLines).toEqual(['Anna knows https://anna.example/n']);
  expect(found.ties[0].evidence).toEqual({ method: 'foaf', rule: 'foaf:knows', place: 4, confidence: 1 });
});
