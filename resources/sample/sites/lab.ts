// The university lab: schema.org, in JSON-LD on half of the staff pages and microdata on the rest, and a plain directory.

import { ORIGINS, profileOf } from '../community/addresses.ts';
import { accountsOn, claimedBy, type SampleAccount, type SampleCommunity, tiesFrom } from '../community/model.ts';
import { nth } from '../community/random.ts';
import { avatar, avatarPath, avatars } from '../web/avatar.ts';
import { type Content, each, link, type PageFrame, page } from '../web/markup.ts';
import { type Route, robots } from '../web/reply.ts';
import { profileJsonLd } from '../web/schema-org.ts';
import { stylesheet } from '../web/stylesheet.ts';

const ORIGIN = ORIGINS.lab;
const PERSON_SCOPE = 'itemscope itemtype="https://schema.org/Person"';
const FRAME: PageFrame = {
  name: 'Mountain and Island Ecology Lab',
  tagline: 'Εργαστήριο Οικολογίας, Πανεπιστήμιο του Μελτεμιού',
  language: 'en',
  menu: [
    ['/', 'Research'],
    ['/people', 'Staff'],
  ],
};
const JUNIOR_ROLES = ['PhD student', 'Postdoctoral researcher', 'PhD student', 'Field technician', 'Visiting fellow'];
const SUBJECTS = [
  'the wild bees of the Cyclades',
  'how pine forests recover after fire',
  'the sounds of a hive before it swarms',
  'the alpine newts of the Pindus lakes',
  'seagrass meadows in a warming sea',
  'pollen as a record of old landscapes',
  'the autumn migration of falcons',
];
const RESEARCH = `<h1>From the summit to the seabed</h1><div class="box">
<p>We study how plants and animals live on Greek mountains and islands, and what a warmer century will ask of them.
Beekeepers lend us hives, hikers carry our sensors uphill, and ${link(`${ORIGINS.fediverse}/`, 'winter swimmers')} read the
thermometer when nobody else will.</p>
<p>${link('/people', 'Meet the staff')}</p></div>`;

function roleOf({ number }: SampleAccount): string {
  if (number < 4) return 'Professor';
  return number < 10 ? 'Senior researcher' : nth(JUNIOR_ROLES, number);
}

const emailOf = ({ person }: SampleAccount) => `${person.slug}@ergastirio.example`;

function staffPage(community: SampleCommunity, member: SampleAccount): Content {
  const { name, town } = member.person;
  const usesMicrodata = member.number % 2 === 1;
  const marked = (attributes: string) => (usesMicrodata ? attributes : '');
  const property = (key: string, text: string) => (usesMicrodata ? `<span itemprop="${key}">${text}</span>` : text);
  const list = (kind: string, heading: string) => {
    const ties = tiesFrom(community, member).filter((tie) => tie.kind === kind);
    const items = each(ties, ({ to }) => {
      const anchor = link(profileOf(to), property('name', to.person.name), marked('itemprop="url"'));
      return `<li${marked(` itemprop="${kind}" ${PERSON_SCOPE}`)}>${anchor}</li>`;
    });
    return items && `<div class="box"><h2>${heading}</h2><ul>${items}</ul></div>`;
  };
  const elsewhere = (other: SampleAccount) =>
    `<p>Also at ${link(profileOf(other), new URL(profileOf(other)).host, marked('itemprop="sameAs"'))}</p>`;
  const details = {
    jobTitle: roleOf(member),
    email: emailOf(member),
    homeLocation: town,
    image: ORIGIN + avatarPath(member),
    worksFor: { '@type': 'Organization', name: FRAME.name },
  };
  return {
    title: name,
    head: usesMicrodata ? '' : profileJsonLd(community, member, details),
    main: `<div class="columns"${marked(` ${PERSON_SCOPE}`)}><div class="box">${avatar(member, 96)}
<h1>${property('name', name)}</h1>${marked(`<link itemprop="url" href="${profileOf(member)}">`)}
<p class="muted">${property('jobTitle', roleOf(member))}, ${property('homeLocation', town)}</p>
<p>I work on ${nth(SUBJECTS, member.number)}. Write to me at ${property('email', emailOf(member))}.</p>
${each(claimedBy(community, member), elsewhere)}</div>
<div>${list('colleague', 'Colleagues')}${list('knows', 'Also knows')}</div></div>`,
  };
}

function directory(staff: SampleAccount[]): Content {
  const row = (
    member: SampleAccount,
  ) => `<tr><td>${avatar(member, 32)}</td><td>${link(profileOf(member), member.person.name)}</td>
<td>${roleOf(member)}</td><td>B${member.number + 101}</td></tr>`;
  return {
    title: 'Staff directory',
    main: `<h1>Staff directory</h1><table><thead><tr><th></th><th>Name</th><th>Position</th><th>Office</th></tr></thead>
<tbody>${each(staff, row)}</tbody></table>`,
  };
}

export function labSite(community: SampleCommunity): Route[] {
  const staff = accountsOn(community, 'researchers');
  return [
    robots(ORIGIN, '/intranet/'),
    stylesheet(ORIGIN, { accent: '#17456e', paper: '#f1f5f9', font: 'sans' }),
    ...avatars(ORIGIN, staff),
    [`${ORIGIN}/`, () => page(FRAME, { title: 'Research', main: RESEARCH })],
    [`${ORIGIN}/people`, () => page(FRAME, directory(staff))],
    ...staff.map((member): Route => [profileOf(member), () => page(FRAME, staffPage(community, member))]),
  ];
}
