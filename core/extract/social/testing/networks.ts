// Invented pages in the markup of social sites: lists of friends and followers, and profiles.

import { each, framed, PROSE } from './page.ts';

const N = 'https://net.example';
const tabs = (base, selected, ...words) =>
  `<ul class="subnav">${words.map((word) => `<li${word === selected ? ' class="selected"' : ''}><a href="${base}${word.toLowerCase()}">${word}</a></li>`).join('')}</ul>`;
const SUGGESTED = `<div class="col-right"><h3>People you may know</h3>${each((p) => `<div class="user"><a href="/user/${p.handle}"><img class="avatar" src="a.png"></a><a href="/user/${p.handle}">${p.name}</a></div>`, 5, 7)}</div>`;
const codeCard = `<div class="Layout-sidebar"><a href="https://img.example/u/7"><img class="avatar avatar-user" src="/7.png"></a><h1 class="vcard-names"><span class="vcard-fullname">Maria Kastro</span><span class="vcard-username">kastro</span></h1>
<a href="${N}/kastro?tab=followers"><span>5</span> followers</a> · <a href="${N}/kastro?tab=following"><span>9</span> following</a><ul class="vcard-details"><li><svg class="octicon octicon-location"></svg><span>Volos, Greece</span></li><li><svg class="octicon octicon-link"></svg><a href="https://kastro.example">kastro.example</a></li></ul></div>`;

export const NETWORKS = {
  'a musician’s page with no labels': {
    url: 'https://tunes.example/nightowl',
    html: framed(
      'NIGHTOWL | Tunes',
      `<h1>NIGHTOWL</h1><img class="avatar" alt="NIGHTOWL" src="/n.jpg"><p>${PROSE}</p>
      <a href="/nightowl/tracks">Tracks</a> <a href="/nightowl/likes">Likes</a> <a href="/nightowl/comments">Comments</a>`,
      '<meta property="og:type" content="music.musician">',
    ),
    owner: 'https://tunes.example/nightowl',
    fields: { name: 'NIGHTOWL' },
  },
  'a messenger’s card': {
    url: 'https://chat.example/kastro',
    html: framed('Chat: @kastro', '<div><p>@kastro</p><p>Sailor</p><a href="/open">Send message</a></div>'),
    owner: 'https://chat.example/kastro',
    fields: { name: 'kastro' },
  },
  'a code host’s followers, some without a name': {
    url: `${N}/kastro?tab=followers`,
    html: framed(
      'kastro (Maria Kastro) / Followers · Net',
      `${codeCard}<div class="Layout-main">${each((p) => `<div class="d-table"><div class="d-table-cell"><a href="/${p.handle}"><img class="avatar" alt="@${p.handle}" src="/${p.id}"></a></div><div class="d-table-cell"><a href="/${p.handle}"><span class="f4">${p.at % 3 ? p.name : ''}</span><span class="Link--secondary">${p.handle}</span></a>${p.at % 2 ? '<div>Writes compilers.</div><p><svg class="octicon octicon-location"></svg> Oslo</p>' : ''}</div><div class="d-table-cell"><a class="btn" href="/login?return_to=%2Fkastro">Follow</a></div></div>`)}</div>`,
    ),
    owner: `${N}/kastro`,
    people: (p) => `${N}/${p.handle}`,
    tie: 'follows ←',
    fields: { name: 'Maria Kastro', nickname: 'kastro' },
  },
  'a code host’s profile': {
    url: `${N}/kastro`,
    html: framed(
      'kastro (Maria Kastro) · Net',
      `${codeCard}<h2>Pinned</h2><ol>${each((p) => `<li><a href="/kastro/tool${p.at}">tool${p.at}</a><p>A small tool.</p></li>`)}</ol>`,
    ),
    owner: `${N}/kastro`,
    fields: { name: 'Maria Kastro', nickname: 'kastro', location: 'Volos, Greece', homepage: 'kastro.example' },
  },
  'following under another path than profiles': {
    url: `${N}/users/kastro/following`,
    html: framed(
      'Maria Kastro · Net',
      `<h1>Maria Kastro</h1><a href="/kastro">Overview</a> <a href="/users/kastro/activity">Activity</a> <a href="/users/kastro/followers">Followers</a><div class="row">${each((p) => `<div class="col-lg-3"><div class="card"><img class="avatar" src="a.png"><div class="user-info"><a class="user" href="/${p.handle}">${p.name}</a><span>@${p.handle}</span></div></div></div>`)}</div>`,
    ),
    owner: `${N}/kastro`,
    people: (p) => `${N}/${p.handle}`,
    tie: 'follows →',
    named: 'name',
  },
  'listeners with the track that each plays, and an advertisement': {
    url: `${N}/user/kastro/following?page=2`,
    html: framed(
      'People that kastro is following | Net',
      `<h1><a href="/user/kastro">kastro</a></h1>${tabs('/user/kastro/', 'Following', 'Library', 'Following', 'Followers')}<ul class="user-list">${each((p) => `${p.at === 2 ? '<li class="user-list-item-ad"><div>Advertisement</div></li>' : ''}<li class="user-list-item"><h4><a href="/user/${p.handle}">${p.handle}</a></h4><span class="avatar"><img src="a.png" alt="Avatar for ${p.handle}"></span><p><a href="/music/Band/_/Song${p.at}">A rather long title of a song ${p.at}</a></p></li>`)}</ul>${SUGGESTED}`,
    ),
    owner: `${N}/user/kastro`,
    people: (p) => `${N}/user/${p.handle}`,
    tie: 'follows →',
    named: 'handle',
  },
  'readers’ friends, with books and counts': {
    url: `${N}/friend/user/7-maria-kastro`,
    html: framed(
      'Maria Kastro’s Friends | Net',
      `<h1><a href="/user/show/7-maria-kastro">Maria Kastro</a> &gt; Friends</h1><a href="/photo/user/7-maria-kastro">photos</a><table id="friendTable">${each((p) => `<tr><td><a href="/user/show/${p.id}-${p.slug}"><img alt="${p.name}" src="/users/${p.id}.jpg"></a></td><td><a href="/user/show/${p.id}-${p.slug}">${p.name}</a><br><a href="/review/list/${p.id}">12 books</a> | <a href="/friend/user/${p.id}">40 friends</a></td><td><a href="/book/show/${p.id}9"><img src="b.jpg"></a>Currently reading: <a href="/book/show/${p.id}9">The Long Road to the Southern Sea</a></td></tr>`)}</table>`,
    ),
    owner: `${N}/user/show/7-maria-kastro`,
    people: (p) => `${N}/user/show/${p.id}-${p.slug}`,
    tie: 'friend →',
    named: 'name',
  },
  'photographers’ contacts': {
    url: `${N}/people/kastro/contacts/`,
    html: framed(
      'Net: kastro’s contacts',
      `<h1>kastro’s contacts</h1><a href="/photos/kastro/">Photostream</a> <a href="/people/kastro/">Profile</a><table>${each((p) => `<tr><td class="contact-list-bicon"><a href="/photos/${p.handle}/"><img src="/buddyicons/${p.id}.jpg"></a></td><td class="contact-list-name"><a href="/photos/${p.handle}/">${p.handle}</a><p><a href="/people/${p.handle}/">profile</a></p></td><td>${p.id} photos</td></tr>`)}</table>`,
    ),
    owner: `${N}/people/kastro/`,
    people: (p) => `${N}/people/${p.handle}/`,
    tie: 'friend →',
    named: 'handle',
  },
  'watchers as bare links': {
    url: `${N}/watchlist/to/kastro/`,
    html: `<title>Users watching kastro -- Net</title><h2>kastro is watched by</h2><div class="watch-list">${each((p) => `<div class="watch-list-items">~<a href="/user/${p.handle}/">${p.handle}</a></div>`)}</div>`,
    owner: `${N}/user/kastro/`,
    people: (p) => `${N}/user/${p.handle}/`,
    tie: 'follows ←',
  },
  'a journal’s profile, with friends on hosts of their own': {
    url: 'https://kastro.journal.example/profile',
    html: framed(
      'kastro - Profile',
      `<h1>kastro</h1><table><tr><th>Name:</th><td>Maria</td></tr><tr><th>Birthdate:</th><td>May 4</td></tr><tr><th>Location:</th><td><a href="/d?c=V">Volos</a>, <a href="/d?c=GR">Greece</a></td></tr></table>
<dl><dt>Friends (3):</dt><dd>${each((p) => `<a href="https://${p.slug}.journal.example/profile">${p.handle}</a>, `, 0, 3)}</dd><dt>Friend of (2):</dt><dd>${each((p) => `<a href="https://${p.slug}.journal.example/profile">${p.handle}</a>, `, 3, 5)}</dd></dl>`,
    ),
    owner: 'https://kastro.journal.example/profile',
    people: (p) => `https://${p.slug}.journal.example/profile`,
    tie: (p) => (p.at < 3 ? 'friend →' : 'follows ←'),
    fields: { name: 'Maria', nickname: 'kastro', birthday: 'May 4', location: 'Volos, Greece' },
  },
  'artists on hosts of their own': {
    url: 'https://kastro.art.example/friends/',
    html: framed(
      'kastro’s friends',
      `<h2>Friends</h2><div>${each((p) => `<span class="f"><a href="https://${p.slug}.art.example/"><img class="avatar" src="a.gif"></a><a class="u" href="https://${p.slug}.art.example/">${p.handle}</a></span>`)}</div>`,
    ),
    owner: 'https://kastro.art.example/',
    people: (p) => `https://${p.slug}.art.example/`,
    tie: 'friend →',
  },
  'BuddyPress friends, Spanish': {
    url: `${N}/miembros/kastro/friends/`,
    html: framed(
      'Amigos – Maria Kastro – Net',
      `<div id="item-header"><a href="${N}/miembros/kastro/"><img class="avatar" src="a.png"></a><h2 class="user-nicename">@kastro</h2></div>${tabs('/miembros/kastro/', 'Friends', 'Activity', 'Profile', 'Friends')}<div class="pag-count">Viendo 1 - 5 de 5 miembros activos</div><ul id="members-list">${each((p) => `<li><div class="item-avatar"><a href="${N}/miembros/${p.handle}/"><img class="avatar" alt="Foto del perfil de ${p.name}" src="a.png"></a></div><div class="item"><div class="item-title"><a href="${N}/miembros/${p.handle}/">${p.name}</a></div><span class="activity">activo hace 2 días</span></div></li>`)}</ul>`,
    ),
    owner: `${N}/miembros/kastro/`,
    people: (p) => `${N}/miembros/${p.handle}/`,
    tie: 'friend →',
    named: 'name',
  },
  'a hosted network’s friends, whose address names the owner by a code': {
    url: `${N}/friends/MariaKastro`,
    html: framed(
      'Maria Kastro’s Friends - Net',
      `<ul class="navigation"><li><a href="/profiles/members/">All Members</a></li><li><a href="/profile/MariaKastro">Maria Kastro’s Page</a></li></ul><h1>Maria Kastro’s Friends (5)</h1><div class="members_list">${each((p) => `<div class="member_item"><a href="/profile/${p.handle}?xg_source=profiles_friendList"><img class="photo" src="p.jpg" alt=""></a><h5><a href="/profile/${p.handle}?xg_source=profiles_friendList">${p.name}</a></h5><p>Oslo, Norway</p><a href="/gifts/create?to=${p.id}">Give a Gift</a></div>`)}</div>`,
    ),
    owner: `${N}/profile/MariaKastro`,
    people: (p) => `${N}/profile/${p.handle}`,
    tie: 'friend →',
  },
  'players whose whole card is under an empty link': {
    url: `${N}/id/kastro/friends/`,
    html: framed(
      'Net :: kastro :: Friends',
      `<div class="friends_header_name"><a href="${N}/id/kastro">kastro</a></div><div id="search_results">${each((p) => `${p.at % 3 ? '' : `<div class="state_block">${p.at ? 'Offline' : 'Online'}</div>`}<div class="selectable friend_block_v2"><a class="selectable_overlay" href="${N}/${p.at % 2 ? `id/${p.handle}` : `profiles/7656${p.id}`}"></a><div class="player_avatar"><img src="a.jpg"></div><div class="friend_block_content">${p.handle}<br><span class="friend_small_text">Last Online ${p.id} days ago</span></div></div>`)}</div>`,
    ),
    owner: `${N}/id/kastro`,
    people: (p) => `${N}/${p.at % 2 ? `id/${p.handle}` : `profiles/7656${p.id}`}`,
    tie: 'friend →',
    named: 'handle',
  },
  'a game’s characters, each card one link': {
    url: `${N}/world/character/7/friend/`,
    html: framed(
      'Maria Kastro | The Game',
      `<a href="/world/character/7/" class="frame__chara__link"><img src="f.jpg"><p class="frame__chara__name">Maria Kastro</p></a><h3>Friends</h3><div class="parts__total">5 Total</div>${each((p) => `<div class="entry"><a href="/world/character/${p.id}/" class="entry__link"><div class="entry__chara__face"><img src="f.jpg"></div><div><p class="entry__name">${p.name}</p><p class="entry__world">Odin</p></div></a><a href="/world/freecompany/9${p.id}/"><span>Company of the Long Road ${p.at}</span></a></div>`)}`,
    ),
    owner: `${N}/world/character/7/`,
    people: (p) => `${N}/world/character/${p.id}/`,
    tie: 'friend →',
    named: 'name',
  },
  'fans on a mobile site, a table each, Chinese': {
    url: `${N}/7001/fans`,
    html: `<title>kastro的粉丝</title><div class="u"><a href="/u/7001">kastro</a>的粉丝</div><div class="tip2"><a href="/7001/profile">微博[9]</a> <a href="/7001/follow">关注[3]</a> <span>粉丝[5]</span></div>${each((p) => `<table><tr><td><a href="${N}/${p.at === 3 ? p.handle : `u/${p.id}`}"><img src="p.jpg" alt="pic"></a></td><td><a href="${N}/${p.at === 3 ? p.handle : `u/${p.id}`}">${p.handle}</a><br>粉丝${p.id}人<br><a href="/attention/add?uid=${p.id}">关注他</a></td></tr></table><div class="s"></div>`)}`,
    owner: `${N}/u/7001`,
    people: (p) => `${N}/${p.at === 3 ? p.handle : `u/${p.id}`}`,
    tie: 'follows ←',
  },
  'the followed, at an address that ends in "follow"': {
    url: `${N}/user/7/follow`,
    html: framed(
      'kastroさんのフォロー | Net',
      `<h1>フォロー</h1><a href="/user/7">kastro</a><ul>${each((p) => `<li><a href="/user/${p.id}"><img src="i.png" alt="${p.handle}"><span>${p.handle}</span></a><button>フォローする</button></li>`)}</ul>`,
    ),
    owner: `${N}/user/7`,
    people: (p) => `${N}/user/${p.id}`,
    tie: 'follows →',
  },
  '"contacts" in the address, and a direction in the heading, Chinese': {
    url: `${N}/people/kastro/contacts`,
    html: framed(
      'kastro关注的人',
      `<h1>kastro关注的人(5)</h1>${each((p) => `<dl class="obu"><dt><a href="${N}/people/${p.handle}/"><img src="/icon/u${p.id}.jpg" alt="${p.handle}"></a></dt><dd><a href="${N}/people/${p.handle}/">${p.handle}</a></dd></dl>`)}<div class="aside"><a href="${N}/people/kastro/rev_contacts">&gt; kastro被9人关注</a></div>`,
    ),
    owner: `${N}/people/kastro/`,
    people: (p) => `${N}/people/${p.handle}/`,
    tie: 'follows →',
  },
  'microblog followers with biographies': {
    url: `${N}/kastro/followers`,
    html: framed(
      'People following Maria Kastro (@kastro)',
      `<div class="profile-card"><a class="profile-card-fullname" href="/kastro">Maria Kastro</a></div><div class="timeline">${each((p) => `<div class="timeline-item"><a class="tweet-link" href="/${p.handle}"></a><div class="tweet-body profile-result"><a class="tweet-avatar" href="/${p.handle}"><img class="avatar" src="a.jpg"></a><a class="fullname" href="/${p.handle}">${p.name}</a><a class="username" href="/${p.handle}">@${p.handle}</a><div class="tweet-content">${PROSE} <a href="/search?q=%23walk">#walk</a></div></div></div>`)}</div>`,
    ),
    owner: `${N}/kastro`,
    people: (p) => `${N}/${p.handle}`,
    tie: 'follows ←',
    named: 'name',
  },
  'friends on a mobile site, by name or by number': {
    url: `${N}/maria.kastro?v=friends`,
    html: `<title>Maria Kastro</title><a href="/maria.kastro?v=timeline">Timeline</a><div><h3>Friends (5)</h3><div>${each((p) => `<div class="w"><table><tr><td><img src="p.jpg" alt="${p.name}, profile picture"></td><td><a href="/${p.at % 2 ? `profile.php?id=${p.id}` : p.handle}">${p.name}</a><div>2 mutual friends</div></td></tr></table></div>`)}</div></div>`,
    owner: `${N}/maria.kastro`,
    people: (p) => `${N}/${p.at % 2 ? `profile.php?id=${p.id}` : p.handle}`,
    tie: 'friend →',
  },
  'an old network’s grid of top friends above comments': {
    url: `${N}/index.cfm?fuseaction=user.viewprofile&friendid=7`,
    html: framed(
      'Net - Maria - 24 - Female',
      `<span class="nametext">Maria</span><table><tr><td><span class="orangetext15">Maria's Friend Space</span></td></tr><tr><td>Maria has <span>5</span> friends.</td></tr><tr><td><table>${[
        [0, 3],
        [3, 5],
      ]
        .map(
          ([from, to]) =>
            `<tr>${each((p) => `<td><table><tr><td><a href="/index.cfm?fuseaction=user.viewprofile&friendid=${p.id}">${p.name}</a></td></tr><tr><td><a href="/index.cfm?fuseaction=user.viewprofile&friendid=${p.id}"><img src="s.jpg"></a></td></tr></table></td>`, from, to)}</tr>`,
        )
        .join('')}</table></td></tr></table>
<table><tr><td><span class="orangetext15">Maria's Friends Comments</span></td></tr>${each((p) => `<tr><td><a href="/index.cfm?fuseaction=user.viewprofile&friendid=${p.id}">${p.name}</a><img src="s.jpg"></td><td>Thanks for the add!</td></tr>`, 4, 7)}</table>`,
    ),
    owner: `${N}/index.cfm?fuseaction=user.viewprofile&friendid=7`,
    people: (p) => `${N}/index.cfm?fuseaction=user.viewprofile&friendid=${p.id}`,
    tie: 'friend →',
    fields: { name: 'Maria' },
  },
  'a Greeklish address and no heading': {
    url: `${N}/melos/kastro/filoi`,
    html: framed(
      'kastro',
      each((p) => `<div class="k"><a href="/melos/${p.handle}">${p.handle}</a> <span>Αθήνα</span></div>`),
    ),
    owner: `${N}/melos/kastro`,
    people: (p) => `${N}/melos/${p.handle}`,
    tie: 'friend →',
  },
  'a list of one, Russian': {
    url: `${N}/users/kastro/followers/`,
    html: framed(
      'Подписчики / kastro',
      `<h1>Подписчики</h1><ul><li><a href="/users/elmar/"><img class="avatar" src="a.png"></a><a href="/users/elmar/">elmar</a></li></ul>`,
    ),
    owner: `${N}/users/kastro/`,
    people: (p) => `${N}/users/${p.handle}/`,
    count: 1,
    tie: 'follows ←',
  },
  'friends in a table of ratings, at /friends/of': {
    url: `${N}/friends/of/kastro`,
    html: framed(
      'Friends - Net',
      `<div class="caption">Friends of <a href="/profile/kastro">kastro</a></div><table><tr><th>#</th><th>Who</th><th>Rating</th></tr>${each((p) => `<tr><td>${p.at}</td><td><a href="/profile/${p.handle}" class="rated-user"><span>${p.handle[0]}</span>${p.handle.slice(1)}</a></td><td>1${p.id}</td></tr>`)}</table>`,
    ),
    owner: `${N}/profile/kastro`,
    people: (p) => `${N}/profile/${p.handle}`,
    tie: 'friend →',
    named: 'handle',
  },
  'a profile of label and value lines': {
    url: `${N}/user?id=kastro`,
    html: `<title>Profile: kastro | Net</title><table><tr><td>user:</td><td><a href="user?id=kastro">kastro</a></td></tr><tr><td>created:</td><td><a href="front?day=2013-03-12">March 12, 2013</a></td></tr><tr><td>karma:</td><td>31</td></tr></table>`,
    owner: `${N}/user?id=kastro`,
    fields: { name: 'kastro', joined: 'March 12, 2013' },
  },
  'a profile of phrases, with values before their labels': {
    url: `${N}/@kastro`,
    html: framed(
      'Maria Kastro (@kastro) - Net',
      `<h1>Maria Kastro</h1><div>@kastro</div><ul><li><span>Member since <time>May 2011</time></span></li><li>Lives in <a href="/place/volos">Volos</a></li><li><i class="fa fa-birthday-cake"></i> 4 May 1980</li></ul><div><b>31</b> <span>Posts</span> <b>5</b> <span>Followers</span></div>`,
    ),
    owner: `${N}/@kastro`,
    fields: {
      name: 'Maria Kastro',
      nickname: 'kastro',
      joined: 'May 2011',
      location: 'Volos',
      birthday: '4 May 1980',
      Posts: undefined,
    },
  },
  'an athlete’s profile at an address with no known word': {
    url: `${N}/maria-kastro/7`,
    html: framed(
      'Maria Kastro - Net',
      `<h1><span>#9</span> Maria Kastro</h1><div class="info"><span>Date of birth/Age:</span><span>May 4, 1990 (30)</span><span>Place of birth:</span><span>Volos</span><span>Height:</span><span>1,80 m</span><span>Gender:</span><span>Female</span></div>`,
    ),
    owner: `${N}/maria-kastro/7`,
    fields: { name: 'Maria Kastro', birthday: 'May 4, 1990', age: '30', gender: 'Female' },
  },
  'a profile whose labels head columns': {
    url: `${N}/player/7`,
    html: framed(
      'kastro - Net',
      `<h2>kastro</h2><table><tr><th>Country</th><th>Age</th><th>Registered</th></tr><tr><td>Greece</td><td>30</td><td>2013-03-12</td></tr></table>`,
    ),
    owner: `${N}/player/7`,
    fields: { name: 'kastro', location: 'Greece', age: '30', joined: '2013-03-12' },
  },
  'a film’s fans, who are nobody’s contacts': {
    url: `${N}/film/the-road/fans/`,
    html: framed(
      'Fans of The Road',
      `<h1>Fans of The Road</h1><ul>${each((p) => `<li class="person"><a class="avatar" href="/${p.handle}/"><img src="a.png"></a><a href="/${p.handle}/">${p.name}</a></li>`)}</ul>`,
    ),
    people: (p) => `${N}/${p.handle}/`,
  },
  'the bands that somebody follows': {
    url: `${N}/user/kastro/following`,
    html: framed(
      'kastro is following',
      `<h1>Following</h1><ul>${each((p) => `<li><a href="/artist/${p.slug}"><img src="b.jpg"></a><a href="/artist/${p.slug}">${p.name}</a></li>`)}</ul>`,
    ),
    owner: `${N}/user/kastro`,
  },
  'an empty list beside suggestions': {
    url: `${N}/user/kastro/followers`,
    html: framed('kastro’s followers', `<h1>Followers</h1><p>Nobody follows kastro yet.</p>${SUGGESTED}`),
    owner: `${N}/user/kastro`,
  },
  'the posts of somebody’s friends': {
    url: `${N}/user/kastro/friends`,
    html: framed(
      'kastro - Friends',
      `<h1>Friends</h1>${each((p) => `<div class="e"><a href="/user/${p.handle}"><img class="userpic" src="a.png"></a><a href="/user/${p.handle}">${p.handle}</a><h3><a href="/user/${p.handle}/9${p.id}.html">A day on the southern road, part ${p.at}</a></h3><p>${PROSE} ${PROSE}</p><a href="/user/${p.handle}/9${p.id}.html#comments">3 comments</a></div>`)}`,
    ),
    owner: `${N}/user/kastro`,
  },
};
