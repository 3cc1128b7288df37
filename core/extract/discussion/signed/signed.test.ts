import { describe, expect, it } from 'vitest';
import { mined } from '../../social/testing/page.ts';

const WIKI = 'https://wiki.example/wiki/';
const link = (title, words) => `<a href="/wiki/${title}">${words}</a>`;
const sign = (name, stamp = '10:20, 5 March 2019 (UTC)', [own, talk] = ['User', 'User_talk']) =>
  `${link(`${own}:${name}`, name)} (${link(`${talk}:${name}`, '✉')}) ${stamp}`;
const nameOf = (key) => decodeURI(key.slice(WIKI.length));

async function read(body) {
  const { findings } = await mined(`${WIKI}Talk:Roses`, `<title>Roses</title><h1>Roses</h1>${body}`);
  return { ...findings, posts: findings.discussions.flatMap(({ posts }) => posts) };
}

describe('signed talk', () => {
  it('has a discussion for each section, nested by indentation', async () => {
    const { discussions } = await read(`<h2 id="Pruning">Pruning</h2><p>When?</p><p>I forget. --${sign('Jan')}</p>
      <dl><dd>In March. ${sign('Tom')}<dl><dd>Thanks. ${sign('Jan')}</dd></dl></dd><dd>Never. ${sign('Ines')}</dd></dl>
      <h2><span id="Thorns">Thorns</span></h2><p>Ouch. ${sign('Ines')}</p>`);
    expect(
      discussions.map(({ key, opener, posts }) => [
        nameOf(key),
        nameOf(opener),
        ...posts.map(({ author, text, parent }) => [nameOf(author), text, parent]),
      ]),
    ).toEqual([
      [
        'Talk:Roses#Pruning',
        'User:Jan',
        ['User:Jan', 'When? I forget.', null],
        ['User:Tom', 'In March.', 0],
        ['User:Jan', 'Thanks.', 1],
        ['User:Ines', 'Never.', 0],
      ],
      ['Talk:Roses#Thorns', 'User:Ines', ['User:Ines', 'Ouch.', null]],
    ]);
    expect(discussions[0].posts[0].date).toBe('2019-03-05T10:20:00');
  });

  it('leaves out the ending that a saved copy gives to a title', async () => {
    const { posts } = await read(
      `<p>When? ${sign('Jan').replaceAll('Jan"', 'Jan.html"')}</p><p>In March. ${sign('Jan')}</p>`,
    );
    expect(posts.map(({ author }) => nameOf(author))).toEqual(['User:Jan', 'User:Jan']);
  });

  it('is not a list of users with the time at which each joined', async () => {
    const rows = ['Jan', 'Tom', 'Ines'].map((name) => `<li>${sign(name, '(Created on 5 March 2019 at 10:20)')}</li>`);
    expect((await read(`<ul>${rows.join('')}</ul>`)).posts).toEqual([]);
  });

  it('gives a user one address, however they sign', async () => {
    const { posts } =
      await read(`<p>One. ${sign('Jan')}</p><p>Two. ${link('User_talk:Jan', 'J')} 10:21, 5 March 2019 (UTC)</p>
      <p>Three. <a href="/w/index.php?title=User:Jan&action=edit&redlink=1">Jan</a> 10:22, 5 March 2019 (UTC)</p>
      <p>Four. ${link('Special:Contributions/192.0.2.1', '192.0.2.1')} 10:23, 5 March 2019 (UTC)</p>`);
    expect(posts.map(({ author }) => nameOf(author))).toEqual([
      'User:Jan',
      'User:Jan',
      'User:Jan',
      'Special:Contributions/192.0.2.1',
    ]);
  });

  it('tells a mention from the signature and from other links', async () => {
    const { posts } = await read(
      `<p>${link('User:Tom', 'Tom')}, see ${link('Help:Roses', 'this')}. ${sign('Jan')}</p>`,
    );
    expect(posts[0].addressees.map(({ account, kind }) => [nameOf(account), kind])).toEqual([['User:Tom', 'mention']]);
  });

  it.each([
    [['Käyttäjä', 'Keskustelu_käyttäjästä'], '5. maaliskuuta 2019 kello 10.20 (EET)', '2019-03-05T10:20:00'],
    [['사용자', '사용자토론'], '2019년 3월 5일 (화) 10:20 (KST)', '2019-03-05T10:20:00'],
    [['کاربر', 'بحث_کاربر'], '۱۴ اسفند ۱۳۹۷، ساعت ۱۰:۲۰ (UTC)', null],
  ])('learns that %s holds users', async (namespaces, stamp, date) => {
    const { posts } = await read(
      `<p>A. ${sign('Jan', stamp, namespaces)}</p><dl><dd>B. ${sign('Tom', stamp, namespaces)}</dd></dl>`,
    );
    expect(posts.map((post) => [nameOf(post.author), post.date])).toEqual(
      ['Jan', 'Tom'].map((name) => [`${namespaces[0]}:${name}`, date]),
    );
  });

  it("is not found in a page's history or its foot", async () => {
    const { posts } = await read(`<p>Roses have thorns.</p><p>10:20, 5 March 2019 ${link('User:Jan', 'Jan')}</p>
      <p>${link('Category:Plants', 'Plants')} Last edited on 5 March 2019, at 10:20 (UTC).</p>`);
    expect(posts).toEqual([]);
  });
});
