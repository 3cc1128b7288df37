/** Decodes an address for reading, and says where its host, path and query stand. */
import { domainToUnicode } from 'node:url';
import { parse } from 'tldts';
import type { Term } from '../../model/pages/term.ts';
import { MAX_URL_CHARS } from '../../url/normalise.ts';

export interface Stretch {
  part: Term['part'];
  start: number;
  text: string;
}

export interface SplitAddress {
  decoded: string;
  /** What may hold words: no scheme, `www`, public suffix, port, file extension or fragment. */
  stretches: Stretch[];
  /** The last label of the host, decoded. */
  topDomain: string;
}

const SCHEME = /^[a-z][a-z\d+.-]*:(?!\d+(?:[/?#]|$))/i;
const WWW = /^www\d?\./;
const FILE_EXTENSION = /\.(?:[a-z]?html?|php\d?|aspx?|jsp|cgi|cfm|pdf|xml|rdf|json|txt|jpe?g|png|gif|docx?|xlsx?)$/i;

/** What is no address has no stretches. */
export function readAddress(address: string): SplitAddress {
  const url = parseAddress(address);
  if (!url) return { decoded: address, stretches: [], topDomain: '' };
  const host = domainToUnicode(url.hostname) || url.hostname;
  const [path, query] = [decode(url.pathname), decode(url.search)];
  const scheme = url.host ? `${url.protocol}//` : url.protocol;
  const origin = `${scheme}${host}${url.port && `:${url.port}`}`;
  const www = WWW.exec(host)?.[0] ?? '';
  return {
    decoded: origin + path + query + decode(url.hash),
    stretches: [
      { part: 'host', start: scheme.length + www.length, text: withoutSuffix(host).slice(www.length) },
      { part: 'path', start: origin.length, text: path.replace(FILE_EXTENSION, '') },
      { part: 'query', start: origin.length + path.length, text: query },
    ],
    topDomain: host.split('.').findLast(Boolean) ?? '',
  };
}

/** People leave the scheme out. */
export function parseAddress(address: string): URL | null {
  const trimmed = address.trim();
  if (trimmed.length > MAX_URL_CHARS) return null;
  return URL.parse(SCHEME.test(trimmed) ? trimmed : `http://${trimmed.replace(/^\/\//, '')}`);
}

function withoutSuffix(host: string): string {
  const { isIp, publicSuffix } = parse(host, { allowPrivateDomains: true });
  if (isIp) return '';
  return publicSuffix && host.includes('.') ? host.slice(0, Math.max(0, host.lastIndexOf(`.${publicSuffix}`))) : host;
}

function decode(text: string): string {
  return text.replace(/(?:%[\da-f]{2})+/gi, decodeEscapes).normalize('NFC');
}

/** Older Greek sites escape Windows-1253, which is as good as never valid UTF-8. */
function decodeEscapes(escapes: string): string {
  const bytes = Buffer.from(escapes.replaceAll('%', ''), 'hex');
  // A slug that was cut to length may end in half a letter.
  const utf8 = bytes.toString().replace(/(?<=[α-ωά-ώ])\ufffd$/, '');
  const text = utf8.includes('\ufffd') ? new TextDecoder('windows-1253').decode(bytes) : utf8;
  // Control characters, such as those that reverse text, could disguise the address on a screen.
  return text.replace(/[\p{Cc}\p{Cf}]/gu, encodeURIComponent);
}
