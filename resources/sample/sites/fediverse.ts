// The winter swimmers: an ActivityPub server that answers as Mastodon does, and the old server that one of them left.

import { actorOf, ORIGINS, profileOf, shellOf, usernameOf } from '../community/addresses.ts';
import { type Account, accountsOn, type Community, claimedBy, contactsOf, followersOf } from '../community/model.ts';
import { nth } from '../community/random.ts';
import { avatarPath, avatars } from '../web/avatar.ts';
import { each, type Frame, INVENTED, link, page } from '../web/markup.ts';
import { type Reply, type Route, reply, robots } from '../web/reply.ts';
import { scriptShell } from '../web/shell.ts';
import { stylesheet } from '../web/stylesheet.ts';

const { fediverse: ORIGIN, oldFediverse: OLD_ORIGIN } = ORIGINS;
const ACTIVITY_JSON = 'application/activity+json';
const ACTORS_A_PAGE = 12;
const BOT = { id: `${ORIGIN}/users/thermometro`, url: `${ORIGIN}/@thermometro`, name: 'Θερμόμετρο' };
const FRAME: Frame = { name: 'Κύμα', tagline: 'Winter swimmers of the Saronic Gulf', language: 'en', menu: [] };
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

function activity(document: object): Reply {
  return reply(ACTIVITY_JSON, JSON.stringify({ '@context': 'https://www.w3.org/ns/activitystreams', ...document }));
}

function refusal(status: number, error: string): Reply {
  return reply('application/json', JSON.stringify({ error }), status);
}

function shell(title: string, actor: string, head = ''): Reply {
  return scriptShell(title, `<link rel="alternate" type="${ACTIVITY_JSON}" href="${actor}">\n${head}`);
}

function webFinger(account: Account, origin: string): Route {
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

function collectionRoutes(owner: Account, id: string, items: string[]): Route[] {
  const collection = { id, type: 'OrderedCollection', totalItems: items.length };
  if (owner.quirk === 'refused-lists') return [[id, () => refusal(401, 'Request not signed')]];
  if (owner.quirk === 'hidden-lists') return [[id, () => activity(collection)]];
  const pageCount = Math.ceil(items.length / ACTORS_A_PAGE);
  const pages = Array.from({ length: pageCount }, (_, index): Route => {
    const pageId = `${id}?page=${index + 1}`;
    const orderedItems = items.slice(index * ACTORS_A_PAGE, (index + 1) * ACTORS_A_PAGE);
    const next = index + 1 < pageCount ? `${id}?page=${index + 2}` : undefined;
    const document = { ...collection, id: pageId, type: 'OrderedCollectionPage', partOf: id, next, orderedItems };
    return [pageId, () => activity(document)];
  });
  return [[id, () => activity({ ...collection, first: `${id}?page=1` })], ...pages];
}

function actor(account: Account, origin: string): object {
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

function accountRoutes(community: Community, account: Account): Route[] {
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
  const head =
    account.quirk === 'not-discoverable'
      ? '<meta name="robots" content="noindex">'
      : each(elsewhere, (url) => `<link rel="me" href="${url}">`);
  // The founder never noticed the move, and still follows the old address.
  const followed = contactsOf(community, account).map((other) =>
    actorOf(other, account.number === 0 && other.quirk === 'moved-here' ? OLD_ORIGIN : ORIGIN),
  );
  if (account.number % 5 === 0) followed.push(BOT.id);
  const followers = followersOf(community, account).map((other) => actorOf(other));
  return [
    webFinger(account, ORIGIN),
    [shellOf(account), () => shell(`@${usernameOf(account)} | ${FRAME.name}`, id, head)],
    [id, () => activity(document)],
    ...collectionRoutes(account, document.following, followed),
    ...collectionRoutes(account, document.followers, followers),
  ];
}

function oldAccountRoutes(account: Account): Route[] {
  const id = actorOf(account, OLD_ORIGIN);
  return [
    webFinger(account, OLD_ORIGIN),
    [shellOf(account, OLD_ORIGIN), () => shell(`@${usernameOf(account)} | Παλιό Κύμα`, id)],
    [id, () => activity({ ...actor(account, OLD_ORIGIN), movedTo: actorOf(account) })],
  ];
}

export function fediverseSites(community: Community): Route[] {
  const swimmers = accountsOn(community, 'swimmers');
  return [
    robots(ORIGIN, '/media_proxy/'),
    robots(OLD_ORIGIN),
    stylesheet(ORIGIN, { accent: '#0b6484', paper: '#eaf6fa', font: 'sans' }),
    ...avatars(ORIGIN, swimmers),
    [`${ORIGIN}/`, () => page(FRAME, { title: 'About', main: ABOUT })],
    [BOT.url, () => shell(`@thermometro | ${FRAME.name}`, BOT.id)],
    [BOT.id, () => activity({ ...BOT, type: 'Service', preferredUsername: 'thermometro', discoverable: true })],
    ...swimmers.flatMap((swimmer) => accountRoutes(community, swimmer)),
    ...swimmers.filter((swimmer) => swimmer.quirk === 'moved-here').flatMap(oldAccountRoutes),
  ];
}
