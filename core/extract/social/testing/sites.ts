// Invented directories and blogrolls, and pages that only look like them.

import { each, framed, menu, PROSE } from './page.ts';

const S = 'https://site.example';
const B = 'https://kastro.blogspot.example';
const WORDPRESS = '<meta name="generator" content="WordPress 6.1">';
const POSTS = each(
  (p) =>
    `<article class="post"><h2><a href="/2020/05/day-${p.at}/">A day on the road ${p.at}</a></h2><p>${PROSE} ${PROSE}</p></article>`,
);
const blogOf = (p) => `https://${p.slug}.example/`;

export const SITES = {
  'faculty cards under headings, one of them alone': {
    url: `${S}/cs/people/faculty`,
    html: framed(
      'Faculty | Computer Science',
      `<h1>Faculty</h1>${[
        ['Chair', 0, 1],
        ['Professors', 1, 3],
        ['Emeriti', 3, 5],
      ]
        .map(
          ([word, from, to]) =>
            `<h2>${word}</h2><div class="view-content">${each((p) => `<div class="views-row"><img src="/files/${p.id}.jpg" alt=""><h3><a href="/cs/${p.slug}">${p.name}</a></h3><div>Professor</div><a href="/research/area-${p.at}">Distributed systems and networks</a><a href="mailto:${p.handle}@site.example">Email</a></div>`, from, to)}</div>`,
        )
        .join('')}`,
    ),
    people: (p) => `${S}/cs/${p.slug}`,
    named: 'name',
  },
  'Greek staff with home pages here and elsewhere': {
    url: `${S}/el/didaktiko-prosopiko`,
    html: framed(
      'Διδακτικό Προσωπικό',
      `<h1>Διδακτικό Προσωπικό</h1><table><tr><td>Ονοματεπώνυμο</td><td>Βαθμίδα</td><td>Τηλέφωνο</td></tr>${each((p) => `<tr><td><a href="${p.at % 2 ? blogOf(p) : `${S}/~${p.handle}`}">${p.name}</a></td><td>Καθηγητής</td><td>210 555 0${p.id}</td></tr>`)}</table>`,
    ),
    people: (p) => (p.at % 2 ? blogOf(p) : `${S}/~${p.handle}`),
    named: 'name',
  },
  'a team without pages of its own, with links to platforms': {
    url: `${S}/about`,
    html: framed(
      'About us',
      `<h2>Meet the team</h2><div class="row">${each((p) => `<div class="col"><img src="${p.id}.jpg"><h4>${p.name}</h4><p>Engineer</p><p>${PROSE}</p></div>`)}</div>`,
    ),
    people: (p) => `${S}/about ${p.name}`,
  },
  'a parliament, surname first, with parties and districts': {
    url: `${S}/sejm/lista.xsp?type=A`,
    html: framed(
      'Kadencja IX',
      `<table><tr><th>Lp.</th><th>Nazwisko i imię</th><th>Klub</th></tr>${each((p) => `<tr><td>${p.at}</td><td><a href="karta.xsp?id=${p.id}">${p.name.split(' ').reverse().join(', ')}</a></td><td><a href="klub.xsp?k=${p.at % 2}">Klub ${p.at % 2}</a></td></tr>`)}</table>`,
    ),
    people: (p) => `${S}/sejm/karta.xsp?id=${p.id}`,
  },
  'councillors with their wards': {
    url: `${S}/mgMemberIndex.aspx?bcr=1`,
    html: framed(
      'Your Councillors',
      `<h1>Your Councillors</h1><div class="mgThumbsList"><ul>${each((p) => `<li><a href="mgUserInfo.aspx?UID=${p.id}"><img src="/UserData/${p.id}.jpg" alt="">Councillor ${p.name}</a><p>North Ward</p><p>Independent</p></li>`)}</ul></div>`,
    ),
    people: (p) => `${S}/mgUserInfo.aspx?UID=${p.id}`,
  },
  'a club’s squad, with values in euros': {
    url: `${S}/fc-volos/kader/verein/12`,
    html: framed(
      'FC Volos - Kader',
      `<h2>Kader</h2><table><thead><tr><th>#</th><th>Spieler</th><th>Alter</th><th>Marktwert</th></tr></thead><tbody>${each((p) => `<tr><td>${p.at}</td><td><table><tr><td><img src="/portrait/${p.id}.jpg"></td><td><a href="/${p.slug}/profil/spieler/${p.id}">${p.name}</a></td></tr><tr><td>Torwart</td></tr></table></td><td>2${p.at}</td><td>${p.id}.000 €</td></tr>`)}</tbody></table>`,
    ),
    people: (p) => `${S}/${p.slug}/profil/spieler/${p.id}`,
    named: 'name',
  },
  'a group’s members': {
    url: `${S}/groups/walkers/members`,
    html: framed(
      'Walkers :: Members',
      `<h1>Walkers</h1><div id="memberList">${each((p) => `<div class="member_block"><div class="playerAvatar"><a href="/id/${p.handle}"><img src="a.jpg"></a></div><a class="linkFriend" href="/id/${p.handle}">${p.handle}</a></div>`)}</div>`,
    ),
    people: (p) => `${S}/id/${p.handle}`,
  },
  'a Blogger blog list, with each blog’s latest post': {
    url: `${B}/2020/05/road.html`,
    html: `<title>Το μονοπάτι: Ο δρόμος</title><meta name="generator" content="blogger"><h1><a href="${B}/">Το μονοπάτι</a></h1>${POSTS}<div class="sidebar"><div class="widget BlogList" id="BlogList1"><h2 class="title">Περνάω κι από εδώ</h2><div class="widget-content"><div class="blog-list-container"><ul id="BlogList1_blogs">${each((p) => `<li><div class="blog-icon"><img src="i.png"></div><div class="blog-content"><div class="blog-title"><a href="${blogOf(p)}">Notes of ${p.name}</a></div><div class="item-content"><span class="item-title"><a href="${blogOf(p)}2020/04/post.html">What I saw on the way ${p.at}</a></span><div class="item-time">Πριν από 2 ημέρες</div></div></div></li>`)}</ul></div></div></div><div class="widget Label"><h2>Ετικέτες</h2>${menu('Sea', 'Hills', 'Food')}</div></div>`,
    owner: `${B}/`,
    people: blogOf,
    tie: 'blogroll →',
  },
  'a WordPress blogroll in two categories, beside Meta': {
    url: `${S}/`,
    html: framed(
      'Kastro’s notes',
      `${POSTS}<ul id="sidebar">${[
        ['Walkers', 0, 3],
        ['Cooks', 3, 5],
      ]
        .map(
          ([word, from, to]) =>
            `<li class="widget widget_links"><h2>${word}</h2><ul class="xoxo blogroll">${each((p) => `<li><a href="${blogOf(p)}">${p.name}</a></li>`, from, to)}${from ? '<li><a href="https://wordpress.org/support/">Support Forum</a></li>' : ''}</ul></li>`,
        )
        .join(
          '',
        )}<li><h2>Meta</h2><ul><li><a href="/wp-login.php">Log in</a></li><li><a href="https://wordpress.org/">WordPress.org</a></li></ul></li></ul>`,
      WORDPRESS,
    ),
    owner: `${S}/`,
    people: blogOf,
    tie: 'blogroll →',
  },
  'a page of friends’ links as cards, Chinese': {
    url: `${S}/link/`,
    html: framed(
      '友情链接 | 山路',
      `<h1>友情链接</h1><div class="flink"><h2>大佬</h2><div class="flink-list">${each((p) => `<div class="flink-list-item"><a href="${blogOf(p)}"><div class="flink-item-icon"><img src="a.png" alt="${p.handle}"></div><div class="flink-item-name">${p.handle}</div><div class="flink-item-desc">记录生活 ${p.at}</div></a></div>`)}</div></div>`,
      '<meta name="generator" content="Hexo 6">',
    ),
    owner: `${S}/`,
    people: blogOf,
    tie: 'blogroll →',
    named: 'handle',
  },
  'a blogroll page with a sentence and a feed for each blog': {
    url: `${S}/blogroll/`,
    html: framed(
      'Blogroll - Maria Kastro',
      `<h1>Blogroll</h1><p>${PROSE}</p>${each((p) => `<h3><a href="${blogOf(p)}">${p.name}</a></h3><p>${PROSE} (<a href="${blogOf(p)}feed.xml">RSS</a>)</p>`)}`,
    ),
    owner: `${S}/`,
    people: blogOf,
    tie: 'blogroll →',
    named: 'name',
  },
  'a friends page on a home page with no generator': {
    url: `${S}/friends.html`,
    html: `<title>Friends</title><h1>My friends</h1><p>${each((p) => `<a href="${blogOf(p)}">${p.name}</a><br>`)}</p><a href="/">Back</a>`,
    owner: `${S}/`,
    people: blogOf,
    tie: 'blogroll →',
  },
  'a town hall’s useful links': {
    url: `${S}/links`,
    html: framed(
      'Useful links',
      `<h1>Useful links</h1><ul>${each((p) => `<li><a href="https://ministry${p.at}.example/">Ministry Of Works ${'ABCDE'[p.at]}</a></li>`)}</ul>`,
    ),
  },
  'a museum’s "Friends", who are firms': {
    url: `${S}/support/friends`,
    html: framed(
      'Friends of the Museum',
      `<h1>Friends of the Museum</h1><p>${PROSE}</p><div>${each((p) => `<div class="logo"><a href="https://firm${p.at}.example/"><img src="logo${p.at}.png" alt="Firm ${p.at} logo"></a></div>`)}</div>`,
    ),
  },
  'a shop of fans': {
    url: `${S}/home/fans`,
    html: framed(
      'Fans | Shop',
      `<h1>Fans</h1><ul>${each((p) => `<li><a href="/${p.slug}-${p.id}"><img src="f.jpg"></a><a href="/${p.slug}-${p.id}">${p.name} Breeze</a><span>${p.id},00 €</span></li>`)}</ul>`,
    ),
  },
  'episodes of a series called Friends': {
    url: `${S}/shows/friends`,
    html: framed(
      'Friends',
      `<h1>Friends</h1><ul>${each((p) => `<li><a href="/shows/e${p.id}"><img src="e.jpg"></a><a href="/shows/e${p.id}">The One With ${p.name}</a></li>`)}</ul>`,
    ),
  },
  'news with bylines, in a section called People': {
    url: `${S}/people`,
    html: framed(
      'People | The Courier',
      `<h1>People</h1>${each((p) => `<div class="teaser"><a href="/people/singer-weds-at-last-${p.id}"><img src="n.jpg"></a><h3><a href="/people/singer-weds-at-last-${p.id}">Singer weds at last, on day ${p.at}</a></h3><a href="/author/${p.slug}">${p.name}</a></div>`)}`,
    ),
  },
  'an article with comments and likes': {
    url: `${S}/2020/05/my-friends/`,
    html: framed(
      'My friends – Kastro’s notes',
      `<h1>My friends</h1><p>${PROSE}</p><h3>5 thoughts on “My friends”</h3><ol class="commentlist">${each((p) => `<li id="comment-${p.id}"><img class="avatar" src="a.png"><cite><a href="${blogOf(p)}" rel="external nofollow">${p.name}</a></cite><p>Lovely.</p></li>`)}</ol>`,
      WORDPRESS,
    ),
  },
  'a tag cloud and towns': {
    url: `${S}/tags/friends`,
    html: framed(
      'friends',
      `<h1>friends</h1><div>${each((p) => `<a href="/tags/${p.slug}">${p.name}</a> `)}</div>${menu('New York', 'San Diego', 'Buenos Aires', 'Hong Kong')}`,
    ),
  },
  'a contact page of offices': {
    url: `${S}/contacts`,
    html: framed(
      'Contacts',
      `<h1>Contacts</h1>${each((p) => `<div class="contact"><h3><a href="/offices/${p.id}">Branch Office ${'ABCDE'[p.at]}</a></h3><p>Location: Volos</p><a href="mailto:o${p.at}@site.example">Write</a></div>`)}`,
    ),
  },
  'a firm’s profile': {
    url: `${S}/company-profile`,
    html: framed(
      'Company profile',
      `<h1>Company profile</h1><dl><dt>Name</dt><dd>Volos Works</dd><dt>Location</dt><dd>Volos</dd><dt>Registered</dt><dd>1984</dd></dl>`,
    ),
  },
  'a member state list': {
    url: `${S}/members`,
    html: framed(
      'Members',
      `<h1>Members</h1><ul>${['Costa Rica', 'France', 'Greece', 'New Zealand', 'Peru'].map((name) => `<li><a href="/countries/${name}"><img src="/flags/${name}.png"></a><a href="/countries/${name}">${name}</a></li>`).join('')}</ul>`,
    ),
  },
};
