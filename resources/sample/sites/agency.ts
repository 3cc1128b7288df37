// The wrong site: one blogger lists a salesman, who brings in his whole office. It is there for the analyst to drop.

import { ORIGINS, profileOf } from '../community/addresses.ts';
import { accountsOn, contactsOf, type SampleAccount, type SampleCommunity } from '../community/model.ts';
import { avatar, avatars } from '../web/avatar.ts';
import { type Content, link, type PageFrame, page } from '../web/markup.ts';
import { type Route, robots } from '../web/reply.ts';
import { profileJsonLd } from '../web/schema-org.ts';
import { stylesheet } from '../web/stylesheet.ts';

const ORIGIN = ORIGINS.agency;
const FRAME: PageFrame = { name: 'BuzzBoost', tagline: 'We make brands hum', language: 'en', menu: [] };

function teamPage(community: SampleCommunity, marketer: SampleAccount): Content {
  const { name } = marketer.person;
  const colleagues = contactsOf(community, marketer).map((other) => link(profileOf(other), other.person.name));
  return {
    title: name,
    head: profileJsonLd(community, marketer, { jobTitle: 'Growth consultant' }),
    main: `<div class="box">${avatar(marketer, 96)}<h1>${name}</h1>
<p>I have never seen a bee up close, but I can put your honey on the first page of every search engine.</p>
${colleagues.length > 0 ? `<p>If I am on a call, ask for ${colleagues.join(' or ')}.</p>` : ''}</div>`,
  };
}

export function agencySite(community: SampleCommunity): Route[] {
  const marketers = accountsOn(community, 'marketers');
  return [
    robots(ORIGIN),
    stylesheet(ORIGIN, { accent: '#7b1fa2', paper: '#f8f0fc', font: 'sans' }),
    ...avatars(ORIGIN, marketers),
    ...marketers.map((marketer): Route => [profileOf(marketer), () => page(FRAME, teamPage(community, marketer))]),
  ];
}
