import { createHash } from 'node:crypto';
import { normaliseUrl } from '../../core/url/normalise.ts';
import { inventCommunity } from './community/community.ts';
import type { SampleCommunity } from './community/model.ts';
import { agencySite } from './sites/agency.ts';
import { blogSites } from './sites/blogs.ts';
import { fediverseSites } from './sites/fediverse.ts';
import { forumSite } from './sites/forum/forum.ts';
import { labSite } from './sites/lab.ts';
import { magazineSite } from './sites/magazine.ts';
import { musiciansSite } from './sites/musicians.ts';
import { radioSite } from './sites/radio.ts';
import { shopSite } from './sites/shop.ts';
import { weatherSite } from './sites/weather.ts';
import { INVENTED } from './web/markup.ts';
import { type Route, redirect, reply, type SampleResponse } from './web/reply.ts';

const SITES: ((community: SampleCommunity) => Route[])[] = [
  forumSite,
  musiciansSite,
  magazineSite,
  blogSites,
  labSite,
  radioSite,
  fediverseSites,
  shopSite,
  agencySite,
  weatherSite,
];

/** The same for every spelling of an address: with a session id, or with `acct%3A` for `acct:`. */
function routeKey(address: string): string {
  const url = new URL(normaliseUrl(address) ?? address);
  url.searchParams.sort();
  return url.href;
}

const COMMUNITY = inventCommunity();
const ROUTES = new Map(SITES.flatMap((site) => site(COMMUNITY)).map(([url, draw]) => [routeKey(url), draw]));
const HOSTS = new Set([...ROUTES.keys()].map((url) => new URL(url).host));

function conditional(answer: SampleResponse, ifNoneMatch: string): SampleResponse {
  if (answer.status !== 200 || answer.headers['cache-control'] === 'no-store') return answer;
  const etag = `"${createHash('sha1').update(answer.body).digest('hex').slice(0, 16)}"`;
  if (ifNoneMatch.includes(etag) || ifNoneMatch === '*')
    return { status: 304, headers: { etag }, body: Buffer.alloc(0) };
  return { ...answer, headers: { ...answer.headers, etag } };
}

/** The sample web's answer to a GET, or null if it has no such host. Header names are in lower case. */
export function respond(
  url: string,
  headers: Record<string, string | string[] | undefined> = {},
): SampleResponse | null {
  const { protocol, host, pathname, search } = new URL(url);
  if (!HOSTS.has(host)) return null;
  if (protocol === 'http:') return redirect(`https://${host}${pathname}${search}`);
  const answer =
    ROUTES.get(routeKey(url))?.(url, String(headers.accept ?? '')) ??
    reply('text/plain', `Not found. ${INVENTED.en}\n`, 404);
  return conditional(answer, String(headers['if-none-match'] ?? ''));
}
