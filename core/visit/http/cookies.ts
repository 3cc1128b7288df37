import QuickLRU from 'quick-lru';
import { Cookie, CookieJar } from 'tough-cookie';
import { siteOf } from '../../url/site.ts';

const MAX_SITES = 5_000;
/** Of all a site's cookies. Servers refuse a longer header, and some sites set a cookie for every page that is seen. */
const MAX_SITE_CHARS = 6_000;
/** A longer value is a token, and no choice. */
const MAX_CHOICE_CHARS = 12;

/**
 * A link such as `?lang=fr` or `?style=2` asks the site to remember a choice. Kept, it would change every later page.
 * A redirect that sets a `1` is more likely to be testing for cookies.
 */
function isChoice({ value }: Cookie, url: string, isRedirect: boolean): boolean {
  if (value.length > MAX_CHOICE_CHARS || value.length < (isRedirect ? 2 : 1)) return false;
  return [...new URL(url).searchParams.values()].includes(value);
}

/** Each site's cookies, in memory only. No site can read or set another's. */
export class Cookies {
  readonly #jars = new QuickLRU<string, CookieJar>({ maxSize: MAX_SITES });

  /** The Cookie header for an address. */
  headerFor(url: string): string | undefined {
    return (this.#jars.size > 0 && this.#jars.get(siteOf(url))?.getCookieStringSync(url)) || undefined;
  }

  /** Takes the Set-Cookie headers of an answer. */
  async keep(url: string, headers: readonly string[], isRedirect: boolean): Promise<void> {
    if (headers.length === 0) return;
    const site = siteOf(url);
    const jar = this.#jars.get(site) ?? new CookieJar(null, { allowSpecialUseDomain: true });
    this.#jars.set(site, jar);
    for (const header of headers) {
      const cookie = Cookie.parse(header);
      if (cookie && !isChoice(cookie, url, isRedirect)) jar.setCookieSync(cookie, url, { ignoreError: true });
    }
    // The oldest, which hold the session, stay.
    let chars = 0;
    for (const cookie of await jar.store.getAllCookies()) {
      chars += cookie.cookieString().length + '; '.length;
      if (chars > MAX_SITE_CHARS) await jar.store.removeCookie(cookie.domain, cookie.path, cookie.key);
    }
  }
}
