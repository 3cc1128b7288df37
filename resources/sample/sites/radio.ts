// The radio amateurs: FOAF files in RDF/XML and Turtle, and hand-made home pages that point at them.

import { createHash } from 'node:crypto';
import { foafFileOf, hasRadioHome, ORIGINS, profileOf, radioHomeOf } from '../community/addresses.ts';
import { accountsOn, claimedBy, contactsOf, type SampleAccount, type SampleCommunity } from '../community/model.ts';
import { nth } from '../community/random.ts';
import { avatar, avatarPath, avatars } from '../web/avatar.ts';
import { type Content, link, type PageFrame, page } from '../web/markup.ts';
import { type Description, type RdfStatement, rdfXml, turtle } from '../web/rdf.ts';
import { type Route, robots, type SampleResponse } from '../web/reply.ts';
import { stylesheet } from '../web/stylesheet.ts';

const ORIGIN = ORIGINS.radio;
const ROSTER = `${ORIGIN}/members.rdf`;
const FRAME: PageFrame = {
  name: 'Keraia Radio Club',
  tagline: 'Ραδιοερασιτέχνες της Κρήτης',
  language: 'en',
  menu: [['/', 'Clubhouse']],
};
const PASTIMES = [
  'I send Morse slowly and receive it more slowly still.',
  'My aerial runs from the chimney to an olive tree, and comes down with every harvest.',
  'I repair valve radios, and own more of them than chairs.',
  'On Sundays I carry five watts up a mountain to see who answers.',
  'I keep the repeater on the hill alive through the winter.',
];

const isTurtle = (url: string) => url.endsWith('.ttl');
const mailboxOf = ({ person }: SampleAccount) => `mailto:${person.slug}@keraia.example`;
/** No country is given call signs that begin with Q. */
const callSignOf = ({ number }: SampleAccount) =>
  `Q9K${String.fromCharCode(65 + (number % 26), 65 + Math.floor(number / 26))}`;

function identity(amateur: SampleAccount): RdfStatement[] {
  return [
    ['foaf:name', amateur.person.name],
    ['foaf:mbox_sha1sum', createHash('sha1').update(mailboxOf(amateur)).digest('hex')],
  ];
}

/** Someone in another's file: a blank node that only its identifying values tie to a person. */
function mention(account: SampleAccount): Description {
  const statements: RdfStatement[] =
    account.site === 'radio-amateurs'
      ? identity(account)
      : [
          ['foaf:name', account.person.name],
          ['foaf:homepage', new URL(profileOf(account))],
        ];
  const hasFile = account.site === 'radio-amateurs' && account.quirk !== 'no-page';
  if (hasFile) statements.push(['rdfs:seeAlso', new URL(foafFileOf(account))]);
  return { type: 'foaf:Person', statements };
}

function foafFile(community: SampleCommunity, amateur: SampleAccount): SampleResponse {
  const file = foafFileOf(amateur);
  const me = profileOf(amateur);
  const statements: RdfStatement[] = [
    ...identity(amateur),
    ['foaf:nick', callSignOf(amateur)],
    ['foaf:gender', amateur.person.gender],
    ['foaf:birthday', amateur.person.birthday.slice(5)],
    ['foaf:based_near', amateur.person.town],
    ['foaf:img', new URL(avatarPath(amateur), ORIGIN)],
    ...claimedBy(community, amateur).map((other): RdfStatement => ['owl:sameAs', new URL(profileOf(other))]),
    ...contactsOf(community, amateur).map((other): RdfStatement => ['foaf:knows', mention(other)]),
  ];
  if (hasRadioHome(amateur)) statements.push(['foaf:homepage', new URL(radioHomeOf(amateur))]);
  return (isTurtle(file) ? turtle : rdfXml)([
    { type: 'foaf:PersonalProfileDocument', about: file, statements: [['foaf:primaryTopic', new URL(me)]] },
    { type: 'foaf:Person', about: me, statements },
  ]);
}

function metaLink(file: string): string {
  return `<link rel="meta" type="${isTurtle(file) ? 'text/turtle' : 'application/rdf+xml'}" title="FOAF" href="${file}">`;
}

function home(amateur: SampleAccount, next: SampleAccount): Content {
  return {
    title: amateur.person.name,
    head: metaLink(foafFileOf(amateur)),
    main: `<div class="box">${avatar(amateur, 80)}<h1>${amateur.person.name}</h1>
<p>This is ${callSignOf(amateur)}, calling from ${amateur.person.town}. ${nth(PASTIMES, amateur.number)}</p>
<p>The people I talk to are in ${link(foafFileOf(amateur), 'my FOAF file')}. Or tune to
${link(radioHomeOf(next), 'the next station in the ring')}.</p></div>`,
  };
}

function clubhouse(first: SampleAccount): Content {
  return {
    title: 'Clubhouse',
    main: `<div class="box"><h1>CQ CQ, this is Crete</h1>
<p>We meet on the air every evening at nine, and at the kafeneio when the bands are dead. This server has run in a
cupboard since 2003, and we see no reason to change it.</p>
<p>The ${link(ROSTER, 'club roster')} is kept in FOAF. Visitors may prefer to ${link(radioHomeOf(first), 'start the web ring')}.</p></div>`,
  };
}

export function radioSite(community: SampleCommunity): Route[] {
  const amateurs = accountsOn(community, 'radio-amateurs').filter((amateur) => amateur.quirk !== 'no-page');
  const ring = amateurs.filter(hasRadioHome);
  const roster = (): Description => ({
    type: 'foaf:Group',
    about: `${ROSTER}#club`,
    statements: [
      ['foaf:name', FRAME.name],
      ...amateurs.map((amateur): RdfStatement => ['foaf:member', mention(amateur)]),
    ],
  });
  return [
    robots(ORIGIN, '/cgi-bin/'),
    stylesheet(ORIGIN, { accent: '#23524f', paper: '#ecebe0', font: 'mono', rules: '.box { border-radius: 0; }' }),
    ...avatars(ORIGIN, amateurs),
    [`${ORIGIN}/`, () => page(FRAME, clubhouse(nth(ring, 0)))],
    [ROSTER, () => rdfXml([roster()])],
    ...amateurs.map((amateur): Route => [foafFileOf(amateur), () => foafFile(community, amateur)]),
    ...ring.map(
      (amateur, index): Route => [radioHomeOf(amateur), () => page(FRAME, home(amateur, nth(ring, index + 1)))],
    ),
  ];
}
