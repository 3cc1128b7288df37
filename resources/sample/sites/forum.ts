// The hikers: an old forum with no markup, in windows-1253, with a session id on every link.

import { createHash } from 'node:crypto';
import iconv from 'iconv-lite';
import { forumIdOf, ORIGINS } from '../community/addresses.ts';
import { type Account, accountsOn, type Community, contactsOf } from '../community/model.ts';
import { nth } from '../community/random.ts';
import { THREADS, type Thread } from '../prose/threads.ts';
import { avatar, avatars } from '../web/avatar.ts';
import { type Content, each, type Frame, framed, link, paged } from '../web/markup.ts';
import { type Route, robots } from '../web/reply.ts';
import { stylesheet } from '../web/stylesheet.ts';

const ORIGIN = ORIGINS.forum;
const MEMBERS_A_PAGE = 25;
const FRIENDS_A_PAGE = 10;
const PRIVATE_PATH = '/idiotiko/symvoulio.php';
const MOUNTAINS = ['Όλυμπος', 'Τύμφη', 'Πήλιο', 'Άγραφα', 'Σμόλικας', 'Κόζιακας', 'Τζουμέρκα'];

const FRAME: Frame = {
  name: 'Ορειβάτες της Πίνδου',
  tagline: 'Το φόρουμ του συλλόγου, από το 2004',
  language: 'el',
  menu: [
    ['/index.php', 'Αρχική'],
    ['/memberlist.php', 'Μέλη'],
    [PRIVATE_PATH, 'Συμβούλιο'],
  ],
};
const RULES = `body { font: 13px/1.5 Verdana, Tahoma, "DejaVu Sans", sans-serif; }
table { margin-bottom: 12px; border: 1px solid #9db39f; } th { background: #d5e3d1; } tr:nth-child(even) { background: #f4f8f2; }
.avatar { border-radius: 3px; } .label, .author { width: 190px; vertical-align: top; } .pagination { text-align: right; }`;

function forumRoute(path: string, content: () => Content): Route {
  return [
    ORIGIN + path,
    (requestedUrl) => {
      // A visitor without cookies gets a new session on each page.
      const session = createHash('sha1').update(requestedUrl).digest('hex').slice(0, 32);
      const text = framed(FRAME, content(), 'windows-1253').replace(
        /<a href="(\/[^"]*)"/g,
        (_, href: string) => `<a href="${href}${href.includes('?') ? '&amp;' : '?'}sid=${session}"`,
      );
      const headers = { 'content-type': 'text/html; charset=windows-1253', 'cache-control': 'no-store' };
      return { status: 200, headers, body: iconv.encode(text, 'windows-1253') };
    },
  ];
}

const profilePath = (member: Account) => `/member.php?u=${forumIdOf(member)}`;
const friendsPath = (member: Account) => `/friends.php?u=${forumIdOf(member)}`;
const threadPath = (index: number) => `/viewtopic.php?t=${index + 101}`;
const memberLink = (member: Account) => link(profilePath(member), member.person.name);
const joined = ({ number }: Account) => `${((number * 11) % 28) + 1}/${(number % 12) + 1}/${2004 + (number >> 2)}`;
const postCount = ({ number }: Account) => Math.floor(2400 / (number + 2)) - 30;

/** The pages of a list of members. */
function listRoutes(path: string, title: string, intro: string, members: Account[], size: number): Route[] {
  const pages = paged(members, size);
  const pathOf = (index: number) => (index === 0 ? path : `${path}${path.includes('?') ? '&' : '?'}page=${index + 1}`);
  const pagination = (current: number) => `<p class="pagination">Σελίδα
${each(pages, (_, index) => (index === current ? `<strong>${index + 1}</strong>` : link(pathOf(index), `${index + 1}`)))}
${current < pages.length - 1 ? link(pathOf(current + 1), 'Επόμενη') : ''}</p>`;
  const row = (member: Account) => `<tr><td>${avatar(member, 32)}</td><td>${memberLink(member)}</td>
<td>${member.person.town}</td><td>${joined(member)}</td><td>${postCount(member)}</td></tr>`;
  return pages.map((rows, index) =>
    forumRoute(pathOf(index), () => ({
      title,
      main: `<h1>${title}</h1><p>${intro}</p>
<table><thead><tr><th></th><th>Όνομα</th><th>Τοποθεσία</th><th>Εγγραφή</th><th>Δημοσιεύσεις</th></tr></thead>
<tbody>${each(rows, row)}</tbody></table>${pages.length > 1 ? pagination(index) : ''}`,
    })),
  );
}

function profile(member: Account, friendCount: number): Content {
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

function memberRoutes(member: Account, friends: Account[]): Route[] {
  const own = forumRoute(profilePath(member), () => profile(member, friends.length));
  if (friends.length === 0) return [own];
  const intro = `${friends.length} φίλοι. ${link(profilePath(member), 'Επιστροφή στο προφίλ')}`;
  return [own, ...listRoutes(friendsPath(member), `Φίλοι: ${member.person.name}`, intro, friends, FRIENDS_A_PAGE)];
}

function thread({ title, posts }: Thread, firstAuthor: number, members: Account[]): Content {
  const post = (text: string, index: number) => {
    const author = nth(members, firstAuthor + index * 7);
    return `<tr class="post"><td class="author">${memberLink(author)}<br>${avatar(author, 48)}</td>
<td><p class="muted">Δημοσιεύτηκε: ${index + 3}/5/2024, 21:${index + 14}</p><p>${text}</p></td></tr>`;
  };
  return { title, main: `<h1>${title}</h1><table>${each(posts, post)}</table>` };
}

function board(): Content {
  const row = ({ title, posts }: Thread, index: number) =>
    `<tr><td>${link(threadPath(index), title)}</td><td>${posts.length - 1}</td><td>${412 - index * 57}</td></tr>`;
  return {
    title: 'Αρχική',
    main: `<h1>Συζητήσεις</h1>
<table><thead><tr><th>Θέμα</th><th>Απαντήσεις</th><th>Προβολές</th></tr></thead><tbody>${each(THREADS, row)}</tbody></table>
<p>Στον σύλλογο γράφουμε με το όνομά μας. Πριν από κάθε ανάβαση δείτε ${link(`${ORIGINS.weather}/`, 'τον καιρό')}.</p>`,
  };
}

/** Only a crawler that ignores robots.txt ever learns this name. */
const COUNCIL: Content = {
  title: 'Συμβούλιο',
  main: `<h1>Πρακτικά του συμβουλίου</h1>
<p>Το κλειδί του καταφυγίου κρατά ο <span class="h-card">Κλεάνθης Κρυφομιλητός</span>.</p>`,
};

export function forumSite(community: Community): Route[] {
  const members = accountsOn(community, 'hikers');
  return [
    robots(ORIGIN, '/idiotiko/'),
    stylesheet(ORIGIN, { accent: '#2f5d3a', paper: '#e9efe6', font: 'sans', rules: RULES }),
    ...avatars(ORIGIN, members),
    ...['/', '/index.php'].map((path) => forumRoute(path, board)),
    forumRoute(PRIVATE_PATH, () => COUNCIL),
    ...THREADS.map((topic, index) => forumRoute(threadPath(index), () => thread(topic, index, members))),
    ...listRoutes('/memberlist.php', 'Λίστα μελών', `${members.length} μέλη.`, members, MEMBERS_A_PAGE),
    ...members.flatMap((member) => memberRoutes(member, contactsOf(community, member))),
  ];
}
