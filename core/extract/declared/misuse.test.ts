// Markup as templates really write it.
import { describe, expect, test } from 'vitest';
import { read } from './testing/read.ts';

const SITE = 'https://limani.example';
const POST = `${SITE}/2021/04/the-ferry/`;
const card = (name, href = '', classes = '') =>
  `<span class="vcard ${classes}">${href ? `<a class="url fn" href="${href}">${name}</a>` : `<b class="fn">${name}</b>`}</span>`;
const jsonLd = (...graph) =>
  `<script type="application/ld+json">${JSON.stringify({ '@context': 'https://schema.org', '@graph': graph })}</script>`;

describe('a link', () => {
  test.each([
    '<a rel="parent" href="/forum/4-harbours/">Back to Harbours</a>',
    '<a rel="child" href="/docs/knots/bowline">The bowline</a><a rel="sibling" href="/docs/sails">Sails</a>',
    '<a rel="contact" href="/write-to-us">Write to us</a>',
    '<a rel="contact" href="https://agency.example/kontakt/">Kontakt</a>',
    '<a rel="date" href="/2021/04/12/">12 April 2021</a>',
    '<nav><ul><li><a rel="parent" href="https://holding.example/">Our group</a></li></ul></nav>',
  ])('of navigation is no tie: %s', async (link) => {
    expect(await read(link, { url: `${SITE}/topic/7` })).toMatchObject({ owner: null, accounts: [], ties: [] });
  });

  test.each([
    ['parent', '<a rel="parent" href="https://voula.example/">Mum</a>'],
    ['parent', '<a rel="parent" href="/tree/12">Maria Lekka</a>'],
    ['contact', '<a rel="contact" href="/people/nikos/">nikos</a>'],
    ['contact', '<span class="vcard"><a class="url fn" rel="contact" href="/nikos">nikos</a></span>'],
    ['child', '<a rel="child met" href="/little-one/">Junior</a>'],
  ])('to a person is a tie of kind %s: %s', async (kind, link) => {
    expect((await read(link, { url: `${SITE}/tree/7` })).ties[0]).toMatchObject({ kind });
  });
});

test('a site’s own rel=me, which stands on all its pages, makes no person of each', async () => {
  const link = 'rel="me" href="https://kyma.example/@limani"';
  for (const page of [`<link ${link}>`, `<p>A thread</p><div class="site-footer"><p><a ${link}>Follow us</a></div>`]) {
    expect((await read(page, { url: `${SITE}/thread-7.html` })).accounts).toEqual([]);
    expect((await read(page, { url: `${SITE}/` })).sameAs).toHaveLength(1);
  }
});

describe('a name', () => {
  test.each([
    'Anonymous',
    'Ανώνυμος',
    'Profile',
    'Not specified',
    '{{author.name}}',
    '[email&#160;protected]',
    'Reply #14 on:',
    'Re: the ferry',
    '© Harbour Pictures',
    'Monday at 10:30',
    'There is nothing to see here yet, so please come back later',
    'limani.example',
    'Harbour talk',
  ])('such as "%s" makes nobody', async (name) => {
    const head = '<meta property="og:site_name" content="Harbour talk">';
    const microdata = `<p itemscope itemtype="https://schema.org/Person"><span itemprop="name">${name}</span></p>`;
    for (const markup of [card(name), microdata])
      expect((await read(head + markup, { url: POST })).accounts).toEqual([]);
  });

  test('of the site, linked to its front page, is not its owner’s, unless it is a person’s', async () => {
    const front = (name) =>
      read(`<meta property="og:site_name" content="${name}">${card(name, '/')}`, { url: `${SITE}/` });
    expect(await front('Harbour talk')).toMatchObject({ owner: null, names: [] });
    expect(await front('Voula Riga')).toMatchObject({ ownerName: 'Voula Riga' });
  });

  test('that is a common word stays with somebody who has an address, and a stand-in does not', async () => {
    expect((await read(card('Ghost', '/u/ghost'), { url: POST })).names).toEqual(['Ghost']);
    const found = await read(card('{{name}}', '/u/voula'), { url: POST });
    expect(found).toMatchObject({ names: [], accounts: [{ key: `${SITE}/u/voula` }] });
  });

  test.each([
    '<h2 class="fn"><span class="fn">Voula Riga</span> <span>Female, Volos</span></h2>',
    '<div class="fn">Voula Riga <ul><li>Female</li><li>Volos</li></ul></div>',
  ])('does not run on into the details beside it: %s', async (name) => {
    const page = `<title>Voula Riga's Page - Harbour talk</title><div class="vcard">${name}</div>`;
    expect(await read(page, { url: `${SITE}/profile/voula` })).toMatchObject({
      ownerName: 'Voula Riga',
      accounts: [{}],
    });
  });
});

describe('a byline', () => {
  test.each([
    ['the blog’s front page', POST, '/', `${SITE}/`],
    ['its own post', POST, POST, `${POST} voula`],
    ['its own post, on a site that is no blog', `${SITE}/ferry`, '/ferry', `${SITE}/ferry voula`],
    ['a home page without a scheme', POST, 'voula.example', `${POST} voula`],
  ])('that links to %s does not own the article', async (_, url, href, key) => {
    const found = await read(`<article class="hentry">${card('voula', href, 'author')}</article>`, { url });
    expect(found).toMatchObject({ owner: null, accounts: [{ key }] });
  });

  test('names the owner of its author’s page', async () => {
    const page = `<article class="hentry">${card('voula', '/author/voula/', 'author')}</article>`;
    expect((await read(page, { url: `${SITE}/author/voula/` })).ownerName).toBe('voula');
  });
});

describe('an id', () => {
  const author = (id, more = {}) =>
    jsonLd({ '@type': 'Article', author: { '@id': id } }, { '@type': 'Person', '@id': id, name: 'Voula', ...more });

  test.each([`${SITE}/#/schema/person/9f3c`, `${POST}#author`, `${SITE}/author/voula/#author`])(
    'such as %s makes no second person, with the byline or without',
    async (id) => {
      const both = await read(author(id) + card('Voula', '/author/voula/', 'author'), { url: POST });
      expect(both.accounts).toMatchObject([{ urls: [`${SITE}/author/voula/`] }]);
      expect((await read(author(id), { url: POST })).accounts[0].urls.join()).not.toContain('#');
    },
  );

  test('at a site’s front page stays an address', async () => {
    expect((await read(author(`${SITE}/#voula`), { url: POST })).accounts[0].key).toBe(`${SITE}/#voula`);
  });

  test('of a person beside that of their account is one owner', async () => {
    const page = `<body prefix="foaf: http://xmlns.com/foaf/0.1/"><meta about="/user/3" property="foaf:name" content="voula">
      <meta about="/user/3#me" typeof="foaf:Person" rel="foaf:account" resource="/user/3">`;
    const url = `${SITE}/user/3`;
    expect(await read(page, { url })).toMatchObject({
      owner: url,
      accounts: [
        { attributes: expect.arrayContaining([expect.objectContaining({ name: 'nickname', value: 'voula' })]) },
      ],
    });
  });
});

test('a name in microdata lives where its unmarked link leads', async () => {
  const page =
    '<p itemscope itemtype="https://schema.org/Person"><a itemprop="name" href="/members/voula.4/">voula</a>';
  expect((await read(page, { url: POST })).accounts).toMatchObject([{ key: `${SITE}/members/voula.4/` }]);
});

test('the posts on a profile do not make an article of it', async () => {
  const voula = { '@type': 'Person', name: 'Voula', url: `${SITE}/in/voula` };
  const page = `<meta property="og:type" content="profile">${jsonLd(voula, { '@type': 'Article', headline: 'Ferries' })}`;
  expect((await read(page, { url: voula.url })).ownerName).toBe('Voula');
});
