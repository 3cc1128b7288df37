import { expect, test } from 'vitest';
import { read } from '../testing/read.ts';

test('reads an hCard', async () => {
  const found = await read(`<div class="vcard"><a class="fn\turl" href="//nikos.example">Nikos <b>Rigas</b></a>
    <abbr class="bday" title="1980-05-01">May</abbr> <span class="email">nikos@nikos.example</span>
    <p class="adr"><span class="locality">Patra</span><span class="country-name">Greece</span></p></div>`);
  expect(found.fieldsOf('Nikos Rigas')).toEqual({
    name: 'Nikos Rigas',
    birthday: '1980-05-01',
    email: 'nikos@nikos.example',
    location: 'Patra, Greece',
  });
  expect(found.person('Nikos Rigas').evidence).toMatchObject({ method: 'microformats', rule: 'hcard', place: 3 });
  expect(found).toMatchObject({ owner: null, leadLines: ['profile https://nikos.example/'] });
});

test('organisations and venues are not people', async () => {
  const found = await read(`<p class="vcard"><b class="fn org">Firm</b></p>
    <p class="h-card"><b class="p-name">Anna</b><a class="p-org h-card" href="/f">Bakery</a></p>
    <p class="h-event"><b class="p-location h-card">Town Hall</b></p><p class="item h-card">Nikos</p>`);
  expect(found.names).toEqual(['Anna', 'Nikos']);
});

test('an address that several people give is nobody’s', async () => {
  const card = (name) => `<td class="vcard" headers="site"><b class="fn">${name}</b></td>`;
  const found = await read(
    `<table><tr><th id="site"><a class="url" href="/firm">Firm</a>${card('Anna')}${card('Nikos')}`,
  );
  expect(found.accounts.map(({ key }) => key)).toEqual(['https://anna.example/ anna', 'https://anna.example/ nikos']);
});

test.each([
  '<base href="/blog/"><p class="h-card">Anna</p>',
  '<a class="h-card" href="//">Anna</a>',
  '<body class="h-card">Anna',
  '<p class="vcard" id="c"><a class="include" href="#c">x</a><b class="fn">Anna</b></p>',
  '<p class="h-card"><b class="p-name">Anna</b><b class="p-constructor">x</b><b class="u-url">//</b></p>',
])('reads a card that would trip the parser: %s', async (html) => {
  expect((await read(html)).names).toEqual(['Anna']);
});

test('XFN ties start from the representative card', async () => {
  const found =
    await read(`<p class="h-card"><a class="p-name u-url" rel="me" href="https://social.example/@anna">Anna</a></p>
    <a rel="Friend met nofollow" href="https://nikos.example">Nikos</a>
    <p class="vcard"><b class="fn">Eleni</b><a class="url" rel="colleague" href="https://eleni.example">her blog</a></p>
    <a rel="contact" href="https://petros.example"><img alt="Petros"></a>
    <a rel="contact" href="/contact/">Write to me</a><link rel="parent" href="/up">`);
  expect(found).toMatchObject({ owner: 'https://anna.example/', sameAsLines: ['rel-me https://social.example/@anna'] });
  expect(found.tieLines).toEqual([
    'Anna friend Nikos',
    'Anna met Nikos',
    'Anna colleague Eleni',
    'Anna contact Petros',
  ]);
  expect(found.person('Anna').urls).toEqual(['https://anna.example/']);
});

const ENGINE = '<meta name="generator" content="WordPress 6">';
const feed = (href) => `<link rel="alternate" type="application/rss+xml" href="${href}">`;

test.each([
  ['/2009/05/post.html', '', '/'],
  ['/?p=12', ENGINE, '/'],
  ['/a-post/', ENGINE + feed('/feed/') + feed('/a-post/feed/'), '/'],
  ['/blog/a-post/', ENGINE + feed('/blog/feed/'), '/blog/'],
  ['/blog/', ENGINE + feed('/blog/feed/'), '/blog/'],
  ['/blog/2009/05/post', '<a rel="home" href="/blog">Home</a>', '/blog/'],
  ['/anna/2009/05/post', '', '/anna/'],
  ['/blog/a-post', '', '/blog/'],
  ['/~anna/2009/05/post', '', '/~anna/'],
  ['/members/anna/friends/', ENGINE + feed('/feed/'), '/members/anna/'],
  ['/anna', feed('/feeds/12.rss'), '/anna'],
])('the blogroll on %s belongs to one owner', async (path, head, home) => {
  const found = await read(`${head}<a rel="friend" href="https://nikos.example">Nikos</a>`, {
    url: `https://a.example${path}`,
  });
  expect(found.tieLines).toEqual([`https://a.example${home} friend Nikos`]);
});

test('a post’s author is a person but not the owner', async () => {
  const html = '<article class="hentry"><p class="author vcard"><a class="url fn" href="/author/anna/">Anna</a></p>';
  expect(await read(ENGINE + html, { url: 'https://a.example/post/' })).toMatchObject({ names: ['Anna'], owner: null });
  expect((await read(ENGINE + html, { url: 'https://a.example/author/anna/' })).ownerName).toBe('Anna');
});

test('a link to FOAF makes nobody by itself, since the file may be a group’s', async () => {
  const found = await read('<link rel="meta" title="FOAF" href="/club.rdf">');
  expect(found).toMatchObject({ owner: null, accounts: [], leadLines: ['document https://anna.example/club.rdf'] });
});

test('a link to FOAF is followed, and identifies the owner', async () => {
  const found = await read('<link rel="meta" title="FOAF" href="/me.rdf">', { url: 'https://anna.example/~anna/' });
  expect(found.leadLines).toEqual(['document https://anna.example/me.rdf']);
  expect(found.accounts).toMatchObject([
    { key: found.owner, identifiers: [{ property: 'document', value: 'https://anna.example/me.rdf' }] },
  ]);
});

test('a saved page without a web address still has an owner', async () => {
  const found = await read('<a rel="friend" href="https://nikos.example">Nikos</a>', {
    url: 'file:///saved/anna.html',
  });
  expect(found.tieLines).toEqual(['file:///saved/anna.html owner friend Nikos']);
});
