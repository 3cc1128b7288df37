// Servers that answer as Mastodon and Akkoma do, after their routes, controllers and views.

import { negotiate } from '../../../resources/sample/web/negotiate.ts';
import { answer } from '../../visit/testing/server.ts';
import { serve } from '../../visit/testing/site.ts';

const ACTIVITY_JSON = 'application/activity+json';
const html = (body) => answer(200, { 'content-type': 'text/html' }, body);
const json = (body) =>
  answer(
    200,
    { 'content-type': ACTIVITY_JSON },
    JSON.stringify({ '@context': 'https://www.w3.org/ns/activitystreams', ...body }),
  );

export const nameOf = (user) => `Swimmer ${user.toUpperCase()}`;
export const bioOf = (user) => `Keeps a ${user}barometer`;

export function actorOf(origin, user, { url = `${origin}/@${user}`, discoverable = true } = {}) {
  const id = `${origin}/users/${user}`;
  const lists = { followers: `${id}/followers`, following: `${id}/following` };
  const words = { preferredUsername: user, name: nameOf(user), summary: `<p>${bioOf(user)}</p>` };
  return { id, type: 'Person', url, ...lists, ...words, discoverable, indexable: discoverable };
}

export function shellOf(origin, user, type = 'profile', body = '<div id="app"></div>') {
  return `<!doctype html><title>${nameOf(user)} (@${user})</title><meta property="og:type" content="${type}">
    <meta property="og:description" content="${bioOf(user)}"><link rel="me" href="${origin}/elsewhere/${user}">
    <link rel="alternate" type="${ACTIVITY_JSON}" href="${origin}/users/${user}"><script src="/app.js"></script>
    <body><noscript>Please enable JavaScript.</noscript>${body}</body>`;
}

function pageOf(id, items, number, size) {
  const next = number * size < items.length ? `${id}?page=${number + 1}` : undefined;
  const orderedItems = items.slice((number - 1) * size, number * size);
  return {
    id: `${id}?page=${number}`,
    type: 'OrderedCollectionPage',
    partOf: id,
    totalItems: items.length,
    next,
    orderedItems,
  };
}

/** The id sends a browser to `/@name`, and a collection names its first page of 12. */
const MASTODON = {
  pageSize: 12,
  profileOf: (origin, user) => `${origin}/@${user}`,
  firstOf: (page) => page.id,
  browse: (origin, user, path) =>
    path.startsWith('/users/') ? answer(301, { location: path.replace('/users/', '/@') }) : html(shellOf(origin, user)),
};

/** The id is the profile page, which Open Graph calls an article, and a collection embeds its first page of 10. */
const AKKOMA = {
  pageSize: 10,
  profileOf: (origin, user) => `${origin}/users/${user}`,
  firstOf: (page) => page,
  browse: (origin, user) => html(shellOf(origin, user, 'article')),
};

export const SOFTWARE = { Mastodon: MASTODON, Akkoma: AKKOMA };

/** `follows` are pairs of user names. Those in `unset` have never turned `discoverable` on. */
export async function serveFediverse(software, follows, unset = []) {
  const users = new Set(follows.flat());
  const site = await serve(() => (response, request) => route(request)(response));
  const { origin } = site;
  const idOf = (user) => `${origin}/users/${user}`;

  function route({ url, headers }) {
    const { pathname, searchParams } = new URL(url, origin);
    const subject = searchParams.get('resource');
    if (pathname === '/.well-known/webfinger') {
      const links = [{ rel: 'self', type: ACTIVITY_JSON, href: idOf(/^acct:(\w+)/.exec(subject)[1]) }];
      return answer(200, { 'content-type': 'application/jrd+json' }, JSON.stringify({ subject, links }));
    }
    const [, user, list] = /^\/(?:users\/|@)?(\w+)(?:\/(followers|following))?$/.exec(pathname) ?? [];
    if (!users.has(user)) return answer(404);
    const format = negotiate(headers.accept ?? '');
    if (format !== 'json') return format ? software.browse(origin, user, pathname) : answer(406);
    const options = { url: software.profileOf(origin, user), discoverable: !unset.includes(user) };
    if (!list) return json(actorOf(origin, user, options));
    const [near, far] = list === 'following' ? [0, 1] : [1, 0];
    const items = follows.filter((pair) => pair[near] === user).map((pair) => idOf(pair[far]));
    const page = pageOf(origin + pathname, items, Number(searchParams.get('page') ?? 1), software.pageSize);
    const collection = { id: page.partOf, type: 'OrderedCollection', totalItems: items.length };
    return json(searchParams.has('page') ? page : { ...collection, first: software.firstOf(page) });
  }

  return {
    ...site,
    profileOf: (user) => software.profileOf(origin, user),
    handleOf: (user) => `${origin}/.well-known/webfinger?resource=acct%3A${user}`,
    idOf,
  };
}
