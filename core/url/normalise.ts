import { withoutNoise } from './noise.ts';

/** Servers refuse a longer request, and a long <base> would be repeated in every link of its page. */
export const MAX_URL_CHARS = 8_192;

const UNRESERVED = /[\w.~-]/;
/** Blogger serves each blog under every country's domain as well. */
const BLOGGER_COUNTRY = /\.blogspot\.(?:com?\.)?[a-z]{2}$/;

/** RFC 3986, 6.2.2: escapes in upper case, and none for a character that needs none. */
export function normaliseEscapes(text: string): string {
  if (!text.includes('%')) return text;
  return text.replace(/%[\da-f]{2}/gi, (escaped) => {
    const character = String.fromCharCode(Number.parseInt(escaped.slice(1), 16));
    return UNRESERVED.test(character) ? character : escaped.toUpperCase();
  });
}

/** `#/members` and `#!/members` are pages that a script draws. Plug-ins make up ids under `#/schema/`, which are none. */
const ROUTE = /^#!?\/(?!schema\/)[^#]+/;

function routeIn(fragment: string): string {
  return ROUTE.exec(fragment)?.[0] ?? '';
}

function parseWebUrl(address: string, base?: string): URL | null {
  const url = URL.parse(address, base);
  const isWeb = url?.protocol === 'http:' || url?.protocol === 'https:';
  // A host of a dot alone would be empty without it.
  return isWeb && url.hostname !== '.' && url.href.length <= MAX_URL_CHARS ? url : null;
}

function withoutFragment(url: URL): string {
  const host = url.hostname.replace(/\.$/, '').replace(BLOGGER_COUNTRY, '.blogspot.com') + (url.port && `:${url.port}`);
  // Leaves out a user name and password too: Parea never logs in.
  return `${url.protocol}//${host}${withoutNoise(normaliseEscapes(url.pathname), normaliseEscapes(url.search))}`;
}

/** The one spelling of a page's address, or null if it is too long or not http(s). The result shows the same page. */
export function normaliseUrl(address: string, base?: string): string | null {
  const url = parseWebUrl(address, base);
  return url && withoutFragment(url) + routeIn(normaliseEscapes(url.hash));
}

/** Like `normaliseUrl`, but keeps any fragment, which tells people in one document apart. */
export function normaliseAddress(address: string, base?: string): string | null {
  const url = parseWebUrl(address, base);
  return url && withoutFragment(url) + normaliseEscapes(url.hash);
}

/** All that follows the origin of a normalised address, without parsing it again. */
export function afterOrigin(address: string): string {
  return address.slice(address.indexOf('/', 'https://'.length));
}

/** The page that holds a normalised address. */
export function pageOfAddress(address: string): string {
  const fragmentAt = address.indexOf('#');
  return fragmentAt < 0 ? address : address.slice(0, fragmentAt) + routeIn(address.slice(fragmentAt));
}

/** For reading an address's shape: `/#/user/7` says what `/user/7` says. */
export function withRouteAsPath(address: string): URL {
  return new URL(address.replace(/\/?(?:\?[^#]*)?#!?(?=\/)/, ''));
}

/** What a server is asked for. All routes of a site's script have one document. */
export function documentOfAddress(address: string): string {
  return address.split('#', 1)[0] ?? address;
}

/**
 * Equal for normalised addresses that people write for the same page: with or without `https`, `www`, a closing slash
 * or `index.html`. For comparing only; the result is no address.
 */
export function looseAddress(address: string): string {
  return address
    .replace(/^https?:\/\/(?:www\.)?/, '')
    .replace(/^([^?#]*?)\/(?:index\.(?:html?|php))?(?=[?#]|$)/, '$1')
    .replace(/(#!?\/[^?]+)\/(?=\?|$)/, '$1');
}

/** `m.` alone before a top-level domain is a site's own name. */
const MOBILE_HOST = /^(https?:\/\/)(?:m|mobile|touch|wap)\.(?=[^/.]+\.[^/])/;

export function withoutMobileHost(address: string): string {
  return address.replace(MOBILE_HOST, '$1');
}

/** Looser still: also equal on a site's mobile host, and with the parameters in any order. */
export function plainAddress(address: string): string {
  return looseAddress(withoutMobileHost(address)).replace(
    /^([^?#]*\?)([^#]*)/,
    (_, path: string, query: string) => path + query.split(/[&;]/).sort().join('&'),
  );
}
