import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, test } from 'vitest';
import { read } from '../testing/read.ts';

const url = 'https://town.example/anna';
const script = (text) => `<script type="application/ld+json">${text}</script>`;
const block = (data) => script(JSON.stringify({ '@context': 'https://schema.org', ...data }));
const person = (name, more) => ({ '@type': 'Person', name, ...more });

test('a profile page’s main entity is its owner, at the page’s address', async () => {
  const anna = person('Anna', {
    url: 'https://anna.example',
    sameAs: ['https://social.example/@anna', url],
    address: { '@type': 'PostalAddress', addressLocality: 'Patra', addressCountry: 'GR' },
    gender: 'https://schema.org/Female',
    worksFor: { '@type': 'Organization', name: 'Firm' },
    knows: person('Nikos', { url: '/nikos' }),
    follows: ['https://eleni.example/', { '@type': 'Organization', name: 'Club' }],
    colleague: 'Petros',
  });
  const found = await read(block({ '@type': 'ProfilePage', mainEntity: anna }), { url });
  expect(found).toMatchObject({ owner: url, sameAsLines: ['same-as https://social.example/@anna'] });
  expect(found.tieLines.sort()).toEqual([
    'Anna colleague Petros',
    'Anna follows https://eleni.example/',
    'Anna knows Nikos',
  ]);
  expect(found.fieldsOf('Anna')).toEqual({
    name: 'Anna',
    location: 'Patra, GR',
    gender: 'Female',
    organisation: 'Firm',
    homepage: 'https://anna.example/',
  });
  expect(found.leadLines).toContain('profile https://town.example/nikos');
});

test('a lone person owns the page whose title names them, and no other', async () => {
  const anna = block(person('Anna', { url: 'https://anna.example' }));
  expect((await read(`<title>Anna | Town</title>${anna}`, { url })).owner).toBe(url);
  expect((await read(`<title>News | Town</title>${anna}`, { url })).owner).toBeNull();
});

test('an author is not the owner, and does not take the address of the article or its publisher', async () => {
  const author = [
    person('Anna', { url, sameAs: 'https://a.example/' }),
    person('Nikos', { url: 'https://town.example' }),
  ];
  const publisher = { '@type': 'NewsMediaOrganization', name: 'Town', url: 'https://town.example/' };
  const found = await read(block({ '@type': 'NewsArticle', author, publisher }), { url });
  expect(found.owner).toBeNull();
  expect(found.accounts.map(({ key }) => key)).toEqual([`${url} anna`, `${url} nikos`]);
});

test.each([
  ['CDATA', script(`//<![CDATA[\n${JSON.stringify(person("Anna O'Hara"))}\n//]]>`)],
  ['a line break in a string', script('{"@type":"Person","name":"Anna\nO\'Hara"};')],
  ['a trailing comma', script('{"@type":"Person","name":"Anna O\'Hara",}')],
  ['HTML entities', block(person('Anna O&#039;Hara'))],
  ['a null id and a lower-case type', block({ '@id': null, '@type': ['person', null], name: "Anna O'Hara" })],
  ['an id that its site has too', block({ '@id': '/', name: 'Town' }) + block(person("Anna O'Hara", { '@id': '/' }))],
  ['a broken neighbour', script('{"@context":7,"@type":"Person"}') + script('{]"') + block(person("Anna O'Hara"))],
])('reads a block with %s', async (_fault, html) => {
  expect((await read(html)).names).toEqual(["Anna O'Hara"]);
});

test('never fetches a context', async () => {
  let requests = 0;
  const server = createServer((_request, response) => response.end(`${++requests}`)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const remote = `http://127.0.0.1:${server.address().port}/context`;
  const context = ['http://schema.org', remote, { '@import': remote, pal: { '@id': 'knows', '@context': remote } }];
  const found = await read(block({ '@context': context, ...person('Anna', { pal: person('Nikos') }) }));
  server.close();
  expect(found.tieLines).toEqual(['Anna knows Nikos']);
  expect(requests).toBe(0);
});

test('reads microdata with nested items and itemref, and says where', async () => {
  const found = await read(`<div itemscope itemtype="https://schema.org/Person" itemref="job" id="anna">
      <a itemprop="name" href="/a">Anna</a>
      <p itemprop="knows" itemscope itemtype="https://schema.org/Person" itemref="anna"><b itemprop="name">Nikos</b></p>
    </div><meta id="job" itemprop="jobTitle" content="Baker">`);
  expect(found.ownerName).toBe('Anna');
  expect(found.fieldsOf('Anna')).toEqual({ name: 'Anna', role: 'Baker' });
  expect(found.ties).toMatchObject([{ evidence: { method: 'schema.org', rule: 'schema:knows', place: 5 } }]);
});

test('a person in three syntaxes is one account, with the address that can be visited', async () => {
  const found =
    await read(`${block({ '@type': 'Article', author: person('Anna', { '@id': '/#/person/1', jobTitle: 'Baker' }) })}
    <p itemscope itemtype="http://schema.org/Person"><b itemprop="name">Anna</b></p>
    <p class="author vcard"><a class="url fn" href="/author/anna">Anna</a></p>`);
  expect(found.accounts).toMatchObject([{ key: 'https://anna.example/author/anna' }]);
  expect(found.fieldsOf('Anna').role).toBe('Baker');
});
