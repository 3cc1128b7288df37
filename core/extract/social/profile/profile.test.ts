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
  ['handle', '/kastro', '<p><s>@</s><b>Kastro</b></p>'],
  ['contact-counts', '/kastro', '<p><b>12</b><span>Followers</span></p>'],
  ['contact-button', '/kastro', '<a href="/inbox/new">Send message</a>'],
  ['profile-markup', '/kastro', '<div class="profile-card"><p>One<p>Two<p>Three<p>Four</div>'],
  ['account-page', '/kastro', '<h1>Forgot your password?</h1>'],
  ['thing-address', '/film/7', '<h1>Night Train</h1>'],
])('the sign %s of a profile', async (code, path, main) => {
  expect(await signOn(code, '/kastro', '<p>Hello</p>')).toBe(0);
  expect(await signOn(code, path, main)).toBeGreaterThan(0);
});

const facts = '<dl><dt>Date of birth</dt><dd>4 May 1961</dd><dt>Profession</dt><dd>Pilot</dd></dl>';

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

const card = (names) => `<div class="card"><img class="avatar" src="/k.jpg">${names}
  <p><a href="/kastro?tab=followers">6 Followers</a> · <a href="/kastro?tab=following">0 Following</a>
  <a href="/kastro.rss"><img src="/feed.png"></a></p><p>Joined on 2011-05-04</p></div>`;

test('a name beside the nickname is hers too, and her feed is nobody', async () => {
  const { fields, people } = await mined(
    `${N}/kastro`,
    framed('Ansa Teller - Forge', card('<p>Ansa Teller</p><p class="username">kastro</p>')),
  );
  expect(fields).toMatchObject({ name: 'Ansa Teller', nickname: 'kastro' });
  expect(people).toEqual([]);
});

test('the full name of somebody whom she quotes is not hers', async () => {
  const quoted = `${`<p>${PROSE}</p>`.repeat(15)}<blockquote><b class="fullname">Tom Alder</b>${PROSE}</blockquote>`;
  expect((await mined(`${N}/kastro`, framed('kastro', card('<h1>kastro</h1>') + quoted))).fields.name).toBe('kastro');
});

test.each([
  ['a word that templates use', '/profile.php?u=7', '<h2>Viewing profile: Power User</h2>', 'Power User'],
  ['a sentence for a heading', '/chamber.php?seat=21', '<h2>Look for another</h2><p>Teller, Rosa</p>', 'Teller, Rosa'],
])('a name is whole in spite of %s', async (_, path, main, name) => {
  expect((await mined(N + path, framed('The Assembly', main + facts))).fields.name).toBe(name);
});

test.each([
  ['/Rosa_Teller_Alder.aspx', 'The Hon. Rosa J. Teller–Alder, JP, MP'],
  ['/community/team/kastro', 'Rosa Teller'],
])('a page at %s with a name and a story is hers', async (path, name) => {
  const main = `<h1>${name}</h1><p>Email: rosa@site.example</p><p>${PROSE}</p>`;
  expect((await mined(N + path, framed('The Assembly', main))).fields.name).toBe(name);
});

test('a member’s page that lists her among her colleagues is no directory', async () => {
  const colleagues = `<h2>Members</h2><ul>${each((p) => `<li><a href="/seat/${p.slug}">${p.name}</a></li>`)}</ul>`;
  const main = `<h1>Tom Alder</h1><dl><dt>Party</dt><dd>Harbour List</dd><dt>Phone</dt><dd>210 555 0100</dd></dl>`;
  const { owner, people } = await mined(`${N}/seat/tom-alder`, framed('Tom Alder', main + colleagues));
  expect({ owner, people }).toEqual({ owner: `${N}/seat/tom-alder`, people: [] });
});

test('a table of fields is neither a post nor a list of people', async () => {
  const rows = { Posts: '1625', Gender: 'Male', Location: 'Saint Paul', 'Clock here': 'July 01, 2021, 04:25:33 pm' };
  const table = Object.entries(rows).map(([label, value]) => `<dt>${label}:</dt><dd>${value}</dd>`);
  const { findings, fields, people } = await mined(
    `${N}/index.php?action=profile;u=215`,
    framed(
      'Profile of kastro',
      `<div class="post"><a href="/index.php?action=profile;u=215;area=summary">Summary</a><h4>kastro</h4>
      <dl>${table.join('')}</dl><p>${PROSE}</p></div>`,
    ),
  );
  expect({ people, discussions: findings.discussions }).toEqual({ people: [], discussions: [] });
  expect(fields).toMatchObject({ gender: 'Male', location: 'Saint Paul' });
});

test.each(['The Baker', '(Winter Sun)'])('%s is a whole name', async (name) => {
  const { fields } = await mined(
    'https://site.example/member/41',
    framed(name, `<h1>${name}</h1><dl><dt>Joined</dt><dd>4 May 2015</dd><dt>Birthday</dt><dd>2 June 1980</dd></dl>`),
  );
  expect(fields.name).toBe(name);
});
