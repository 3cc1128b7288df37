import { expect, test } from 'vitest';
import { each, framed, mined, PROSE } from '../testing/page.ts';

const N = 'https://net.example';
const list = `<ul>${each((p) => `<li><img class="avatar" src="/${p.id}.jpg"><a href="/u/${p.handle}">${p.handle}</a></li>`)}</ul>`;
const signOn = async (code, path, main) => {
  const { explanation } = await mined(N + path, `<title>kastro</title>${main}`);
  return explanation.profile?.signs.find((sign) => sign.code === code).value;
};

test.each([
  ['profile-address', '/u/kastro', '<p>Hello</p>'],
  ['profile-title', '/kastro', '<h1>Profile of kastro</h1>'],
  ['member-labels', '/kastro', '<table><tr><td>Location<td>Volos<td>Joined<td>2011</table>'],
  ['birth-labels', '/kastro', '<p>Birthday: 4 May 1980</p>'],
  ['own-lists', '/kastro', '<a href="/kastro/friends">Friends</a>'],
  ['contact-box', '/kastro', `<h2>Friends</h2>${list}`],
  ['directory', '/kastro', `<h2>Members</h2>${list}`],
  ['given-name', '/7', '<h1>Dr Ansa Teller</h1><p>Ansa Teller</p>'],
  ['thing-address', '/film/7', '<h1>Night Train</h1>'],
])('the sign %s of a profile', async (code, path, main) => {
  expect(await signOn(code, '/kastro', '<p>Hello</p>')).toBe(0);
  expect(await signOn(code, path, main)).toBeGreaterThan(0);
});

const facts = '<dl><dt>Date of birth</dt><dd>4 May 1961</dd><dt>Profession</dt><dd>Pilot</dd></dl>';

test.each([
  ['a numbered node', '/node/240', 'Ansa Teller | The Assembly', `<h1>Ansa Teller</h1>${facts}`],
  ['a title that is the site’s', '/chamber.php?seat=21', 'The Assembly', `<h2>Hon. Ansa Teller MP</h2>${facts}`],
  ['an article’s address', '/article/153/Ansa-Teller', 'Teller, Ansa', `<h1>Ansa Teller</h1>${facts}`],
])('a page that is plainly about one person is hers, under %s', async (_, path, title, main) => {
  const { owner, fields } = await mined(N + path, framed(title, `${main}<p>${PROSE}</p>`));
  expect(owner).toBe(N + path);
  expect(fields).toMatchObject({
    name: expect.stringMatching(/^(?:Hon. )?Ansa Teller(?: MP)?$/),
    birthday: '4 May 1961',
  });
});

test.each([
  ['a story', '/profiles/how-we-came-to-build-the-new-pontoon', 'How we came to build the new pontoon'],
  ['a firm', '/about/offices', 'Harbour Services Ltd'],
])('%s is nobody’s', async (_, path, title) => {
  const { owner } = await mined(N + path, framed(title, `<h1>${title}</h1><p>${PROSE}</p><p>Phone: 210 555 0100</p>`));
  expect(owner).toBeNull();
});

test('a feed that is served as HTML is nobody', async () => {
  const feed = '<?xml version="1.0"?><rss version="2.0"><channel><title>Ansa Teller</title></channel></rss>';
  expect((await mined(`${N}/author/ansa`, feed)).findings.accounts).toEqual([]);
});

test('whoever writes on a wall answers its owner, and nothing above the wall is an author', async () => {
  const note = (p) => `<div class="comment" id="c${p.id}"><a class="author" href="/u/${p.handle}">${p.handle}</a>
    <a href="#c${p.id}"><time>2020-03-1${8 - p.at} 10:15</time></a><p>${p.name} was here. ${PROSE}</p></div>`;
  const { findings } = await mined(
    `${N}/u/kastro`,
    `<title>Profile of kastro</title><h1>kastro</h1><p>From <a href="/map/town/7">Upper Volos</a></p>
    <p>Joined: 4 May 2011</p><h2>Comments</h2>${each(note, 0, 3)}`,
  );
  expect(findings.discussions).toMatchObject([{ opener: `${N}/u/kastro`, posts: { length: 3 } }]);
  expect(findings.accounts.map(({ key }) => key.replace(`${N}/u/`, ''))).toEqual([
    'kastro',
    'elmar',
    'talder88',
    'ines_p',
  ]);
});

test.each(['The Baker', '(Winter Sun)'])('%s is a whole name', async (name) => {
  const { fields } = await mined(
    'https://site.example/member/41',
    framed(name, `<h1>${name}</h1><dl><dt>Joined</dt><dd>4 May 2015</dd><dt>Birthday</dt><dd>2 June 1980</dd></dl>`),
  );
  expect(fields.name).toBe(name);
});
