// The many ways to spell one list's address, one heading and one field.

import { each, framed } from './page.ts';

const N = 'https://net.example';
const face = (href, text) =>
  `<div class="c"><a href="${href}"><img src="/i/f.jpg"></a><a href="${href}">${text}</a></div>`;

/** A list's address, and a profile's with `*` for the name or `#` for the number. */
export const ADDRESSES = Object.fromEntries(
  [
    ['/user/kastro/friends/page/2/', '/user/*/', 'friend →'],
    ['/kastro/followers/2', '/*', 'follows ←'],
    ['/user/7/kastro/following', '/user/#/*', 'follows →'],
    ['/profile/kastro/friends/all', '/profile/*', 'friend →'],
    ['/users/kastro/network/followers', '/users/*', 'follows ←'],
    ['/people/kastro/following/people', '/people/*', 'follows →'],
    ['/user/friends/kastro', '/user/*', 'friend →'],
    ['/user/followers/id/7', '/user/view/id/#', 'follows ←'],
    ['/friends.php?user=kastro&page=2', '/user.php?user=*', 'friend →'],
    ['/show_friend.pl?id=7', '/show_profile.pl?id=#', 'friend →'],
    [
      '/index.php?option=com_community&view=friends&userid=7',
      '/index.php?option=com_community&view=profile&userid=#',
      'friend →',
    ],
    ['/modules.php?name=Friends&uid=7', '/userinfo.php?uid=#', 'friend →'],
    ['/FriendsList.aspx?UserID=7', '/User.aspx?ID=#', 'friend →'],
    ['/user-friends-7.html', '/user-#.html', 'friend →'],
    ['/member/kastro/?show=followers', '/member/*/', 'follows ←'],
    ['/@kastro/following', '/@*', 'follows →'],
    ['/~kastro/friends.html', '/~*/', 'friend →'],
    ['/cook/7/followers/', '/cook/#/', 'follows ←'],
    ['/en/blog/kastro/followers', '/en/blog/*', 'follows ←'],
    ['/channel/kastro/subscribers', '/channel/*', 'follows ←'],
    ['/athletes/7/follows?type=followers', '/athletes/#', 'follows ←'],
    ['/u/7/relations/follows', '/u/#', 'follows →'],
    ['/users/kastro/followees', '/users/*', 'follows →'],
    ['/kullanici/kastro/takipciler', '/kullanici/*', 'follows ←'],
    [
      '/%CE%BC%CE%AD%CE%BB%CE%BF%CF%82/kastro/%CF%86%CE%AF%CE%BB%CE%BF%CE%B9',
      '/%CE%BC%CE%AD%CE%BB%CE%BF%CF%82/*',
      'friend →',
    ],
    ['/wiki/Special:ViewFriends?user=kastro', '/wiki/User:*', 'friend →'],
    ['/pg/friendsof/kastro', '/pg/profile/*', 'follows ←'],
    ['/friends/7', '/profile/#', 'friend →'],
    ['/id7/friends', '/id#', 'friend →'],
  ].map(([path, profile, tie]) => {
    const people = ({ handle, id }) => N + profile.replace('*', handle).replace('#', id);
    const html = framed(
      'kastro - Net',
      each((p) => face(people(p), p.handle)),
    );
    return [path, { url: N + path, html, owner: people({ handle: 'kastro', id: 7 }), people, tie }];
  }),
);

export const HEADINGS = Object.fromEntries(
  [
    ['kastro’s friends (5)', 'friend →'],
    ['Friends with 5 people', 'friend →'],
    ['kastro follows 5 people', 'follows →'],
    ['5 people follow kastro', 'follows ←'],
    ['People kastro follows', 'follows →'],
    ['Who is following kastro', 'follows ←'],
    ['kastro is followed by', 'follows ←'],
    ['Users followed by kastro', 'follows →'],
    ['5 members are following kastro', 'follows ←'],
    ['Τον ακολουθούν', 'follows ←'],
    ['Μέλη που ακολουθεί', 'follows →'],
    ['Oi filoi mou', 'friend →'],
    ['Mes amis', 'friend →'],
    ['Amici di kastro', 'friend →'],
    ['Друзья пользователя', 'friend →'],
    ['TA的粉丝', 'follows ←'],
    ['关注了', 'follows →'],
    ['フォロワー一覧', 'follows ←'],
    ['팔로잉 5', 'follows →'],
    ['Znajomi (5)', 'friend →'],
    ['Friends online', null],
    ['Similar members', null],
    ['Friends of friends', null],
    ['Neighbours by taste', 'friend →'],
    ['Top friends', 'friend →'],
    ['Friends’ activity', null],
    ['Recent followers', 'follows ←'],
    ['New friends', 'friend →'],
    ['Mutual friends', 'friend →'],
    ['Kudos', null],
  ].map(([heading, tie]) => {
    const html = framed(
      'kastro',
      `<h1>kastro</h1><p>Joined: 2011</p><p>Location: Volos</p><h3>${heading}</h3>${each((p) => face(`/u/${p.handle}`, p.handle))}`,
    );
    return [
      heading,
      { url: `${N}/u/kastro`, html, owner: `${N}/u/kastro`, ...(tie && { people: (p) => `${N}/u/${p.handle}`, tie }) },
    ];
  }),
);

export const FIELDS = Object.fromEntries(
  [
    ['a drawn icon', '<p><svg><use href="#icon-map-pin"></use></svg> <span>Volos</span></p>', { location: 'Volos' }],
    ['a ligature', '<p><i class="material-icons">location_on</i><span>Volos</span></p>', { location: 'Volos' }],
    ['an emoji', '<p>📍 Volos</p>', { location: 'Volos' }],
    ['a stray property', '<span itemprop="homeLocation">Volos</span>', { location: 'Volos' }],
    [
      'a label above its value',
      '<div><h6>From</h6><p>Volos</p></div><div><h6>Born</h6><p>1980</p></div>',
      { location: 'Volos', birthday: '1980' },
    ],
    [
      'a value before its label',
      '<ul><li><b>Volos</b><small>Location</small></li><li><b>2011</b><small>Joined</small></li></ul>',
      { location: 'Volos', joined: '2011' },
    ],
    [
      'a colon in a cell of its own',
      '<table><tr><td>Πόλη</td><td>:</td><td>Βόλος</td></tr></table>',
      { location: 'Βόλος' },
    ],
    [
      'a list of labels beside a list of values',
      '<div><ul><li>Location:</li><li>Gender:</li></ul><ul><li>Volos</li><li>Female</li></ul></div>',
      { location: 'Volos', gender: 'Female' },
    ],
    [
      'labels and values in one row',
      '<table><tr><td>性别：</td><td>女</td><td>生日：</td><td>1980年5月4日</td></tr></table>',
      { gender: '女', birthday: '1980年5月4日' },
    ],
    [
      'several pairs in one text',
      '<p>Gender: Female, Location: Volos, Greece</p>',
      { gender: 'Female', location: 'Volos, Greece' },
    ],
    ['a date in an element of its own', '<p>Joined on <time>12 March 2013</time></p>', { joined: '12 March 2013' }],
    ['a phrase in Greek', '<p>Μέλος από 12/03/2013</p>', { joined: '12/03/2013' }],
    [
      'a link called Website',
      '<ul><li><a href="https://kastro.example/">Website</a></li></ul>',
      { homepage: 'https://kastro.example/' },
    ],
  ].map(([name, markup, fields]) => {
    const url = `${N}/u/kastro`;
    return [name, { url, html: framed('kastro', `<h1>kastro</h1>${markup}`), owner: url, fields }];
  }),
);
