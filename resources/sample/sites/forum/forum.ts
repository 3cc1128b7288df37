// The hikers: an old forum with no markup, in windows-1253, with a session id on every link.

import { forumIdOf, ORIGINS } from '../../community/addresses.ts';
import { accountsOn, contactsOf, type SampleAccount, type SampleCommunity } from '../../community/model.ts';
import { nth } from '../../community/random.ts';
import { avatar, avatars } from '../../web/avatar.ts';
import { type Content, each, link, paged } from '../../web/markup.ts';
import { type Route, robots } from '../../web/reply.ts';
import { stylesheet } from '../../web/stylesheet.ts';
import { forumRoute, joined, memberLink, PRIVATE_PATH, pagination, postCount, profilePath } from './parts.ts';
import { threadRoutes } from './threads.ts';

const ORIGIN = ORIGINS.forum;
const MEMBERS_A_PAGE = 25;
const FRIENDS_A_PAGE = 10;
const MOUNTAINS = ['Όλυμπος', 'Τύμφη', 'Πήλιο', 'Άγραφα', 'Σμόλικας', 'Κόζιακας', 'Τζουμέρκα'];

const RULES = `body { font: 13px/1.5 Verdana, Tahoma, "DejaVu Sans", sans-serif; }
table { margin-bottom: 12px; border: 1px solid #9db39f; } th { background: #d5e3d1; } tr:nth-child(even) { background: #f4f8f2; }
.avatar { border-radius: 3px; } .label { width: 190px; vertical-align: top; } .pagination { text-align: right; }
.post { display: flex; gap: 16px; margin-bottom: 8px; padding: 12px; border: 1px solid #9db39f; background: #fff; }
.postprofile { flex: 0 0 170px; margin: 0; } .postprofile dd { margin: 0; font-size: .85em; } .postbody { flex: 1; }
h3 { margin: 0; font-size: 1.05em; } h1 a, h3 a { text-decoration: none; } p.author { margin: 0 0 8px; font-size: .85em; }
.parent { margin-left: 12px; } cite { display: block; font-style: normal; font-weight: bold; }
blockquote { margin: 4px 0 8px 16px; padding: 6px 10px; border: 1px solid #d8d6bc; background: #f3f2e2; font-size: .92em; }
.signature { margin-top: 10px; padding-top: 4px; border-top: 1px solid #0002; color: #5c5750; font-size: .85em; }`;

const friendsPath = (member: SampleAccount) => `/friends.php?u=${forumIdOf(member)}`;

/** The pages of a list of members. */
function listRoutes(path: string, title: string, intro: string, members: SampleAccount[], size: number): Route[] {
  const pages = paged(members, size);
  const pathOf = (index: number) => (index === 0 ? path : `${path}${path.includes('?') ? '&' : '?'}page=${index + 1}`);
  const row = (member: SampleAccount) => `<tr><td>${avatar(member, 32)}</td><td>${memberLink(member)}</td>
<td>${member.person.town}</td><td>${joined(member)}</td><td>${postCount(member)}</td></tr>`;
  return pages.map((rows, index) =>
    forumRoute(pathOf(index), () => ({
      title,
      main: `<h1>${title}</h1><p>${intro}</p>
<table><thead><tr><th></th><th>Όνομα</th><th>Τοποθεσία</th><th>Εγγραφή</th><th>Δημοσιεύσεις</th></tr></thead>
<tbody>${each(rows, row)}</tbody></table>${pagination(pages.length, index, pathOf)}`,
    })),
  );
}

function profile(member: SampleAccount, friendCount: number): Content {
  const { name, town, gender, birthday } = member.person;
  const fields = [
    ['Όνομα', name],
    ['Τοποθεσία', town],
    ['Φύλο', gender === 'female' ? 'Γυναίκα' : 'Άνδρας'],
    ['Γενέθλια', birthday.split('-').reverse().join('/')],
    ['Εγγραφή', joined(member)],
    ['Δημοσιεύσεις', postCount(member)],
    ['Αγαπημένο βουνό', nth(MOUNTAINS, member.number)],
  ];
  return {
    title: `Προφίλ: ${name}`,
    main: `<h1>${name}</h1><p>${avatar(member, 96)}</p>
<table>${each(fields, ([label, value]) => `<tr><td class="label">${label}:</td><td>${value}</td></tr>`)}</table>
<p>${friendCount > 0 ? link(friendsPath(member), `Φίλοι (${friendCount})`) : 'Δεν έχει προσθέσει ακόμη κανέναν.'}</p>`,
  };
}

function memberRoutes(member: SampleAccount, friends: SampleAccount[]): Route[] {
  const own = forumRoute(profilePath(member), () => profile(member, friends.length));
  if (friends.length === 0) return [own];
  const intro = `${friends.length} φίλοι. ${link(profilePath(member), 'Επιστροφή στο προφίλ')}`;
  return [own, ...listRoutes(friendsPath(member), `Φίλοι: ${member.person.name}`, intro, friends, FRIENDS_A_PAGE)];
}

/** Only a crawler that ignores robots.txt ever learns this name. */
const COUNCIL: Content = {
  title: 'Συμβούλιο',
  main: `<h1>Πρακτικά του συμβουλίου</h1>
<p>Το κλειδί του καταφυγίου κρατά ο <span class="h-card">Κλεάνθης Κρυφομιλητός</span>.</p>`,
};

export function forumSite(community: SampleCommunity): Route[] {
  const members = accountsOn(community, 'hikers');
  return [
    robots(ORIGIN, '/idiotiko/'),
    stylesheet(ORIGIN, { accent: '#2f5d3a', paper: '#e9efe6', font: 'sans', rules: RULES }),
    ...avatars(ORIGIN, members),
    forumRoute(PRIVATE_PATH, () => COUNCIL),
    ...threadRoutes(community.discussions.filter(({ opener }) => opener.site === 'hikers')),
    ...listRoutes('/memberlist.php', 'Λίστα μελών', `${members.length} μέλη.`, members, MEMBERS_A_PAGE),
    ...members.flatMap((member) => memberRoutes(member, contactsOf(community, member))),
  ];
}
