// Who may speak for an address. This is what keeps one page from capturing somebody else's account.

import { withRouteAsPath } from '../../url/normalise.ts';
import { siteOf } from '../../url/site.ts';

const ORIGIN = /^https?:\/\/[^/]+/;
const USER_IN_PATH = /\/(?:[~@]|(?:u|users?|members?|people|profiles?|authors?)\/)([^/.]+)/i;

/** The site of what the analyst imported without a web address. */
const NO_SITE = '';

/** Remembers the site of each origin, since finding it costs more than all else that is done with an address. */
export class Sites {
  readonly #byOrigin = new Map<string, string>();

  of(address: string): string {
    const origin = ORIGIN.exec(address)?.[0];
    if (!origin) return NO_SITE;
    let site = this.#byOrigin.get(origin);
    if (site === undefined) {
      site = URL.canParse(origin) ? siteOf(origin) : NO_SITE;
      this.#byOrigin.set(origin, site);
    }
    return site;
  }
}

function differ(one: string | null | undefined, other: string | null | undefined): boolean {
  return Boolean(one && other && one.toLowerCase() !== other.toLowerCase());
}

function subdomainOf({ hostname }: URL, site: string): string {
  return hostname.replace(/^www\./, '').slice(0, -site.length);
}

/** Whether two addresses of one site lie where different users put their own files: subdomains and `~` folders. */
export function haveDifferentHosts(one: string, other: string, site: string): boolean {
  const [first, second] = [URL.parse(one), URL.parse(other)];
  if (!first || !second) return true;
  const folderOf = ({ pathname }: URL) => /^\/~[^/]+/.exec(pathname)?.[0];
  return differ(subdomainOf(first, site), subdomainOf(second, site)) || differ(folderOf(first), folderOf(second));
}

/** Whether two addresses of one site belong, by their shape, to different users of it. */
export function areRivals(one: string, other: string, site: string): boolean {
  if (haveDifferentHosts(one, other, site)) return true;
  const [first, second] = [withRouteAsPath(one), withRouteAsPath(other)];
  return (
    differ(USER_IN_PATH.exec(first.pathname)?.[1], USER_IN_PATH.exec(second.pathname)?.[1]) ||
    [...first.searchParams].some(([name, value]) => differ(value, second.searchParams.get(name)))
  );
}

/** Whether a page lies where the holder of an address publishes. A file with no address is the analyst's own word. */
export function maySpeakFor(page: { url: string; site: string }, address: string, site: string): boolean {
  if (page.url === address || page.site === NO_SITE) return true;
  return page.site === site && !areRivals(page.url, address, site);
}
