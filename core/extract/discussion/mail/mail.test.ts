import { describe, expect, it } from 'vitest';
import { explain } from '../../extract.ts';
import { mined } from '../../social/testing/page.ts';

const LIST = 'https://lists.example/garden/2019-03/';
const nameOf = (key) => key?.replace(/.* by /, '') ?? null;
const page = (title, body) => `<html><head><title>${title}</title></head><body>${body}</body></html>`;
const ORDERS =
  '<a href="date.html">[ ημερομηνία ]</a> <a href="thread.html">[ νήμα ]</a> <a href="author.html">[ όνομα ]</a>';

async function read(file, markup) {
  const { findings } = await mined(LIST + file, markup);
  return { ...findings, posts: findings.discussions.flatMap(({ posts }) => posts) };
}

const withByline = (name, address, words) =>
  page(
    'Roses',
    `<h1>Roses</h1><b>${name}</b> <a href="mailto:garden@lists.example?Subject=Roses">${address}</a><br>
    <i>Tue Mar  5 10:20:11 EET 2019</i><ul><li>Προηγούμενο: <a href="0011.html">Roses</a></li><li>${ORDERS}</li></ul>
    <hr><pre>${words}</pre><hr><ul><li>Επόμενο: <a href="0013.html">Tulips</a></li></ul>`,
  );

const withFields = (subject, words, foot = '') =>
  page(
    subject,
    `[<a href="msg011.html">Date Prev</a>][<a href="threads.html">Thread Index</a>]<h1>${subject}</h1><hr>
    <ul><li><em>To</em>: garden@lists.example</li><li><em>Subject</em>: ${subject}</li>
    <li><em>From</em>: Tom Alder &lt;tom@example.org&gt;</li><li><em>Date</em>: Tue, 5 Mar 2019 10:20:11 +0000</li>
    <li><em>Sender</em>: owner-garden@lists.example</li></ul><hr>${words}<hr>${foot}
    <ul><li>Previous by thread: <a href="msg011.html">Tulips</a></li></ul>`,
  );

describe('the page of a mail', () => {
  it('is one post, in its own words', async () => {
    const words = `On 4 March 2019 at 09:00, Ines Prado\n&lt;ines at example.org&gt; wrote:\n&gt; Jan Novik wrote:\n&gt;&gt; When?\n&gt; In spring?
\nPrune them now.\n\n-- \nEleni, Patras\n______________________________\nGarden mailing list`;
    const { posts, accounts, discussions, owner } = await read(
      '0012.html',
      withByline('Eleni Marou', 'eleni at example.org', words),
    );
    expect(posts).toMatchObject([
      { url: `${LIST}0012.html`, text: 'Prune them now.', date: '2019-03-05T10:20:11+02:00', parentUrl: null },
    ]);
    expect(posts[0].addressees.map(({ account, kind }) => [nameOf(account), kind])).toEqual([['Ines Prado', 'quote']]);
    expect(accounts.map(({ key }) => nameOf(key))).toEqual(['Eleni Marou', 'Ines Prado']);
    expect([owner, discussions[0].opener]).toEqual([null, null]);
  });

  it('gives two spellings of a sender one mailbox, and keeps no address', async () => {
    const [one, other] = await Promise.all(
      ['Eleni', 'E. Marou'].map((name) => read('0012.html', withByline(name, 'eleni at example.org', 'Yes.'))),
    );
    expect(one.accounts[0].identifiers).toEqual([{ property: 'mbox', value: expect.stringMatching(/^[\da-f]{40}$/) }]);
    expect(other.accounts[0].identifiers).toEqual(one.accounts[0].identifiers);
    expect(JSON.stringify(one.accounts)).not.toContain('example.org');
  });

  it('keeps an address without its domain as a nickname', async () => {
    const { accounts } = await read('0012.html', withByline('Eleni Marou', 'emarou@xxxxxx', 'Yes.'));
    expect(accounts[0].attributes.map(({ name, value }) => `${name} ${value}`)).toEqual([
      'name Eleni Marou',
      'nickname emarou@xxxxxx',
    ]);
  });

  it.each([
    ['Mit Okt 21 17:03:16 CEST 2009', '2009-10-21T17:03:16+02:00'],
    ['Kolm Viinakuu 21 17:03:16 EEST 2009', null],
  ])('is read in a language whose words for "at" and in %s are unknown', async (written, date) => {
    const markup = withByline('Eleni Marou', 'eleni ätt example.org', 'Yes.').replace(/Tue Mar.*2019/, written);
    const { posts, accounts } = await read('0012.html', markup);
    expect(posts.map((post) => [nameOf(post.author), post.date])).toEqual([['Eleni Marou', date]]);
    expect(accounts[0].identifiers).toHaveLength(1);
  });

  it('says by which signs it is one, and which speak against', async () => {
    const body = Buffer.from(
      withFields('Roses', '<pre>When?</pre>', `<p>${ORDERS}</p>`).replaceAll('>Roses<', '>Garden<'),
    );
    const { explanation } = await explain({ url: `${LIST}msg012.html`, contentType: 'text/html; charset=utf-8', body });
    expect(explanation.talk.signs.map(({ code }) => code)).toEqual([
      'mail-fields',
      'mail-address',
      'mail-plain-text',
      'mail-indexes',
      'mail-other-title',
    ]);
  });

  it('opens a thread if nothing says that it replies', async () => {
    const { discussions, posts } = await read('msg012.html', withFields('Roses', '<pre>When do I prune?</pre>'));
    expect(nameOf(discussions[0].opener)).toBe('Tom Alder');
    expect(posts).toMatchObject([{ text: 'When do I prune?', parentUrl: null }]);
  });

  it.each([
    ['a label', '<ul><li>In reply to: <a href="msg007.html">Ines: Roses</a></li></ul>'],
    ["a link's words", '<p>[ <a href="msg007.html">In reply to</a> ]</p>'],
    [
      'the last reference',
      '<ul><li>References:<ul><li><a href="msg002.html">Roses</a></li><li><a href="msg007.html">Re: Roses</a></li></ul></li></ul>',
    ],
    [
      'an outline of the thread',
      `<ul><li><a href="msg002.html">Roses</a> Jan<ul><li><a href="msg007.html">Re: Roses</a> Ines
      <ul><li><a href="msg009.html">Re: Roses</a> Jan</li><li>Re: Roses Tom Alder</li></ul></li></ul></li></ul>`,
    ],
  ])('finds its parent by %s', async (_, foot) => {
    const { discussions, posts } = await read('msg012.html', withFields('Re: Roses', '<pre>Now.</pre>', foot));
    expect(posts).toMatchObject([{ text: 'Now.', parentUrl: `${LIST}msg007.html` }]);
    expect(discussions[0].opener).toBeNull();
  });

  it.each([
    [
      'a block',
      '<p>Now.</p><p>Ines Prado &lt;<a href="/hidden">[email protected]</a>&gt; wrote:</p><blockquote>When?</blockquote>',
      ['Ines Prado'],
    ],
    [
      'a copy',
      '<pre>Now.\n\n-----Original Message-----\nFrom: Prado, Ines [mailto:ines@example.org]\nSent: Monday\nSubject: Roses\n\nWhen?</pre>',
      ['Ines Prado'],
    ],
    [
      'a copy that the list sent for a member',
      '<pre>Now.\n\nVon: garden-bounces at lists.example\n[mailto:garden-bounces at lists.example] Im Auftrag von Ines\nPrado\nGesendet: Montag\nBetreff: Roses\n\nWhen?</pre>',
      ['Ines Prado'],
    ],
    ['a digest', '<pre>Now.\n\nFrom: garden-request at lists.example\nSubject: Garden Digest\n\nWhen?</pre>', []],
    [
      'a forwarded mail',
      '<pre>Now.\n\n---- Forwarded message ----\nFrom: Ines Prado\nSubject: Roses\n\nWhen?</pre>',
      [],
    ],
  ])('leaves out what it quotes as %s', async (_, words, quoted) => {
    const { posts } = await read('msg012.html', withFields('Re: Roses', words));
    expect(posts.map(({ text }) => text)).toEqual(['Now.']);
    expect(posts[0].addressees.map(({ account }) => nameOf(account))).toEqual(quoted);
  });

  it('may hold a whole thread', async () => {
    const mail = (name, id, words) =>
      `<pre>From: ${name} @ 2019-03-05 10:2${id} UTC (<a href="../${id}@x/">permalink</a>)\n  To: garden\n\n${words}\n-- \n${name}\n<a href="../${id}@x/raw">raw</a></pre><hr>`;
    const { discussions, posts } = await read(
      'T/',
      page('Roses', mail('Jan Novik', 1, 'When?') + mail('Tom Alder', 2, 'Now.')),
    );
    expect(posts.map(({ author, text, url }) => [nameOf(author), text, url])).toEqual([
      ['Jan Novik', 'When?', `${LIST}1@x/`],
      ['Tom Alder', 'Now.', `${LIST}2@x/`],
    ]);
    expect(nameOf(discussions[0].opener)).toBe('Jan Novik');
  });

  it('may hold a thread under a table of contents, with dates that have no label', async () => {
    const mail = (from, words) => `<hr><h3>Subject: Roses</h3><p>From: ${from}</p><p>Mar 5, 2019</p><p>${words}</p>`;
    const contents = '<ol><li><a href="#1">From: Tom Mar 5, 2019</a></li></ol>';
    const { posts } = await read(
      'roses.html',
      page('Roses', contents + mail('jannovik@...', 'When?') + mail('Tom &lt;tom@...&gt;', 'Now.')),
    );
    expect(posts.map(({ author, text, date }) => [nameOf(author), text, date])).toEqual([
      ['jannovik', 'When?', '2019-03-05'],
      ['Tom', 'Now.', '2019-03-05'],
    ]);
  });

  it('may be a message on a board', async () => {
    const body = `<h1>Re: Roses</h1>Posted by Tom (192.0.2.1) on March 05, 2019 at 10:20:11:<p>In Reply to: <a href="7.html">Roses</a> posted by Jan<p>Now.<hr>Follow Ups:<p>Post a reply`;
    const { posts } = await read('9.html', page('Re: Roses', body));
    expect(posts.map(({ author, text, parentUrl }) => [nameOf(author), text, parentUrl])).toEqual([
      ['Tom', 'Now.', `${LIST}7.html`],
    ]);
  });

  it.each([
    [
      'an article',
      '<h1>Roses</h1><p>By Tom Alder, 5 March 2019 10:20</p><p>From: our garden.</p><a href="11.html">Older</a>',
    ],
    [
      'a pasted mail',
      '<h1>Is this spam?</h1><pre>From: Bank &lt;bank@example.org&gt;\nTo: me\nDate: 5 Mar 2019\nSubject: You won\n\nSend money.</pre><a href="11.html">Older</a>',
    ],
  ])('is not %s', async (_, body) => {
    expect(
      (await read('12.html', page('The garden', body))).posts.filter(({ url }) => url === `${LIST}12.html`),
    ).toEqual([]);
  });
});

describe('an index of mails', () => {
  const entry = (id, subject, name, note = '') =>
    `${note && `<!--${note} -->`}<li><a href="00${id}.html">${subject}</a> <i>${name}</i>`;
  const index = (entries) =>
    page('March', `<p>${ORDERS}</p><h1>March</h1><p><b>From:</b> Fri Mar 1 10:00:00 EET 2019</p><ul>${entries}</ul>`);
  const outline = ({ discussions }) =>
    discussions.map(({ opener, posts }) => [
      nameOf(opener),
      ...posts.map(({ author, parent }) => `${nameOf(author)}>${parent}`),
    ]);

  it('gives a discussion for each thread', async () => {
    const found = await read(
      'thread.html',
      index(`${entry(1, 'Roses', 'Jan')}<ul>${entry(2, 'Re: Roses', 'Tom')}<ul>${entry(4, 'Re: Roses', 'Jan')}</ul>
      ${entry(3, 'Re: Roses', 'Ines')}</ul>${entry(5, 'Tulips', 'Tom')}${entry(6, 'Re: Figs', 'Ines')}`),
    );
    expect(outline(found)).toEqual([
      ['Jan', 'Jan>null', 'Tom>0', 'Jan>1', 'Ines>0'],
      ['Tom', 'Tom>null'],
      [null, 'Ines>null'],
    ]);
    expect(found.posts[1]).toMatchObject({ url: `${LIST}002.html`, text: '' });
  });

  it.each([
    ['by the path that it notes', (path) => path, 'E>3'],
    ['not at all otherwise', () => '', 'E>null'],
  ])('places a reply past its deepest level %s', async (_, note, last) => {
    const at = (id, name, path) => entry(id, 'Roses', `${name}${name}`, note(path));
    const found = await read(
      'thread.html',
      index(
        `${at(1, 'A', '1-')}<ul>${at(2, 'B', '1-2-')}<ul>${at(3, 'C', '1-2-3-')}<ul>${at(4, 'D', '1-2-3-4-')}${at(5, 'E', '1-2-3-4-5-')}</ul></ul></ul>`,
      ),
    );
    expect(outline(found)[0].slice(-2)).toEqual(['DD>2', `E${last}`]);
  });

  it.each([
    ['date.html', `${entry(1, 'Roses', 'Jan Novik')}${entry(2, 'Re: Roses', 'Tom Alder')}`],
    [
      'author.html',
      `<li>Jan Novik<ul>${entry(1, 'Roses', '(5 March 2019)')}${entry(2, 'Re: Roses', '(6 March 2019)')}</ul>`,
    ],
    [
      'subject.html',
      `<li>Roses<ul>${entry(1, 'Jan Novik', '(5 March 2019)')}${entry(2, 'Tom Alder', '(6 March 2019)')}</ul>`,
    ],
  ])('only leads to mails from %s', async (file, entries) => {
    const { discussions, accounts, leads } = await read(file, index(entries));
    expect([discussions, accounts]).toEqual([[], []]);
    expect(leads.filter(({ role }) => role === 'discussion').map(({ url }) => url.slice(LIST.length))).toEqual([
      'thread.html',
      '001.html',
      '002.html',
    ]);
  });
});
