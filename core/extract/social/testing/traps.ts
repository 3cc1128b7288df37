// Invented pages on which a list is easily lost, or something else is easily taken for one.

import { each, framed, menu, PROSE } from './page.ts';

const N = 'https://net.example';
const link = (p, text = p.name) => `<a href="/u/${p.handle}">${text}</a>`;
const card = (p, more = '') => `<div class="c">${link(p, `<img src="/i/${p.id}.jpg">`)}${link(p)}${more}</div>`;
const items = (draw, count = 5) => `<ul>${each((p) => `<li>${draw(p)}</li>`, 0, count)}</ul>`;
const atU = (p) => `${N}/u/${p.handle}`;
const owner = `${N}/u/kastro`;
const friends = (main, more = {}) => ({
  url: `${owner}/friends`,
  html: framed('kastro', main),
  owner,
  people: atU,
  tie: 'friend →',
  named: 'name',
  ...more,
});
const nobody = (path, title, main) => ({ url: N + path, html: framed(title, main) });
const profile = (main, more = {}) => ({
  url: owner,
  html: framed('kastro', `<h1>kastro</h1><p>Joined: 2011</p><p>Location: Volos</p>${main}`),
  owner,
  ...more,
});
const none = { people: undefined, tie: undefined, named: undefined };
const CLUBS = ['Aris Volou', 'Port Alder', 'Real Prado', 'Novik Town', 'Mori Stars'];
const STRANGERS = ['xa', 'xb', 'xc']
  .map((id) => `<li><a href="/u/${id}"><img src="/i/${id}.jpg" alt="${id}"></a></li>`)
  .join('');

const headed = (path, heading, more = '') =>
  nobody(path, `${heading} | Net`, `<h1>${heading}</h1><p>${PROSE}</p>${more}`);
const blog = (p) => `<li><a href="https://${p.slug}.example/">${p.handle}</a></li>`;

export const TRAPS = {
  'a refusal at a member’s address': headed('/user/6', 'Access denied'),
  'an error at a member’s address': headed('/profile/maria', 'Fehler'),
  'a form for a new password among the members’ addresses': headed('/user/reset', 'Forgot your password?'),
  'a form to sign up among the members’ addresses': headed('/members/registration', 'Join us'),
  'an empty page at a member’s address': { url: `${N}/user/9`, html: `<title>Net</title><p>${PROSE}</p>` },
  'a blog post filed under profiles': headed('/profiles/blogs/spring-regatta', 'Spring Regatta'),
  'a story under profiles': headed(
    '/profiles/how-we-came-to-build-the-new-pontoon',
    'How we came to build the new pontoon',
  ),
  'a headline that opens with a word for a person': headed(
    '/news/member-states-agree-on-fishing-quotas-5150',
    'Member states agree on fishing quotas',
  ),
  'a thread that is called after friends, with its pages and its opener below': nobody(
    '/threads/old-friends-of-the-quay-14/page-2',
    'Old friends of the quay',
    `<h1>Old friends of the quay</h1><div><a href="/threads/old-friends-of-the-quay-14">1</a></div>${each((p) => `<div>${link(p)}</div>`, 0, 1)}`,
  ),
  'an article with a paragraph that opens with “Friends”': headed(
    '/?p=63',
    'Hello Harbour',
    `<ul><li><b>Beds</b>. ${PROSE}<li><b>Friends</b>. ${PROSE}</ul><div>And then:</div>
    <ul>${each((p) => `<li><b>Trips</b>. We saw <a href="https://${p.slug}.example/">${CLUBS[p.at]}</a> too.`, 0, 3)}</ul>`,
  ),
  'a blog’s article about one person': {
    ...headed(
      '/2020/05/lena-falk/',
      'Lena Falk',
      '<p>Name: Lena Falk<p>Age: 31<p>Gender: Female<p>Location: Bergen<p>Occupation: Guide<p>Interests: Maps',
    ),
    url: 'https://harbour.blog.example/2020/05/lena-falk/',
  },
  'one follower, in a layout that is named for its menu': friends(
    `<div class="inner with_menu"><div><nav>${menu('Questions', 'Badges', 'Polls', 'Tags', 'Ask', 'Groups')}</nav>
    <main><div>${each((p) => card(p), 0, 1)}</div></main></div></div>`,
    { url: `${owner}/followers`, count: 1, tie: 'follows ←' },
  ),
  'a product with a person’s name': headed('/products/rosa-teller', 'Rosa Teller', '<p>49,90 €</p>'),
  'a product for one sex': headed('/rosa-sandal', 'Rosa Sandal', '<p>$49.90</p><p>Gender: Women</p>'),
  'a firm with a phone': headed('/about/offices', 'Harbour Services Ltd', '<p>Phone: 210 555 0100</p>'),
  'a form that remembers where its reader was': headed('/user?destination=harbour', 'Welcome back'),
  'labelled values that read as names': nobody(
    '/members',
    'Members',
    '<h1>Members</h1><table><tr><td>Display Name<td><p>Tom Alder</p><tr><td>Location<td><p>Saint Paul</p></table>',
  ),
  'the imprint of an empty directory': nobody(
    '/members',
    'Members',
    `<h1>Members</h1><div><p>© 2011 Created by <a href="/u/elmar">Eleni Marou</a></p>
    <p>Tell <a href="/u/desk">Harbour Desk</a></p></div>`,
  ),
  'a blogroll whose sections of one link are drawn unevenly': {
    ...nobody(
      '/blogroll',
      'Blogroll',
      `<h1>Blogroll</h1><h4>Sailing</h4>${each((p) => `<p><a href="https://${p.slug}.example/">${p.handle}</a></p>`)}
      ${each((p) => `<h4>Topic ${p.id}</h4><p><a href="https://${p.slug}.example/">${p.handle}</a></p><p>${PROSE.repeat(p.at - 5)}</p>`, 5, 7)}`,
    ),
    owner: `${N}/`,
    people: (p) => `https://${p.slug}.example/`,
    count: 7,
    tie: 'blogroll →',
  },
  'the latest articles of the blogs on a blogroll': nobody(
    '/blogroll',
    'Blogroll',
    `<h1>Blogroll</h1>${items((p) => `<a href="https://${p.handle}.example/posts/a-day-at-sea/">Sea ${p.id}</a>`)}`,
  ),
  'a blogroll of podcasts’ feeds': nobody(
    '/blogroll',
    'Blogroll',
    `<h1>Blogroll</h1>${items((p) => `<a href="https://casts.example/${p.id}/rss">Talk ${p.handle}</a>`)}`,
  ),
  'a wiki’s users whose pages are not written, below a filter': {
    ...nobody(
      '/wiki/Special:ListUsers',
      'User list',
      `<h1>User list</h1><form><label>Show only users who have made some edits</label></form>
      ${items((p) => `<a href="/w/index.php?title=User:${p.handle}&action=edit&redlink=1">${p.handle}</a> (<a href="/w/index.php?title=User_talk:${p.handle}">talk</a>)`)}`,
    ),
    people: (p) => `${N}/w/index.php?title=User:${p.handle}`,
  },
  'a tag that begins with “user”': nobody('/tag/user-guides/', 'User Guides', `<h1>User Guides</h1><p>${PROSE}</p>`),
  'a country after a flag that is no picture': {
    url: owner,
    html: framed('kastro', '<h1>kastro</h1><span><i class="flag-gr"></i> Greece</span>'),
    owner,
    fields: { location: 'Greece' },
  },
  'a blogroll with the blogger’s own account': {
    ...nobody(
      '/blogroll',
      'Blogroll',
      `<h1>Blogroll</h1><ul>${each((p) => `<li><a href="https://${p.slug}.example/">${p.name}</a>`)}<li><a href="https://www.flickr.com/people/kastro">Flickr</a></ul>`,
    ),
    owner: `${N}/`,
    people: (p) => `https://${p.slug}.example/`,
    tie: 'blogroll →',
  },
  'a profile in a wrapper that is named after the footer below it': {
    url: owner,
    html: framed(
      'kastro',
      `<div id="above-footer"><div id="main"><h1>kastro</h1><p><b>Full Name</b> Ansa Teller</p></div></div><p>${PROSE}</p>`,
    ),
    owner,
    fields: { name: 'Ansa Teller' },
  },
  'a name that only stands beside its portrait': {
    url: `${N}/users/738`,
    html: framed(
      'Net',
      '<div><img src="/738.png"><span>A. Teller</span></div><p>Occupation: Pilot</p><p>Joined: 2011</p>',
    ),
    owner: `${N}/users/738`,
    fields: { name: 'A. Teller' },
  },
  'a chair that is called after somebody': {
    url: owner,
    html: framed('kastro', '<h1>Ansa Teller</h1><p>Tom R. Alder Professor of Law</p>'),
    owner,
    fields: { role: 'Tom R. Alder Professor of Law' },
  },
  'members whose portraits link to a second address': {
    ...nobody(
      '/members',
      'Members',
      `<h1>Members</h1>${items((p) => `<a href="/u/${p.at ? p.handle : p.slug}"><img src="/${p.id}.jpg" alt="${p.slug}"></a>${link(p)}`)}`,
    ),
    people: atU,
  },
  'cards inside a nav': {
    ...nobody('/people/', 'People', `<h1>People</h1><nav>${items((p) => card(p, `<p>${PROSE}</p>`))}</nav>`),
    people: atU,
  },
  'members beside the top players': {
    ...nobody(
      '/members',
      'Members',
      `<h1>Members</h1>${items(card)}<aside><h3>Top Players</h3><ul>${STRANGERS}</ul></aside>`,
    ),
    people: atU,
  },
  'a blogroll with a short section, and a link in a sentence': {
    ...nobody(
      '/blogroll',
      'Blogroll',
      `<h1>Blogroll</h1><p>I read all of these with <a href="https://reader.example/">feedboat</a></p>
      <h2>Sailing</h2><ul>${each(blog)}</ul><p>${PROSE}</p><h2>Cooking</h2><ul>${each(blog, 5, 7)}</ul>`,
    ),
    owner: `${N}/`,
    people: (p) => `https://${p.slug}.example/`,
    count: 7,
    tie: 'blogroll →',
  },
  'a box of followers under a name, at an address that says nothing': {
    ...nobody('/figura/9', 'Ansa Teller', `<h1>Ansa Teller</h1><h3>Followers of Ansa Teller</h3>${items(link)}`),
    owner: `${N}/figura/9`,
    people: atU,
    tie: 'follows ←',
    fields: { name: 'Ansa Teller' },
  },
  'a bold name, then sex and town in the same link': friends(items((p) => link(p, `<b>${p.name}</b> Female, Volos`))),
  'a bold name, then the town in the same link': friends(
    items((p) => link(p, `<strong>${p.name}</strong> <span>Volos</span>`)),
  ),
  'name, age and town in one text': friends(items((p) => link(p, `${p.name}, ${20 + p.at}, Volos`))),
  'name and sex in one text': friends(items((p) => link(p, `${p.name} (Male)`))),
  'a rank before each name': friends(items((p) => link(p, `${p.at + 1}. ${p.name}`))),
  'initials where a picture would be, in a list of one': friends(
    `<h2>Friends</h2><div>${each((p) => link(p, `<span class="avatar">E</span><div>${p.name}</div>`), 0, 1)}</div>`,
    { count: 1 },
  ),
  'a stand-in for a mail address before each name': friends(
    items((p) => `<a href="/cdn-cgi/l/email-protection#${p.id}">[email&#160;protected]</a> ${link(p)}`),
  ),
  'a name that was hidden as a mail address': friends(
    items(
      (p) => link(p, `<img alt="${p.name}" src="/i/${p.id}.jpg">`) + link(p, p.at === 1 ? '[email protected]' : p.name),
    ),
  ),
  'a notice among a staff’s names': {
    ...nobody('/staff', 'Staff', `<h1>Staff</h1><ul>${each((p) => `<li>${p.name}</li>`)}<li>Coming Soon</li></ul>`),
    people: (p) => `${N}/staff ${p.name}`,
  },
  'one friend, as a bare link': friends(`<h1>Friends</h1><p>${each((p) => link(p), 0, 1)}</p>`, { count: 1 }),
  'one friend and "see all" in a box': profile(
    `<div><h3>Friends</h3><ul>${each((p) => `<li>${link(p)}</li>`, 0, 1)}<li><a href="/u/kastro/friends">See all</a></li></ul></div>`,
    { people: atU, count: 1, tie: 'friend →' },
  ),
  'one follower, at an address with no known word': {
    url: `${N}/kastro/followers`,
    html: framed(
      'kastro',
      `<h2>Followers</h2><ul>${each((p) => `<li><a href="/${p.handle}">${p.handle}</a></li>`, 0, 1)}</ul>`,
    ),
    owner: `${N}/kastro`,
    people: (p) => `${N}/${p.handle}`,
    count: 1,
    tie: 'follows ←',
  },
  'one member under the names of the columns': {
    ...nobody(
      '/memberlist.php',
      'Members',
      `<table><tr><th>Username<th>Joined<th>Posts${each((p) => `<tr><td>${link(p)}<td>2011<td>7`, 0, 1)}</table>`,
    ),
    people: atU,
    count: 1,
  },
  'a main list of people under an unknown word': {
    ...nobody('/bande', 'Die Bande', `<h1>Die Bande</h1>${each((p) => card(p))}`),
    people: atU,
  },
  'mutual friends on each card': friends(
    each((p) => card(p, `<p>Volos</p><p>Since 2011</p><p>${p.id} posts</p><ul>${STRANGERS}</ul>`), 0, 4),
    { count: 4 },
  ),
  'mutual friends on each of two cards': friends(
    each((p) => card(p, `<p>Volos</p><p>Since 2011</p><p>${p.id} posts</p><p>Hello</p><ul>${STRANGERS}</ul>`), 0, 2),
    { count: 2 },
  ),
  'a wrapper of the content whose class speaks of the footer': friends(
    `${menu(...Array.from({ length: 30 }, (_, at) => `Section ${at}`))}<div class="footer-push"><div id="site-content"><h2>Friends</h2>${each((p) => card(p))}</div></div>`,
  ),
  'a roster of nicknames at addresses that say nothing': {
    ...nobody(
      '/players',
      'Guild',
      `<table>${each((p) => `<tr><td><a href="/node/${p.id}">${p.handle}</a><td>Healer<td>Night elf`)}</table>`,
    ),
    people: (p) => `${N}/node/${p.id}`,
  },
  'the tabs of a page of members': nobody(
    '/members/',
    'Members',
    `<h1>Members</h1><nav>${['Top Rated', 'Best Liked', 'Old Hands', 'Fresh Faces'].map((tab, at) => `<a class="member-tab" href="/members/by-${at}x">${tab}</a>`).join('')}</nav>`,
  ),
  'friends in the bar of a menu': friends(`<nav>${items((p) => link(p))}</nav>`, none),
  'friends in the footer': friends(`<p>${PROSE}</p><footer>${items((p) => link(p, p.handle))}</footer>`, none),
  'the same author again and again': friends(
    items((p) => `<a href="/u/n${p.at % 2}">n${p.at % 2}</a><p>Hello ${p.at}</p>`),
    none,
  ),
  'long entries by friends': friends(
    items((p) => `${link(p, p.handle)}<p>${PROSE.repeat(12)}</p>`),
    none,
  ),
  'a menu of a staff portal': nobody(
    '/',
    'College',
    `<h2>Staff</h2>${menu('Human Resources', 'Room Booking', 'Pay Slips', 'Open Days', 'Car Parks')}`,
  ),
  'a league’s table of teams': nobody(
    '/league',
    'Team ranking',
    `<h1>Team ranking</h1><table><tr><th>#<th>Team<th>Points${each((p) => `<tr><td>${p.at}<td><a href="/team/${p.id}">${CLUBS[p.at]}</a><td>${p.id}`)}</table>`,
  ),
  'teams with their crests': nobody(
    '/team',
    'Teams',
    `<h1>Team</h1>${items((p) => `<a href="/team/${p.id}"><img src="/logos/${p.id}.png">${CLUBS[p.at]} FC</a>`)}`,
  ),
  'groups with their counts of members': nobody(
    '/groups',
    'Groups',
    `<h2>Most members</h2>${items((p) => `<a href="/groups/${p.id}"><img class="avatar">${CLUBS[p.at]}</a><p>${p.id} members</p>`)}`,
  ),
  'a feed’s sentence above faces': profile(
    `<div><p><a href="/u/ann">ann</a> has new friends</p>${each((p) => card(p), 0, 3)}</div>`,
  ),
  'a feed’s sentence about the owner and a stranger': profile(
    `<div><p><a href="/u/kastro">kastro</a> and <a href="/u/ann">ann</a> are now friends</p>${each((p) => card(p), 0, 3)}</div>`,
  ),
};

const empty = (beside) =>
  nobody('/kastro/friends', 'kastro', `<h1>Friends</h1><p>Nothing here</p><p>${PROSE}</p>${beside}`);

export const EMPTY_LISTS = {
  'a menu shaped like profiles': empty(menu('Top Rated', 'Live Now', 'Hall of Fame', 'Gift Shop')),
  'a menu of single words': empty(menu('Explore', 'Charts', 'Upgrade', 'Mobile', 'Press')),
  'the owner’s own tabs': empty(
    `<ul>${['Diary', 'Shelf', 'Notes'].map((tab) => `<li><a href="/kastro/${tab.toLowerCase()}">${tab}</a></li>`).join('')}</ul>`,
  ),
};
