// Invented pages as page builders, static site generators and hand editing make them.

import { localKey } from '../../../model/pages/claims.ts';
import { each, framed, PEOPLE, PROSE } from './page.ts';

const S = 'https://site.example';
const card = (p) =>
  `<div class="c"><a href="/u/${p.handle}"><img src="/i/${p.id}.jpg"></a><a href="/u/${p.handle}">${p.handle}</a></div>`;
const atU = (p) => `${S}/u/${p.handle}`;
const blogOf = (p) => `https://${p.handle}.example/`;
const line = (p) => `<p><a href="${blogOf(p)}">${p.name}</a></p>`;
const accountOf = (p) => (p.at < 2 ? blogOf(p) : `https://github.com/${p.handle}`);
const NOTE = `<p>${PROSE.repeat(3)}</p>`;

export const BUILDERS = {
  'followers in a widget that is the main content': {
    url: `${S}/u/maria/followers`,
    html: framed('maria', `<main><div class="canvas-widget">${each(card)}</div></main>${NOTE}`),
    owner: `${S}/u/maria`,
    people: atU,
    tie: 'follows ←',
  },
  'a team in a widget that opens with the main heading': {
    url: `${S}/team/`,
    html: framed('Team', `<div class="people-widget"><h1>Team</h1><h2>Upstairs</h2>${each(card)}</div>${NOTE}`),
    people: atU,
  },
  'a blogroll of headings and lines with no list round them': {
    url: `${S}/blogroll/`,
    html: framed(
      'Blogroll - my blog',
      `<h1>Blogroll</h1><h4>Hills</h4>${each(line, 0, 4)}<h4>Sea</h4>${each(line, 3, 7)}<h4>Again</h4>${each(line, 0, 4)}`,
    ),
    owner: `${S}/`,
    count: 7,
    people: blogOf,
    tie: 'blogroll →',
  },
  'a blogroll in which some have only an account on a platform': {
    url: `${S}/blogroll/`,
    html: framed(
      'Blogroll - my blog',
      `<h1>Blogroll</h1><ul>${each((p) => `<li><a href="${accountOf(p)}">${p.name}</a></li>`)}<li><a href="https://github.com/me">GitHub</a></li></ul>`,
    ),
    owner: `${S}/`,
    people: accountOf,
    tie: 'blogroll →',
  },
  'a list whose owner only its heading names': {
    url: `${S}/watchlist/by/maria/`,
    html: framed('Buddy list', `<h2>Users maria is watching</h2><div>${each(card)}</div>`),
    owner: `${S}/u/maria`,
    people: atU,
    tie: 'follows →',
  },
  'staff of whom most link to one unwritten page': {
    url: `${S}/people/`,
    html: framed(
      'People',
      `<h1>People</h1><ul>${each((p) => `<li><a href="${p.at < 2 ? p.slug : 'soon'}.html">${p.name}</a></li>`)}</ul>`,
    ),
    people: (p) => (p.at < 2 ? `${S}/people/${p.slug}.html` : localKey(`${S}/people/`, p.name)),
  },
  'a page under the team’s address, named after one of it': {
    url: `${S}/our-team/orsolya-vantry/`,
    html: framed('Orsolya Vantry', `<h3>Orsolya Vantry</h3><h5>Managing Partner</h5>${NOTE}`),
    owner: `${S}/our-team/orsolya-vantry/`,
    fields: { name: 'Orsolya Vantry', role: 'Managing Partner' },
  },
  'a profile under the name of its institution': {
    url: `${S}/mps?mp=7`,
    html: framed(
      'Parliament of Limani',
      '<h1>Parliament of Limani</h1><b>Hon. Orsolya Vantry</b><p>Hometown: Volos</p><p>Born: 4 May 1980</p>',
    ),
    owner: `${S}/mps?mp=7`,
    fields: { name: 'Hon. Orsolya Vantry' },
  },
  'a profile below the portrait of the signed-in reader': {
    url: `${S}/u/maria`,
    html: framed(
      'maria',
      `<a href="/u/${PEOPLE[0].handle}"><img class="avatar" src="/reader.png"></a><h1>maria</h1><img class="avatar" src="/maria.png"><p>Joined: 2011</p>`,
    ),
    owner: `${S}/u/maria`,
    fields: { photo: `${S}/maria.png` },
  },
};
