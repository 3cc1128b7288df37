// Invented pages that break a habit of the others.

import { each, framed, PROSE } from './page.ts';

const N = 'https://net.example';
const card = (p, href = `/u/${p.handle}`) =>
  `<div class="c"><a href="${href}"><img src="/i/${p.id}.jpg"></a><a href="${href}">${p.handle}</a></div>`;
const atU = (p) => `${N}/u/${p.handle}`;
const blogOf = (p) => `https://${p.slug}.example/`;
const ownerAndTie = (tie) => ({ owner: `${N}/u/kastro`, people: atU, tie });

export const ODDITIES = {
  'both lists on one page, in panes that only their ids name': {
    url: `${N}/u/kastro/network`,
    html: framed(
      'kastro',
      `<ul class="nav-tabs"><li><a href="#following">Following</a></li><li><a href="#followers">Followers</a></li></ul><div id="following">${each((p) => card(p), 0, 3)}</div><div id="followers">${each((p) => card(p), 3, 5)}</div>`,
    ),
    ...ownerAndTie((p) => (p.at < 3 ? 'follows →' : 'follows ←')),
  },
  'two columns under "Friends", one for each direction': {
    url: `${N}/u/kastro/friends`,
    html: framed(
      'kastro’s friends',
      `<h1>Friends</h1><div class="col"><h2>Following (3)</h2>${each((p) => card(p), 0, 3)}</div><div class="col"><h2>Followers (2)</h2>${each((p) => card(p), 3, 5)}</div>`,
    ),
    ...ownerAndTie((p) => (p.at < 3 ? 'follows →' : 'follows ←')),
  },
  'the direction in a query value': {
    url: `${N}/u/kastro/friends?type=followers&page=1`,
    html: framed(
      'kastro',
      each((p) => card(p)),
    ),
    ...ownerAndTie('follows ←'),
  },
  'the list before the name': {
    url: `${N}/following/kastro`,
    html: framed('Net', `<h2>Following</h2>${each((p) => card(p))}`),
    ...ownerAndTie('follows →'),
  },
  'a script that takes the name under a key of its own': {
    url: `${N}/buddies.php?who=kastro`,
    html: framed(
      'Net',
      `<b>kastro's buddies</b><br>${each((p) => `<a href="view.php?who=${p.handle}">${p.handle}</a><br>`)}<a href="view.php?who=kastro">Back to kastro</a>`,
    ),
    owner: `${N}/view.php?who=kastro`,
    people: (p) => `${N}/view.php?who=${p.handle}`,
    tie: 'friend →',
  },
  'a list by number, of profiles by name': {
    url: `${N}/users/7/followers`,
    html: framed(
      'Followers of Maria Kastro',
      `<h1>Followers of <a href="/@kastro">Maria Kastro</a></h1>${each((p) => card(p, `/@${p.handle}`))}`,
    ),
    owner: `${N}/@kastro`,
    people: (p) => `${N}/@${p.handle}`,
    tie: 'follows ←',
  },
  'a language before every path': {
    url: `${N}/pt-br/perfil/kastro/seguidores`,
    html: framed(
      'Seguidores de kastro',
      each((p) => card(p, `/pt-br/perfil/${p.handle}`)),
    ),
    owner: `${N}/pt-br/perfil/kastro`,
    people: (p) => `${N}/pt-br/perfil/${p.handle}`,
    tie: 'follows ←',
  },
  'a site in a folder, with pages that end in .html': {
    url: `${N}/verein/mitglied/7/freunde.html`,
    html: framed(
      'Freunde',
      `<h2>Freunde von kastro</h2>${each((p) => card(p, `/verein/mitglied/${p.id}/profil.html`))}`,
    ),
    owner: `${N}/verein/mitglied/7/profil.html`,
    people: (p) => `${N}/verein/mitglied/${p.id}/profil.html`,
    tie: 'friend →',
  },
  'contacts whose links say where they were clicked': {
    url: `${N}/u/kastro/followers`,
    html: framed(
      'kastro',
      each((p) => card(p, `/u/${p.handle}?ref=followers`)),
    ),
    ...ownerAndTie('follows ←'),
  },
  'a signed-in reader in the header, and a friend whose name is a known word': {
    url: `${N}/u/kastro/friends`,
    html: framed(
      'kastro',
      `<div class="bar"><a href="/u/reader"><img class="avatar" src="r.png"></a><a href="/u/reader">reader</a> <a href="/u/reader/friends">My friends</a></div><h1>Friends</h1>${each((p) => card(p, p.at === 2 ? '/u/music' : undefined))}`,
    ),
    ...ownerAndTie('friend →'),
    people: (p) => (p.at === 2 ? `${N}/u/music` : atU(p)),
  },
  'an owner whose name is a known word': {
    url: `${N}/u/books/following`,
    html: framed('books', `<h1>Following</h1>${each((p) => card(p))}`),
    ...ownerAndTie('follows →'),
    owner: `${N}/u/books`,
  },
  'cards with counts of followers, under a list of the followed': {
    url: `${N}/kastro/following`,
    html: framed(
      'kastro on Net',
      `<div class="grid">${each((p) => `<div class="tile"><a href="/${p.handle}" style="background-image:url(a.jpg)"></a><h3><a href="/${p.handle}">${p.handle}</a></h3><ul><li><a href="/${p.handle}/followers">12 followers</a></li><li><a href="/${p.handle}/following">3 following</a></li></ul><div class="works">${[1, 2, 3].map((n) => `<a href="/works/${p.id}${n}"><img src="w.jpg"></a>`).join('')}</div></div>`)}</div>`,
    ),
    owner: `${N}/kastro`,
    people: (p) => `${N}/${p.handle}`,
    tie: 'follows →',
    named: 'handle',
  },
  'friends below a larger table of covers': {
    url: `${N}/u/kastro/friends`,
    html: framed(
      'kastro',
      `<ul>${each((p) => `<li><a href="/s/${p.id}/x"><img src="s.jpg"></a><a href="/s/${p.id}/x">Salt Road ${'ABCDEFG'[p.at]}</a><p>${PROSE}</p></li>`, 0, 7)}</ul><div>${each((p) => card(p))}</div>`,
    ),
    ...ownerAndTie('friend →'),
  },
  'a member list whose rows carry a second line': {
    url: `${N}/members/list/`,
    html: framed(
      'Members List',
      `<table><tr><th>User Name</th><th>Join Date</th><th>Posts</th></tr>${each((p) => `<tr><td><a href="/u/${p.handle}">${p.handle}</a></td><td>2011</td><td>${p.id}</td></tr>${p.at % 2 ? `<tr><td colspan="3">Signature of ${p.handle}</td></tr>` : ''}`)}</table>`,
    ),
    people: atU,
  },
  'followers among whom one is an organisation and one is deleted': {
    url: `${N}/u/kastro/followers`,
    html: framed(
      'kastro',
      `<div>${each((p) => card(p), 0, 3)}${card({ handle: 'acme' }, '/company/acme')}<div class="c"><img src="x.jpg"><span>Deleted User</span></div>${each((p) => card(p), 3, 5)}</div>`,
    ),
    ...ownerAndTie('follows ←'),
  },
  'followers with "see all" as the last item': {
    url: `${N}/u/kastro`,
    html: framed(
      'kastro',
      `<h1>kastro</h1><h3>Followers</h3><ul>${each((p) => `<li><a href="/u/${p.handle}">${p.handle}</a></li>`)}<li><a href="/u/kastro/followers">See all</a></li></ul>`,
    ),
    ...ownerAndTie('follows ←'),
  },
  'a heading in unknown words that links to the list': {
    url: `${N}/u/kastro`,
    html: framed(
      'kastro',
      `<h1>kastro</h1><section><h3><a href="/u/kastro/following">Yn dilyn</a></h3>${each((p) => card(p))}</section>`,
    ),
    ...ownerAndTie('follows →'),
  },
  'a box with no heading and a link to the whole list': {
    url: `${N}/u/kastro`,
    html: framed(
      'kastro',
      `<h1>kastro</h1><div class="panel"><div class="panel-body">${each((p) => card(p))}</div><div class="panel-footer"><a href="/u/kastro/friends">See all 12 friends</a></div></div>`,
    ),
    ...ownerAndTie('friend →'),
  },
  'a fragment of a list, as a script would fetch it': {
    url: `${N}/ajax/u/kastro/followers?offset=20`,
    html: each((p) => card(p)),
    ...ownerAndTie('follows ←'),
  },
  'a large card for the owner above her list': {
    url: `${N}/u/kastro/followers`,
    html: framed('kastro', `${card({ handle: 'kastro' })}<h2>5 followers</h2>${each((p) => card(p))}`),
    ...ownerAndTie('follows ←'),
  },
  'two friends with long cards': {
    url: `${N}/u/kastro/friends`,
    html: framed(
      'kastro',
      `<h1>Friends</h1>${each((p) => `<div class="f"><a href="/u/${p.handle}"><img src="a.png"></a><h3><a href="/u/${p.handle}">${p.name}</a></h3><p>${PROSE}</p><p>Mutual: <a href="/u/osayed">osayed</a>, <a href="/u/lenaf">lenaf</a></p></div>`, 0, 2)}`,
    ),
    ...ownerAndTie('friend →'),
    count: 2,
  },
  'friends in a box whose class says "menu"': {
    url: `${N}/u/kastro`,
    html: framed(
      'kastro',
      `<h1>kastro</h1><p>${PROSE}</p><div class="sidemenu"><h4>Amis (5)</h4><ul>${each((p) => `<li><a href="/u/${p.handle}">${p.handle}</a></li>`)}</ul></div>`,
    ),
    ...ownerAndTie('friend →'),
  },
  'a box of faces with "see all" in its heading': {
    url: `${N}/u/kastro`,
    html: framed(
      'kastro',
      `<h1>kastro</h1><div class="box"><h2>kastro的关注 · · · (<a href="/u/kastro/contacts">成员5</a>)</h2>${each((p) => `<a href="/u/${p.handle}" title="${p.handle}"><img src="${p.id}.jpg"></a>`)}</div>`,
    ),
    ...ownerAndTie('follows →'),
    named: 'handle',
  },
  'a label in the cell beside its list': {
    url: `${N}/u/kastro`,
    html: framed(
      'kastro',
      `<table><tr><td>Location</td><td>Volos</td></tr><tr><td>Friends</td><td>${each((p) => `<a href="/u/${p.handle}">${p.handle}</a>`)}</td></tr><tr><td>Joined</td><td>2011</td></tr></table>`,
    ),
    ...ownerAndTie('friend →'),
    fields: { location: 'Volos', joined: '2011' },
  },
  'a profile’s recent posts, with the authors of the threads': {
    url: `${N}/u/kastro`,
    html: framed(
      'kastro',
      `<h1>kastro</h1><p><a href="/u/kastro/followers">Followers</a> 9</p><h2>Latest</h2>${each((p) => `<div><a href="/u/${p.handle}"><img class="avatar" src="a.png"></a><a href="/u/${p.handle}">${p.handle}</a> started following kastro. Location: Oslo</div>`)}`,
    ),
    owner: `${N}/u/kastro`,
    fields: { name: 'kastro', location: undefined },
  },
  'a profile in one paragraph of lines': {
    url: `${N}/profil.php?id=7`,
    html: framed(
      'Net',
      `<h2>Profil de kastro</h2><p>Prénom : Maria<br>Ville : Lyon<br>Âge : 34 ans<br>Site web : <a href="http://kastro.example">http://kastro.example</a><br>Inscrit le 12/03/2013</p>`,
    ),
    owner: `${N}/profil.php?id=7`,
    fields: {
      name: 'kastro',
      location: 'Lyon',
      age: '34 ans',
      homepage: 'http://kastro.example',
      joined: '12/03/2013',
    },
  },
  'a profile of phrases in other languages': {
    url: `${N}/people/kastro/`,
    html: framed(
      'kastro',
      `<h1>kastro <div class="signature">walks a lot</div></h1><div class="user-info">常居: <a href="/place/1">杭州</a><br><div>kastro <br> 2013-03-12加入</div></div>`,
    ),
    owner: `${N}/people/kastro/`,
    fields: { name: 'kastro', location: '杭州', joined: '2013-03-12' },
  },
  'a profile whose date follows "since", and whose country is a flag': {
    url: `${N}/user/kastro`,
    html: framed(
      'kastro’s Music Profile | Net',
      `<h1><a href="/user/kastro">kastro</a></h1><p><span class="header-title-display-name">Maria Kastro</span><span> • listening since 12 Mar 2013</span></p><img class="flag" src="/flags/gr.png" title="Greece" alt="Greece">`,
    ),
    owner: `${N}/user/kastro`,
    fields: { name: 'Maria Kastro', nickname: 'kastro', joined: '12 Mar 2013', location: 'Greece' },
  },
  'a profile with sex, age and town in one line': {
    url: `${N}/user/kastro`,
    html: framed(
      'kastro',
      `<h1>kastro</h1><dl><dt>Details</dt><dd>Age 34, Female, Volos, Greece</dd><dt>Activity</dt><dd>Joined in March 2013, last active this month</dd></dl>`,
    ),
    owner: `${N}/user/kastro`,
    fields: { gender: 'Female', age: '34', joined: 'March 2013' },
  },
  'a lecturer’s page beside the department’s staff': {
    url: `${N}/staff/maria-kastro`,
    html: framed(
      'Dr Maria Kastro | School of Maps',
      `<h1>School of Maps</h1><div class="left"><h3>Staff</h3><ul>${each((p) => `<li><a href="/staff/${p.slug}">${p.name}</a></li>`)}</ul></div><div><h2>Dr Maria Kastro</h2><p><strong>Email</strong> <a href="mailto:mk@net.example">mk@net.example</a></p><p>${PROSE}</p></div>`,
    ),
    owner: `${N}/staff/maria-kastro`,
    fields: { name: 'Dr Maria Kastro', email: 'mk@net.example' },
  },
  'a ranking of players with their clubs first': {
    url: `${N}/rankings`,
    html: framed(
      'Rankings',
      `<table><tr><th>Rank</th><th>Club</th><th>Player</th><th>Points</th></tr>${each((p) => `<tr><td>${p.at}</td><td><a href="/clubs/${p.id}">Athletic Club of Town ${p.at}</a></td><td><a href="/u/${p.handle}">${p.handle}</a></td><td>${p.id}</td></tr>`)}</table>`,
    ),
    people: atU,
    named: 'handle',
  },
  'a directory with surname and given name in two columns': {
    url: `${N}/directory`,
    html: framed(
      'Directory',
      `<table><tr><th>Last name</th><th>First name</th><th>Email</th><th></th></tr>${each((p) => `<tr><td>${p.name.split(' ')[1]}</td><td>${p.name.split(' ')[0]}</td><td>${p.handle}@net.example</td><td><a href="/card?n=${p.id}">Details</a></td></tr>`)}</table>`,
    ),
    people: (p) => `${N}/card?n=${p.id}`,
    named: 'name',
  },
  'a team whose cards link only to platforms': {
    url: `${N}/team`,
    html: framed(
      'Team',
      `<h1>Team</h1>${each((p) => `<div class="t"><img src="${p.id}.jpg"><h3>${p.name}</h3><a href="https://twitter.com/${p.handle}">Twitter</a></div>`)}`,
    ),
    people: (p) => `https://twitter.com/${p.handle}`,
    named: 'name',
  },
  'a blogroll of blogs in folders, and a neighbour on the same host': {
    url: 'https://pages.example/~kastro/links.html',
    html: `<title>Links</title><h2>Blogs I read</h2><ul>${each((p) => `<li><a href="${p.at ? `${blogOf(p)}blog/` : 'https://pages.example/~elmar/'}">${p.name}</a> – ${PROSE}</li>`)}</ul>`,
    owner: 'https://pages.example/~kastro/',
    people: (p) => (p.at ? `${blogOf(p)}blog/` : 'https://pages.example/~elmar/'),
    tie: 'blogroll →',
  },
  'a blogroll page in sections by subject': {
    url: `${N}/blogroll`,
    html: framed(
      'Blogroll',
      `<h1>Blogroll</h1>${[
        ['Maps', 0, 2],
        ['Weather', 2, 4],
        ['Food', 4, 5],
      ]
        .map(
          ([word, from, to]) =>
            `<h2>${word}</h2><ul>${each((p) => `<li><a href="${blogOf(p)}">${p.handle}.example</a></li>`, from, to)}</ul>`,
        )
        .join('')}`,
    ),
    owner: `${N}/`,
    people: blogOf,
    tie: 'blogroll →',
  },
  'a friends page with the rules for joining, Chinese': {
    url: `${N}/friends/`,
    html: framed(
      '朋友 - 山路的博客',
      `<h1>朋友</h1><div>${each((p) => `<a class="friend" href="${blogOf(p)}"><img src="${blogOf(p)}logo.png"><b>${p.handle}</b><p>记录生活</p></a>`)}</div><h2>申请须知</h2><ul><li>名称: 山路</li><li>网站: <a href="${N}/">${N}</a></li></ul>`,
    ),
    owner: `${N}/`,
    people: blogOf,
    tie: 'blogroll →',
    named: 'handle',
  },
  'a portal’s partner links, Chinese': {
    url: `${N}/news/list_2.html`,
    html: framed(
      '行业新闻',
      `<p>${PROSE}</p><div class="flink"><h3>友情链接</h3>${each((p) => `<a href="https://firm${p.at}.example/">机械公司${p.at}</a>`)}</div>`,
    ),
  },
  'the watchers of a repository': {
    url: `${N}/kastro/tool/watchers`,
    html: framed(
      'Watchers · kastro/tool',
      `<a href="/kastro">kastro</a> / <a href="/kastro/tool">tool</a><h2>Watchers</h2><ol>${each((p) => `<li><a href="/${p.handle}"><img class="avatar" src="a.png"></a><h3><a href="/${p.handle}">${p.name}</a></h3></li>`)}</ol>`,
    ),
    people: (p) => `${N}/${p.handle}`,
  },
  'a question with its followers in a box': {
    url: `${N}/question/7`,
    html: framed(
      'Which road? - Net',
      `<h1>Which road?</h1><p>${PROSE}</p><div class="side"><h3>Followers</h3>${each((p) => card(p))}</div>`,
    ),
    people: atU,
  },
  'an article that lists "the following" sites': {
    url: `${N}/notes/tools`,
    html: framed(
      'Tools - my blog',
      `<h1>Tools</h1><p>I use the following:</p><ul>${each((p) => `<li><a href="https://tool${p.at}.example/">Tool ${p.at}</a></li>`)}</ul><h2>As follows</h2><ul>${each((p) => `<li><a href="https://app${p.at}.example/">App ${p.at}</a></li>`)}</ul>`,
    ),
  },
  'a help page about following': {
    url: `${N}/help/following`,
    html: framed(
      'Following - Help',
      `<h1>Following</h1><p>${PROSE}</p><ul>${['Blocking', 'Muting', 'Lists', 'Mentions'].map((word) => `<li><a href="/${word.toLowerCase()}">${word}</a></li>`).join('')}</ul>`,
    ),
  },
  'a guide whose address ends in "connections"': {
    url: `${N}/database/connections`,
    html: framed(
      'Connections - Database guide',
      `<h1>Connections</h1><p>${PROSE}</p><ul>${['Pooling', 'Timeouts', 'Drivers', 'Replicas'].map((word) => `<li><a href="/database/${word.toLowerCase()}">${word}</a></li>`).join('')}</ul>`,
    ),
  },
  'books with their authors': {
    url: `${N}/bestsellers`,
    html: framed(
      'Bestsellers',
      `<ol>${each((p) => `<li><a href="/b/${p.id}"><img src="c.jpg"></a><a href="/b/${p.id}">Salt ${p.at}</a> by <a href="/author/${p.slug}">${p.name}</a></li>`)}</ol>`,
    ),
  },
};
