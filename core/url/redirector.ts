// A link through a redirector stands for the address inside it. Redirectors are known by their shape.

import { siteOf } from './site.ts';

/** Escaped or not, or in base64. */
const HOLDS_ADDRESS = /.https?(?::|%3A)|aHR0c|=www\./i;
const GOES =
  /^(?:l|r|url|go|goto|out|outgoing|outbound|away|exit|leave|leaving|ext|external|link|links|linkfilter|click|ck|jump|track|visit|forward|redir\w*|deref\w*)$/;
const NAMES_TARGET = /^(?:u|url|uri|to|go|goto|out|link|href|target|dest|destination|redir\w*)$/;
/** These take an address to do something else with it. */
const DOES_MORE =
  /^(?:shar\w+|intent|tweet|pin|submit|save|add\w*|bookmark\w*|subscribe|follow|log[io]n|logout|sign[iu][np]|\w*auth\w*|openid|register|search|translate|validator|check|embed|print\w*|report|feed|rss|profile|user|member|image|img|thumb\w*|title|text)$/;
const MAX_NESTING = 3;

function wordsOf(text: string): string[] {
  return text
    .toLowerCase()
    .split(/[^a-z]+/)
    .filter(Boolean);
}

/** As `url` and `external_link` do. */
function namesTarget(parameter: string): boolean {
  const words = wordsOf(parameter);
  return NAMES_TARGET.test(parameter) || (words.length > 1 && words.every((word) => GOES.test(word)));
}

function addressOf(value: string): URL | null {
  const encoded = /^\w{0,2}(aHR0c[\w+/=-]+)$/.exec(value)?.[1];
  const text = encoded ? Buffer.from(encoded, 'base64').toString() : value.replace(/^www\./, 'http://$&');
  return /^https?:\/\/[^\s/?#]+\.[^\s./?#]\S*$/i.test(text) ? URL.parse(text) : null;
}

/** As in `/out/https://…` and `/?https://…`, where all the rest is the address. */
function trailingTarget({ href, origin }: URL): { around: string; target: URL | null } | null {
  const [, around, rest = ''] = /^([^?#]*?[/?])(https?(?::|%3A).*)/i.exec(href.slice(origin.length)) ?? [];
  if (!around) return null;
  const isEscaped = /^https?%/i.test(rest);
  return { around, target: addressOf(isEscaped ? (new URLSearchParams(`=${rest}`).get('') ?? '') : rest) };
}

function targetOf(link: URL, pageUrl: string): URL | null {
  const trailing = trailingTarget(link);
  const parameters = trailing ? [] : [...link.searchParams];
  const held = parameters.filter(([, value]) => addressOf(value));
  const [name = '', value = ''] = held.find(([one]) => namesTarget(one)) ?? held[0] ?? [];
  const target = trailing ? trailing.target : addressOf(value);
  // A button that shares this very page has the same shape.
  if (!target || target.href === pageUrl || siteOf(target.href) === siteOf(link.href)) return null;
  const path = wordsOf(trailing?.around ?? link.pathname);
  // A script that does many things is told which in a parameter, as in `index.php?action=redirect`.
  const told = parameters.flatMap(([one, said]) =>
    /^(?:action|do|op|mod|task|module)$/.test(one) ? wordsOf(said) : [],
  );
  const subdomain = wordsOf(link.hostname.slice(0, -siteOf(link.href).length));
  const words = [...subdomain, ...path, ...told];
  if ([...words, ...parameters.map(([one]) => one)].some((word) => DOES_MORE.test(word))) return null;
  if (words.some((word) => GOES.test(word))) return target;
  const isNamed = trailing ? trailing.around === '/?' : namesTarget(name);
  return isNamed && siteOf(target.href) !== siteOf(pageUrl) ? target : null;
}

/** Cheap, for every link as it is written. */
export function mayBeRedirector(written: string): boolean {
  return HOLDS_ADDRESS.test(written);
}

/** Where a link on a page leads in the end. */
export function pastRedirectors(address: string, pageUrl: string): string {
  let link = new URL(address);
  for (let depth = 0; depth < MAX_NESTING; depth++) link = targetOf(link, pageUrl) ?? link;
  return link.href;
}
