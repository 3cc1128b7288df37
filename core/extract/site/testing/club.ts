// An invented club whose words Parea does not know, and a way to read a whole site as a project does.

import { extract } from '../../extract.ts';
import { framed, PEOPLE, PROSE } from '../../social/testing/page.ts';
import { learnSite } from '../learn.ts';

export const CLUB = 'https://club.example';

const card = (url, { name, handle }) =>
  `<li><a href="${url}"><img class="avatar" src="/i/${handle}.jpg"></a> <a href="${url}">${name}</a></li>`;

/** Each is friends with the two before and the two after. */
export const friendsOf = ({ at }) => [1, 2, 5, 6].map((step) => PEOPLE[(at + step) % PEOPLE.length]);

export const cards = (people, urlOf) => `<ul>${people.map((one) => card(urlOf(one), one)).join('')}</ul>`;

/** A page for each member, by path. */
export const forEach = (pathOf, draw) => Object.fromEntries(PEOPLE.map((one) => [pathOf(one), draw(one)]));

/** A directory, and a bare profile for each member. `more` adds to a profile. */
export function club(pathOf, more = (_one) => '') {
  return {
    '/roll': framed('Members | Harbour Club', `<h1>Members</h1>${cards(PEOPLE, pathOf)}`),
    ...forEach(pathOf, (one) =>
      framed(`Harbour Club | Aboard: ${one.name}`, `<h1>Harbour Club</h1>${more(one)}<p>${PROSE}</p>`),
    ),
  };
}

export async function readSite(pages, roles = []) {
  const sources = Object.entries(pages).map(([path, html]) => ({
    url: path.startsWith('/') ? CLUB + path : path,
    contentType: 'text/html; charset=utf-8',
    body: Buffer.from(html),
  }));
  const alone = await Promise.all(
    sources.map(async (source) => ({ ...source, ...(await extract(source, { tables: false })) })),
  );
  const model =
    learnSite(
      alone.filter(({ observations }) => observations),
      roles,
    ) ?? undefined;
  const found = await Promise.all(sources.map((source) => extract(source, { model, tables: false })));
  const short = (key) => key.replace(CLUB, '');
  const namesOf = ({ attributes }) => attributes.flatMap(({ name, value }) => (name === 'name' ? value : []));
  const accounts = found.flatMap((findings) => findings.accounts);
  return {
    model,
    alone,
    found,
    at: (path) => found[Object.keys(pages).indexOf(path)],
    people: [...new Set(accounts.map(({ key }) => short(key)))].sort(),
    names: [...new Set(accounts.flatMap(namesOf))].sort(),
    ties: [
      ...new Set(found.flatMap(({ ties }) => ties.map(({ from, kind, to }) => `${short(from)} ${kind} ${short(to)}`))),
    ].sort(),
  };
}
