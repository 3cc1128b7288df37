import { describe, expect, test } from 'vitest';
import { firstValue } from '../../model/pages/claims.ts';
import { article, comment, SAID } from '../discussion/posts/testing/threads.ts';
import { CLUB, readSite } from './testing/club.ts';

const SLUGS = ['the-old-road', 'low-tide', 'first-snow', 'the-quarry', 'olive-time', 'night-ferry'];
const pathOf = (slug) => `/2021/03/${slug}/`;
const GENERATOR = '<meta name="generator" content="WordPress">';

/** `draw` gives an article's byline, and what the blog's own people are in its comments. */
async function blog(draw) {
  const pages = SLUGS.map((slug, at) => {
    const { byline = '', host = null, generator = GENERATOR, head = '', foot = '' } = draw(at);
    const guest = (one) => ({ ...one, name: `${one.name} ${'ABCDEF'[at]}.`, text: `${slug}: ${one.text}` });
    const said = SAID.map((one) => ({ ...guest(one), ...(one.at === 1 && host) }));
    return [pathOf(slug), article(said.map(comment).join(''), byline, generator + head) + foot];
  });
  const site = await readSite(Object.fromEntries(pages));
  const openers = site.found.map(({ accounts, discussions: [{ opener }] }) => {
    const account = accounts.find(({ key }) => key === opener);
    return account && firstValue(account, 'name');
  });
  return { ...site, openers };
}

describe('a blog with no bylines', () => {
  const host = { name: 'Omar', home: `${CLUB}/` };

  test('is written by the commenter who gives its front page as his own, and is his', async () => {
    const { openers, found } = await blog((at) => (at < 2 ? { host } : {}));
    expect(openers).toEqual(SLUGS.map(() => 'Omar'));
    const owner = found[5].accounts.find(({ key }) => key === found[5].owner);
    expect([found[5].owner, firstValue(owner, 'name')]).toEqual([`${CLUB}/`, 'Omar']);
  });

  test.each([
    ['© 2021 Maria Douka - All rights reserved', 'Maria Douka'],
    ['© 2021 Hill Notes. Theme by Maria Douka', undefined],
  ])('and the foot “%s” is written by %s', async (notice, writer) => {
    expect((await blog(() => ({ foot: `<p>${notice}</p>` }))).openers).toEqual(SLUGS.map(() => writer));
  });

  test('is written by the one commenter who keeps answering its readers', async () => {
    expect((await blog((at) => (at < 4 ? { host: { name: 'Omar' } } : {}))).openers).toEqual(SLUGS.map(() => 'Omar'));
  });

  test('is not written by that commenter where nothing says that it is a blog', async () => {
    const { openers } = await blog((at) => ({ generator: '', ...(at < 4 && { host: { name: 'Omar' } }) }));
    expect(openers).toEqual(SLUGS.map(() => undefined));
  });

  test('is written by the one whom its tagline credits', async () => {
    const head = '<meta name="description" content="Walks, maps and weather by Maria Douka">';
    expect((await blog(() => ({ head }))).openers).toEqual(SLUGS.map(() => 'Maria Douka'));
  });

  test('has no writer when two commenters belong to it', async () => {
    const { openers } = await blog((at) => (at < 4 ? { host: { ...host, name: at % 2 ? 'Omar' : 'Lena' } } : {}));
    expect(openers).toEqual(SLUGS.map(() => undefined));
  });

  test('and no known writer is not signed by a name that one article credits', async () => {
    const { names } = await blog((at) => (at === 3 ? { byline: 'by Harbour Stores' } : {}));
    expect(names).not.toContain('Harbour Stores');
  });

  test('is not signed by a stranger whom one article happens to credit', async () => {
    const { openers, names } = await blog((at) => (at === 3 ? { byline: 'by Harbour Stores' } : { host }));
    expect(openers).toEqual(SLUGS.map(() => 'Omar'));
    expect(names).not.toContain('Harbour Stores');
  });
});

describe('a blog with bylines', () => {
  test('has its writer once, though he comments under a shorter name', async () => {
    const { found } = await blog(() => ({ byline: 'by Omar Sayed', host: { name: 'omar', home: `${CLUB}/` } }));
    const [{ opener, posts }] = found[0].discussions;
    expect(posts[1].author).toBe(opener);
  });

  test.each([
    ['OmarS', true],
    ['Omar', false],
  ])('takes one comment by %s for his: %s', async (name, isHis) => {
    const { found } = await blog((at) => ({ byline: 'by Omar Sayed', host: at === 0 ? { name } : null }));
    const [{ opener, posts }] = found[0].discussions;
    expect(posts[1].author === opener).toBe(isHis);
  });

  test('leaves a guest with a site of his own apart', async () => {
    const host = (at) => ({ name: 'Omar', home: at === 0 ? 'https://omar.example/' : `${CLUB}/` });
    const { found } = await blog((at) => ({ byline: 'by Omar Sayed', host: host(at) }));
    const [{ opener, posts }] = found[0].discussions;
    expect(posts[1].author).not.toBe(opener);
  });

  test('keeps the byline of a guest writer', async () => {
    const { openers } = await blog((at) => ({ byline: at === 2 ? 'by Lena Brandt' : 'by Omar Sayed' }));
    expect(openers.slice(1, 4)).toEqual(['Omar Sayed', 'Lena Brandt', 'Omar Sayed']);
  });

  test('is the same account as its writer’s own page', async () => {
    const { found } = await blog(() => ({ byline: 'by <a href="/author/omar/">Omar Sayed</a>' }));
    expect(found[0].sameAs).toMatchObject([{ account: `${CLUB}/`, url: `${CLUB}/author/omar/`, kind: 'same-profile' }]);
  });

  test('is nobody’s when a team writes it', async () => {
    const { found } = await blog((at) => ({ byline: at % 2 ? 'by Lena Brandt' : 'by Omar Sayed' }));
    expect(found.map(({ owner }) => owner)).toEqual(SLUGS.map(() => null));
  });
});

describe('a writer’s comments under another name', () => {
  const isHers = ({ discussions: [{ opener, posts }] }) => posts[1].author === opener;
  const signed = (host) => blog((at) => ({ byline: 'by Omar K. Sayed', host: host(at) }));

  test.each(['Omar', 'omars', 'OKS', 'Sayed Omar'])(
    'are hers as a regular’s “%s”, with a site of her own',
    async (name) => {
      const { found } = await signed((at) => (at < 2 ? { name, home: 'https://omar.example/' } : {}));
      expect(found.slice(0, 2).map(isHers)).toEqual([true, true]);
    },
  );

  test('are hers wherever the blog has once marked that name', async () => {
    const { found } = await signed((at) => ({ name: 'Goatherd', kind: at ? 'comment' : 'comment bypostauthor' }));
    expect(found.map(isHers)).toEqual(SLUGS.map(() => true));
  });

  test('are hers under any name that gives her blog as its own site, and keeps answering there', async () => {
    const { found } = await signed(() => ({ name: 'Goatherd', home: `${CLUB}/` }));
    expect(found.every(isHers)).toBe(true);
  });

  test('are not hers under an unlike name, however often it answers', async () => {
    expect((await signed(() => ({ name: 'Goatherd' }))).found.some(isHers)).toBe(false);
  });

  test('are not hers under a longer name that seldom comments', async () => {
    const { found } = await blog((at) => ({ byline: 'by Omar', host: at < 2 ? { name: 'Omar Brandt' } : {} }));
    expect(found.some(isHers)).toBe(false);
  });
});

test('a group’s blog is not named after the writer of each page', async () => {
  const writerAt = (at) => ['Omar Sayed', 'Lena Falk'][at % 2];
  const blogroll = ['hills', 'tides', 'ferries'].map(
    (name) => `<li><a href="https://${name}.example/">On ${name}</a></li>`,
  );
  const { found } = await blog((at) => ({
    byline: `by ${writerAt(at)}`,
    head: `<meta name="author" content="${writerAt(at)}"><meta property="og:site_name" content="Hill Notes">`,
    foot: `<aside><h3>Blogroll</h3><ul>${blogroll.join('')}</ul></aside>`,
  }));
  const names = found.map(({ accounts, owner }) =>
    firstValue(
      accounts.find(({ key }) => key === owner),
      'name',
    ),
  );
  expect(names).toEqual(SLUGS.map(() => 'Hill Notes'));
});
