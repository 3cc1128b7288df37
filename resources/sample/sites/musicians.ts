// The rebetiko circle: a modern site with followers and following tabs, and no markup but rel="me".

import { ORIGINS, profileOf, usernameOf } from '../community/addresses.ts';
import {
  accountsOn,
  claimedBy,
  contactsOf,
  followersOf,
  type SampleAccount,
  type SampleCommunity,
} from '../community/model.ts';
import { nth } from '../community/random.ts';
import { avatar, avatars } from '../web/avatar.ts';
import { each, link, type PageFrame, page } from '../web/markup.ts';
import { type Route, robots } from '../web/reply.ts';
import { scriptShell } from '../web/shell.ts';
import { stylesheet } from '../web/stylesheet.ts';

const ORIGIN = ORIGINS.musicians;
const INSTRUMENTS = ['Μπουζούκι', 'Μπαγλαμάς', 'Κιθάρα', 'Ακορντεόν', 'Φωνή', 'Τζουράς', 'Βιολί', 'Σαντούρι'];
const MOTTOS = [
  'Παίζω κάθε Πέμπτη, ώσπου να μας διώξουν.',
  'Μαζεύω δίσκους γραμμοφώνου και ιστορίες από το λιμάνι.',
  'Μαθαίνω τους δρόμους έναν έναν. Τώρα παλεύω με το ουσάκ.',
  'Ψάχνω κομπανία για το καλοκαίρι στη Σύρο.',
  'Κουρδίζω περισσότερο απ’ όσο παίζω.',
];

const FRAME: PageFrame = {
  name: 'Πενιές',
  tagline: 'Το στέκι του ρεμπέτικου',
  language: 'el',
  menu: [
    ['/', 'Αρχική'],
    ['/meli', 'Μέλη'],
    ['/radiofono', 'Ραδιόφωνο'],
  ],
};
const RULES = `main { max-width: 700px; } .hero { display: flex; gap: 18px; align-items: center; } .hero h1 { margin: 0; }
.tabs { display: flex; margin: 18px 0; border-bottom: 1px solid #0002; }
.tabs a { padding: 8px 16px; color: #5c5750; text-decoration: none; }
.tabs .active { border-bottom: 3px solid var(--accent); color: var(--accent); font-weight: bold; }
.row { display: flex; gap: 14px; align-items: center; margin-bottom: 8px; padding: 10px 16px; } .row > div { flex: 1; }
.row a { font-weight: 600; text-decoration: none; }
button { padding: 6px 14px; border: 1px solid var(--accent); border-radius: 20px; background: none; color: var(--accent); }`;

/** It names nobody, so the sample's network is the same with a browser and without. */
const RADIO_SCRIPT = `const rows = (shows) => shows.map((show) => '<li>' + show + '</li>').join('');
root.innerHTML = '<h1>Το πρόγραμμα της εβδομάδας</h1><ul id="shows">' +
  rows(['Δευτέρα: Σμυρναίικα', 'Τρίτη: Ταξίμια', 'Τετάρτη: Από το γραμμόφωνο']) + '</ul><button id="more">Περισσότερα</button>';
more.onclick = () => {
  shows.innerHTML += rows(['Πέμπτη: Ζεϊμπέκικα', 'Παρασκευή: Ζωντανά από το στέκι']);
  more.remove();
};`;

const pathOf = (musician: SampleAccount) => `/u/${usernameOf(musician)}`;

function cards(musicians: SampleAccount[]): string {
  const card = (musician: SampleAccount) => `<div class="box row">${link(pathOf(musician), avatar(musician, 44))}
<div>${link(pathOf(musician), musician.person.name)}<div class="muted">@${usernameOf(musician)}</div></div>
<button type="button">Ακολούθησε</button></div>`;
  return `<section>${each(musicians, card)}</section>`;
}

function about(community: SampleCommunity, musician: SampleAccount): string {
  const elsewhere = (other: SampleAccount) =>
    `<dt>Ιστοσελίδα</dt><dd>${link(profileOf(other), profileOf(other).replace('https://', ''), 'rel="me"')}</dd>`;
  return `<section class="box"><p>${nth(MOTTOS, musician.number)}</p>
<dl><dt>Πόλη</dt><dd>${musician.person.town}</dd><dt>Όργανο</dt><dd>${nth(INSTRUMENTS, musician.number)}</dd>
<dt>Μέλος από</dt><dd>${2016 + Math.floor(musician.number / 6)}</dd>${each(claimedBy(community, musician), elsewhere)}</dl></section>`;
}

function musicianRoutes(community: SampleCommunity, musician: SampleAccount): Route[] {
  const { name } = musician.person;
  const path = pathOf(musician);
  const listTab = (segment: string, label: string, listed: SampleAccount[]) => ({
    path: `${path}/${segment}`,
    label: `${label} <span>${listed.length}</span>`,
    title: `${name} – ${label}`,
    panel: () => cards(listed),
  });
  const tabs = [
    { path, label: 'Προφίλ', title: name, panel: () => about(community, musician) },
    listTab('followers', 'Ακόλουθοι', followersOf(community, musician)),
    listTab('following', 'Ακολουθεί', contactsOf(community, musician)),
  ];
  return tabs.map((open) => [
    ORIGIN + open.path,
    () =>
      page(FRAME, {
        title: open.title,
        main: `<div class="hero">${avatar(musician, 88)}<div><h1>${name}</h1><span class="muted">@${usernameOf(musician)}</span></div></div>
<nav class="tabs">${each(tabs, (tab) => link(tab.path, tab.label, tab === open ? 'class="active" aria-current="page"' : ''))}</nav>
${open.panel()}`,
      }),
  ]);
}

const WELCOME = `<h1>Όπου δυο πενιές, εκεί και παρέα</h1>
<div class="box"><p>Οι Πενιές ξεκίνησαν από μια κομπανία που έψαχνε μπαγλαμά για ένα βράδυ στον Πειραιά. Σήμερα εδώ
βρίσκονται όσοι παίζουν, τραγουδούν ή απλώς κρατούν το τραπέζι.</p><p>${link('/meli', 'Δείτε όλα τα μέλη')}</p></div>`;

export function musiciansSite(community: SampleCommunity): Route[] {
  const musicians = accountsOn(community, 'musicians');
  return [
    robots(ORIGIN, '/rythmiseis'),
    stylesheet(ORIGIN, { accent: '#8c2436', paper: '#faf5f2', font: 'sans', rules: RULES }),
    ...avatars(ORIGIN, musicians),
    [`${ORIGIN}/`, () => page(FRAME, { title: 'Αρχική', main: WELCOME })],
    [`${ORIGIN}/meli`, () => page(FRAME, { title: 'Μέλη', main: `<h1>Μέλη</h1>${cards(musicians)}` })],
    [`${ORIGIN}/radiofono`, () => scriptShell('Ραδιόφωνο | Πενιές', '', RADIO_SCRIPT)],
    ...musicians.flatMap((musician) => musicianRoutes(community, musician)),
  ];
}
