// What one word of a seed list means.

import { parse } from 'tldts';
import type { SeedFault } from '../../model/harvest/harvest.ts';
import { normaliseUrl } from '../../url/normalise.ts';
import { MAX_SEED_LENGTH } from './limits.ts';

export type ParsedSeed = { url: string; kind: 'address' | 'handle' } | { fault: SeedFault };

const NOT_AN_ADDRESS: ParsedSeed = { fault: 'not-an-address' };
const HANDLE = /^(?:@|acct:@?)([^@/\s]+)@([^@/?#\s]+)$/i;
const EMAIL = /^(?:mailto:|[^@/:]+@[^@/]+$)/i;
const OTHER_SCHEME = /^(?:[a-z][a-z\d+-]*:\/\/|(?:javascript|data|tel|file|about):)/i;
const NUMERIC_OR_LOCAL_HOST = /^(?:\d{1,3}(?:\.\d{1,3}){3}|\[[\da-f:.]+\]|localhost)(?=[:/?#]|$)/i;
/** Left by pasting into a field that had one already. */
const DOUBLED_SCHEME = /^(?:https?:\/+(?:www\.)?)+(https?)(?::\/*|\/\/)(?=[\p{L}[]|\d+\.)/iu;
const RESERVED_SUFFIX = /\.(?:example|test|localhost|local|internal)$/;

/** Without a scheme, only a real suffix tells an address from "J.Smith" or "list.csv". */
function completeAddress(text: string): string | null {
  // Such hosts seldom have a certificate.
  if (NUMERIC_OR_LOCAL_HOST.test(text)) return normaliseUrl(`http://${text}`);
  const url = /^[\p{L}\d][^/@]*\./u.test(text) ? normaliseUrl(`https://${text}`) : null;
  if (!url) return null;
  const { hostname } = new URL(url);
  const { domain, isIcann } = parse(hostname);
  return domain && (isIcann || RESERVED_SUFFIX.test(hostname)) ? url : null;
}

/** The URL standard lets commas, quotes and empty labels into a host, and no name server does. */
function addressAt(url: string | null): ParsedSeed {
  if (!url || !/^(?:[\w-]+(?:\.[\w-]+)*|\[.+\])$/.test(new URL(url).hostname)) return NOT_AN_ADDRESS;
  return { url, kind: 'address' };
}

/** RFC 7033: the host that a handle names says where the account is. */
function lookUpHandle(user: string, host: string): ParsedSeed {
  const server = addressAt(completeAddress(host));
  if ('fault' in server) return server;
  const query = new URLSearchParams({ resource: `acct:${user}@${new URL(server.url).host}` });
  return { url: `${server.url}.well-known/webfinger?${query}`, kind: 'handle' };
}

export function parseSeed(text: string): ParsedSeed {
  if (text.length > MAX_SEED_LENGTH) return { fault: 'too-long' };
  const [, user, host] = HANDLE.exec(text) ?? [];
  if (user && host) return lookUpHandle(user, host);
  if (/^https?:\//i.test(text)) return addressAt(normaliseUrl(text.replace(DOUBLED_SCHEME, '$1://')));
  if (EMAIL.test(text)) return { fault: 'email' };
  if (OTHER_SCHEME.test(text)) return { fault: 'not-http' };
  return addressAt(completeAddress(text.replace(/^\/\//, '')));
}

export function isAddress(text: string): boolean {
  return 'url' in parseSeed(text);
}

/** Tells a mistyped address, which is worth pointing out, from an ordinary word. */
export function looksLikeAddress(text: string): boolean {
  return /:\/|^https?\W|^www\W|@\p{L}|[\p{Ll}\d]{2}\.\p{Ll}{2}|\p{Lu}{3}\.\p{Lu}{2}/u.test(text);
}
