// The winter swimmers: an ActivityPub server that answers as Mastodon does, and the old server that one of them left.

import { actorOf, ORIGINS, profileOf, shellOf, usernameOf } from '../community/addresses.ts';
import {
  accountsOn,
  claimedBy,
  contactsOf,
  followersOf,
  type SampleAccount,
  type SampleCommunity,
} from '../community/model.ts';
import { nth } from '../community/random.ts';
import { avatarPath, avatars } from '../web/avatar.ts';
import { each, INVENTED, link, type PageFrame, page } from '../web/markup.ts';
import { negotiate } from '../web/negotiate.ts';
import { type Route, redirect, reply, robots, type SampleResponse } from '../web/reply.ts';
import { scriptShell } from '../web/shell.ts';
import { stylesheet } from '../web/stylesheet.ts';

const { fediverse: ORIGIN, oldFediverse: OLD_ORIGIN } = ORIGINS;
const ACTIVITY_JSON = 'application/activity+json';
const ACTORS_A_PAGE = 12;
const BOT = { id: `${ORIGIN}/users/thermometro`, url: `${ORIGIN}/@thermometro`, name: 'Θερμόμετρο' };
const FRAME: PageFrame = { name: 'Κύμα', tagline: 'Winter swimmers of the Saronic Gulf', language: 'en', menu: [] };
const ABOUT = `<div class="box"><h1>Come in, the water is lovely</h1><p>A small server for people who swim all year.
${link(BOT.url, 'Our bot')} posts the temperature of the sea at dawn.</p></div>`;
const BIOS = {
  el: [
    'Κολυμπάω κάθε πρωί, με ήλιο ή με βοριά.',
    'Πρώτα βουτιά, μετά καφές.',
    'Το νερό δεν είναι κρύο, είναι ειλικρινές.',
  ],
  en: ['Came for one summer. Still in the water.', 'Slow swimmer, fast eater.', 'I bring the flask.'],
};

type Actor = { id: string; url: string; name: string; preferredUsername: string; [property: string]: unknown };

function activity(document: object): SampleResponse {
  return reply(ACTIVITY_JSON, JSON.stringify({ '@context': 'https://www.w3.org/ns/activitystreams', ...document }));
}

function refusal(status: number, error: string): SampleResponse {
  return reply('application/json', JSON.stringify({ error }), status);
}

/** All that the server writes of a profile is in the head, whatever the account's flags. */
function shell({ id, url, name, preferredUsername }: Actor, head = ''): SampleResponse {
  const title = `${name} (@${preferredUsername}@${new URL(id).host})`;
  return scriptShell(
    `${title} - ${FRAME.name}`,
    `<link rel="alternate" type="${ACTIVITY_JSON}" href="${id}">
<meta property="og:type" content="profile"><meta property="og:url" content="${url}">
<meta property="og:title" content="${title}">\n${head}`,
  );
}

/** One address, which answers as it is asked. */
function negotiated(url: string, html: () => SampleResponse, json: () => SampleResponse): Route {
  const refuse = () => refusal(406, 'Not Acceptable');
  return [url, (_, accept) => ({ html, json, refuse })[negotiate(accept) ?? 'refuse']()];
}

/** The id sends a browser on to the profile's address, and both give the actor to whoever asks for it. */
function actorRoutes(document: Actor, head = ''): Route[] {
  const json = () => activity(document);
  return [
    negotiated(document.id, () => redirect(document.url), json),
    negotiated(document.url, () => shell(document, head), json),
  ];
}

function webFinger(account: SampleAccount, origin: string): Route {
  const subject = `acct:${usernameOf(account)}@${new URL(origin).host}`;
  const links = [
    { rel: 'http://webfinger.net/rel/profile-page', type: 'text/html', href: shellOf(account, origin) },
    { rel: 'self', type: ACTIVITY_JSON, href: actorOf(account, origin) },
  ];
  return [
    `${origin}/.well-known/webfinger?resource=${subject}`,
    () => reply('application/jrd+json', JSON.stringify({ subject, links })),
  ];
}

function collectionRoutes(owner: SampleAccount, id: string, items: string[]): Route[] {
  const collection = { id, type: 'OrderedCollection', totalItems: items.length };
  const listPage = id.replace('/users/', '/@');
  const route = (url: string, json: () => SampleResponse) => negotiated(url, () => redirect(listPage), json);
  const first = (json: () => SampleResponse): Route[] => [route(id, json), [listPage, () => scriptShell(FRAME.name)]];
  if (owner.quirk === 'refused-lists') return first(() => refusal(401, 'Request not signed'));
  if (owner.quirk === 'hidden-lists') return first(() => activity(collection));
  const pageCount = Math.max(1, Math.ceil(items.length / ACTORS_A_PAGE));
  const pages = Array.from({ length: pageCount }, (_, index): Route => {
    const pageId = `${id}?page=${index + 1}`;
    const orderedItems = items.slice(index * ACTORS_A_PAGE, (index + 1) * ACTORS_A_PAGE);
    const next = index + 1 < pageCount ? `${id}?page=${index + 2}` : undefined;
    const prev = index > 0 ? `${id}?page=${index}` : undefined;
    const document = { ...collection, id: pageId, type: 'OrderedCollectionPage', partOf: id, next, prev, orderedItems };
    return route(pageId, () => activity(document));
  });
  return [...first(() => activity({ ...collection, first: `${id}?page=1` })), ...pages];
}

function actor(account: SampleAccount, origin: string): Actor {
  const { name, language } = account.person;
  const isListed = account.quirk !== 'not-discoverable';
  return {
    id: actorOf(account, origin),
    type: 'Person',
    preferredUsername: usernameOf(account),
    name,
    url: shellOf(account, origin),
    summary: `<p>${nth(BIOS[language], account.number)}</p><p>${INVENTED[language]}</p>`,
    discoverable: isListed,
    indexable: isListed,
  };
}

function accountRoutes(community: SampleCommunity, account: SampleAccount): Route[] {
  const id = actorOf(account);
  if (account.quirk === 'gone') return [id, shellOf(account)].map((url) => [url, () => refusal(410, 'Gone')]);
  const elsewhere = claimedBy(community, account).map(profileOf);
  const document = {
    ...actor(account, ORIGIN),
    following: `${id}/following`,
    followers: `${id}/followers`,
    icon: { type: 'Image', mediaType: 'image/svg+xml', url: ORIGIN + avatarPath(account) },
    attachment: elsewhere.map((url) => ({ type: 'PropertyValue', name: 'Web', value: link(url, url, 'rel="me"') })),
    alsoKnownAs: account.quirk === 'moved-here' ? [actorOf(account, OLD_ORIGIN)] : undefined,
  };
  const head = each(elsewhere, (url) => `<link rel="me" href="${url}">`);
  // The founder never noticed the move, and still follows the old address.
  const followed = contactsOf(community, account).map((other) =>
    actorOf(other, account.number === 0 && other.quirk === 'moved-here' ? OLD_ORIGIN : ORIGIN),
  );
  if (account.number % 5 === 0) followed.push(BOT.id);
  const followers = followersOf(community, account).map((other) => actorOf(other));
  return [
    webFinger(account, ORIGIN),
    ...actorRoutes(document, head),
    ...collectionRoutes(account, document.following, followed),
    ...collectionRoutes(account, document.followers, followers),
  ];
}

function oldAccountRoutes(account: SampleAccount): Route[] {
  return [webFinger(account, OLD_ORIGIN), ...actorRoutes({ ...actor(account, OLD_ORIGIN), movedTo: actorOf(account) })];
}

export function fediverseSites(community: SampleCommunity): Route[] {
  const swimmers = accountsOn(community, 'swimmers');
  return [
    robots(ORIGIN, '/media_proxy/'),
    robots(OLD_ORIGIN),
    stylesheet(ORIGIN, { accent: '#0b6484', paper: '#eaf6fa', font: 'sans' }),
    ...avatars(ORIGIN, swimmers),
    [`${ORIGIN}/`, () => page(FRAME, { title: 'About', main: ABOUT })],
    ...actorRoutes({ ...BOT, type: 'Service', preferredUsername: 'thermometro', discoverable: true }),
    ...swimmers.flatMap((swimmer) => accountRoutes(community, swimmer)),
    ...swimmers.filter((swimmer) => swimmer.quirk === 'moved-here').flatMap(oldAccountRoutes),
  ];
}
