// Invented directories, as parliaments, clubs and conferences draw them, and pages that only look like one's own.

import { localKey } from '../../../model/pages/claims.ts';
import { each, framed, PEOPLE, PROSE } from './page.ts';

const S = 'https://house.example';
const page = (path, title, main) => ({ url: S + path, html: framed(title, `<h1>${title}</h1>${main}`) });
const link = (p, path = `/${p.slug}`) => `<a href="${path}">${p.name}</a>`;
const atSlug = (p) => `${S}/${p.slug}`;
const atMember = (p) => `${S}/member/${p.slug}/`;
const member = (p) => link(p, `/member/${p.slug}/`);
const unlinked = (path) => ({ people: (p) => localKey(S + path, p.name), count: 7, named: 'name' });
const all = (draw) => each(draw, 0, 7);
const pairs = (draw) => [0, 2, 4].map((at) => `<tr>${each((p) => `<td>${draw(p)}</td>`, at, at + 2)}</tr>`).join('');
const TOWNS = ['North Quay', 'Old Mill', 'Upper Bay', 'Salt Marsh', 'Long Field', 'East Gate', 'High Moor'];
const FIRMS = ['Harbour University', 'Quay Systems Ltd', 'University of the Northern Isles at Limani'];
const scriptOf = (p) => `/${p.name.replace(' ', '_')}.aspx`;

const ARABIC_NAMES = ['أحمد البحار', 'مريم الصياد', 'نبيل الملاح', 'يوسف النجار', 'هدى الحداد'];
const FACTS = '<dl><dt>Date of birth</dt><dd>4 May 1961</dd><dt>Profession</dt><dd>Pilot</dd></dl>';
const plainlyHers = (path, title, heading, name = 'Ansa Teller') => ({
  url: S + path,
  html: framed(title, `${heading}${FACTS}<p>${PROSE}</p>`),
  owner: S + path,
  fields: { name, birthday: '4 May 1961' },
});

export const DIRECTORIES = {
  'one person’s page at a numbered node': plainlyHers(
    '/node/240',
    'Ansa Teller | The Assembly',
    '<h1>Ansa Teller</h1>',
  ),
  'one person’s page under the site’s title': plainlyHers(
    '/chamber.php?seat=21',
    'The Assembly',
    '<h2>Hon. Ansa Teller MP</h2>',
    'Hon. Ansa Teller MP',
  ),
  'one person’s page at an article’s address': plainlyHers(
    '/article/153/Ansa-Teller',
    'Teller, Ansa',
    '<h1>Ansa Teller</h1>',
  ),
  'one person’s page with a tag inside her name': plainlyHers(
    '/ANSA+IVA_TELLER.645.html',
    'The Assembly',
    '<h2>ANSA IVA <span>TELLER</span></h2>',
    'ANSA IVA TELLER',
  ),
  'a deputy at her surname and given name': {
    url: `${S}/marou-eleni`,
    html: framed('The House', '<h2>Eleni Marou</h2><p>Email: am@house.example</p><p>Phone: 210 555 0100</p>'),
    owner: `${S}/marou-eleni`,
    fields: { name: 'Eleni Marou' },
  },
  'partners shown only by their portraits': {
    ...page(
      '/attorneys/',
      'Attorneys',
      `<center>${each((p) => `<a href="/${p.slug}"><img src="/${p.id}.png"></a>`, 0, 2)}</center>`,
    ),
    people: atSlug,
    count: 2,
  },
  'cards with an icon for their own sites': {
    ...page(
      '/speakers/',
      'Speakers',
      each(
        (p) => `<div><a class="globe" href="https://${p.handle}.example/"></a><h3>${link(p)}</h3><p>Pilot</p></div>`,
      ),
    ),
    people: atSlug,
  },
  'biographies under an unknown word': {
    ...page(
      '/wasemaji/',
      'Wasemaji',
      all(
        (p) => `<div><img src="/${p.id}.jpg"><h3>${link(p, `/wasemaji/${p.slug}/`)}</h3><p>${PROSE} ${PROSE}</p></div>`,
      ),
    ),
    people: (p) => `${S}/wasemaji/${p.slug}/`,
    count: 7,
    named: 'name',
  },
  'names in an alphabet without capitals, each with a link to more': {
    ...page(
      '/index.php?node=210',
      'مجلس الميناء',
      `<table><tr><th>الاسم<th>المدينة<th></tr>${each((p) => `<tr><td>${ARABIC_NAMES[p.at]}<td>الميناء<td><a href="/index.php?node=211&nid=${p.id}">المزيد</a></tr>`)}</table>`,
    ),
    people: (p) => `${S}/index.php?node=211&nid=${p.id}`,
  },
  'a surname in a style of its own, above headed sections': {
    url: `${S}/member/46`,
    html: framed(
      'The House',
      `<img src="/46.gif" alt="Senador PRADO INES"><div>Ines <span class="heavy">Prado</span></div>
      <p>Tel: 210 555 0100<br>ines.prado@house.example</p><h1>BILLS</h1><p>${PROSE}</p><h1>NEWS</h1>`,
    ),
    owner: `${S}/member/46`,
    fields: { name: 'Ines Prado', email: 'ines.prado@house.example' },
  },
  'a member behind a search’s address, on a site that is called after its members': {
    url: `${S}/members/search.php?id=alder-t`,
    html: framed(
      'House of Representatives',
      `<img src="/t.jpg" alt='Hon. Alder, Tom "Red" R.'><h4>Hon. Alder, Tom "Red" R.</h4>
      <p>Party: Blue</p><p>Position: Whip</p><p>Phone: 210 555 0100</p>`,
    ),
    owner: `${S}/members/search.php?id=alder-t`,
    fields: { phone: '210 555 0100' },
  },
  'an article above the staff in the site’s footer': page(
    '/2017/01/18/new-pontoon/',
    'The new pontoon is expected in March',
    `<p>${PROSE}</p><footer><h3>Our Staff</h3>${all((p) => `<div class="staff">${member(p)} <i>Editor</i> <a href="mailto:${p.handle}@house.example">Email</a></div>`)}</footer>`,
  ),
  'a firm of two partners': {
    ...page(
      '/attorneys/',
      'Our firm',
      each((p) => `<div><img src="/${p.id}.jpg"><p>${link(p)}</p><p>Partner</p></div>`, 0, 2),
    ),
    people: atSlug,
    count: 2,
  },
  'members whose cards are marked as posts': {
    ...page(
      '/kuvendi/',
      'Kuvendi',
      each((p) => `<div class="post-${p.id} hentry"><img src="/i/${p.id}.jpg"><h2>${member(p)}</h2><p>Blue</p></div>`),
    ),
    people: atMember,
  },
  'names alone, under a heading of several words': {
    ...page('/blue-party', 'Current Members of Parliament', `<div>${each((p) => `<h3>${link(p)}</h3>`)}</div>`),
    people: atSlug,
  },
  'two people to a row, under the names of their sides': {
    ...page(
      '/members',
      'Members',
      `<table><tr><th>Government<th>Opposition</tr><tr><td>Blue<td>Green</tr>${pairs(link)}</table>`,
    ),
    people: atSlug,
    count: 6,
    named: 'name',
  },
  'a grid of portraits in a saved copy of a site': {
    ...page(
      '/attendees/index.html',
      'Attendees',
      `<table>${pairs((p) => `<a href="/users/${p.handle}/index.html"><img src="/${p.id}.png" alt="${p.name}'s picture"></a>`)}</table>`,
    ),
    people: (p) => `${S}/users/${p.handle}/index.html`,
    count: 6,
    named: 'name',
  },
  'rows that also link a town, at an address like the member’s': {
    ...page(
      '/members',
      'Members',
      `<table><tr><th>Name<th>Seat</tr>${each((p) => `<tr><td>${link(p, `/node/${p.id}`)}<td>Blue<td><a href="/node/${p.at}">${TOWNS[p.at]}</a></tr>`)}</table>`,
    ),
    people: (p) => `${S}/node/${p.id}`,
  },
  'members with a script each, of whom some are drawn otherwise': {
    ...page(
      '/Members.aspx',
      'Members',
      `<table>${all((p) => `<tr><td>${p.at + 1}<td>${p.at % 3 === 2 ? `<b>${link(p, scriptOf(p))} (B)</b>` : `${link(p, scriptOf(p))} <b>(G)</b>`}<td>Backbencher</tr>`)}</table>`,
    ),
    people: (p) => S + scriptOf(p),
    count: 7,
  },
  'a directory by letters, beside a box of visitors in the same markup': {
    ...page(
      '/members',
      'Members - by alphabetical order',
      `<ul>${[
        [0, 4],
        [4, 5],
        [5, 6],
        [6, 7],
      ]
        .map(([from, to]) => `<li><b>${from}</b>${each((p) => `<p>${member(p)}</p>`, from, to)}</li>`)
        .join('')}</ul>
      <h2>Visitors</h2><ul><li>${['xa', 'xb', 'xc'].map((id) => `<p><a href="/member/${id}/">${id}</a></p>`).join('')}</li></ul>`,
    ),
    people: atMember,
    count: 7,
    named: 'name',
  },
  'a member’s page that links itself by the start of a word in its title': {
    url: `${S}/member/76`,
    html: framed(
      'Orsolya Vantry | Limani Assembly',
      '<p><a href="/member/76">Lim</a> <a href="/en/">Eng</a></p><p>Phone: 210 555 0100</p>',
    ),
    owner: `${S}/member/76`,
    fields: { name: 'Orsolya Vantry' },
  },
  'the same people in several committees': {
    ...page(
      '/members',
      'Members',
      ['Ports', 'Roads', 'Farms']
        .map((name) => `<h2>${name}</h2><ul>${each((p) => `<li>${member(p)} <i>Blue</i></li>`)}</ul>`)
        .join(''),
    ),
    people: atMember,
  },
  'a part of a directory, filed beside its people': {
    ...page(
      '/members-of-parliament/present-term.48.html',
      'Present Term',
      `<h2>Present Term</h2><p>Town: Volos</p><p>Position: Whip</p>
      <h2>Members</h2><table><tr><th>Full name<th>Hometown<th>Age</tr>${all((p) => `<tr><td>${link(p)}<td>${TOWNS[p.at]}<td>4${p.at}</tr>`)}</table>`,
    ),
    people: atSlug,
    count: 7,
  },
  'a directory whose filters read as fields': {
    ...page(
      '/members_of_parliament/by_name',
      'Members of Parliament',
      `<p>Gender: Female</p><p>Age: 40</p><p>Party: Blue</p><p>Position: Whip</p><p>Email: desk@house.example</p>
      <ul>${all((p) => `<li>${link(p)} <i>${TOWNS[p.at]}</i></li>`)}</ul>`,
    ),
    people: atSlug,
    count: 7,
  },
  'a member’s own script, in a folder for all': {
    ...page('/member/Pages/MarouE.aspx', 'Eleni Marou', '<p>Email: em@house.example</p><p>Phone: 210 555 0100</p>'),
    owner: `${S}/member/Pages/MarouE.aspx`,
  },
  'cards written by hand, whose only even column is their own sites': {
    ...page(
      '/senators/',
      'Senators',
      `<table>${all((p) => {
        const [open, close] = [
          ['<p>', '</p>'],
          ['<div>', '</div>'],
          ['<h4>', '</h4>'],
          ['<center>', '</center>'],
        ][p.at % 4];
        const site = `<a href="https://${p.handle}.example/">www.${p.handle}.example</a>`;
        return `<tr><td><img src="/${p.id}.jpg"><td>${open}${link(p)}${close}Room ${p.id}<br>Phone: 210 555 0${p.id}<br>${site}</tr>`;
      })}</table>`,
    ),
    people: atSlug,
    count: 7,
    named: 'name',
  },
  'names followed by an employer': {
    ...page('/attendees.html', 'Attendees', `<ul>${all((p) => `<li>${p.name}, ${FIRMS[p.at % 3]}</li>`)}</ul>`),
    ...unlinked('/attendees.html'),
  },
  'a given name and a surname in a box each': {
    ...page(
      '/attendees',
      'Attendees',
      all(
        (p) =>
          `<div class="row"><img src="/${p.id}.png"><div><span class="f">${p.name.replace(' ', '</span> <span class="f">')}</span></div><p>${FIRMS[p.at % 2]}</p></div>`,
      ),
    ),
    ...unlinked('/attendees'),
  },
  'a member’s page in a folder for the term, titled for all the members': {
    url: `${S}/members/term-6/em.htm`,
    html: framed(
      'Members’ biographies',
      `<h1>Hon ${PEOPLE[0].name}</h1><p>Occupation: Pilot</p><p>Email: em@house.example</p><p>Phone: 210 555 0100</p>`,
    ),
    owner: `${S}/members/term-6/em.htm`,
  },
  'a notice in capitals at a member’s address': page('/member.php?u=7', 'Special Word From Your Harbour Master', ''),
  'a form for a new account, in an unknown language': page('/account/create/', 'Izveidot Kontu', `<p>${PROSE}</p>`),
};
