// The links by which an archive leads from one mail to the next, and to its indexes.

import type { Link } from '../../../model/pages/findings.ts';
import { pageOfAddress } from '../../../url/normalise.ts';
import type { Line, LineLink } from '../text-lines.ts';
import { holdsAddress } from './sender.ts';

/** The names of these files stay English whatever the archive's language. */
const INDEX_FILE = /\/(thr(?:ea)?d|date|subject|author|mail(?:list|(?=\d)))s?\d*\.\w{3,5}$/;
const INDEX_WORDS = /^\W{0,2}(?:(?:sort |view )?by )?(thread|date|subject|author)(?: index| view)?\W{0,2}$/i;
const MAX_INDEX_WORDS_CHARS = 24;

/** The orders in which the page offers to list mails. */
export function sortOrdersOf(links: readonly Link[]): string[] {
  const orders = new Set<string>();
  for (const { url, text } of links) {
    if (url.includes('?')) continue;
    const order =
      INDEX_FILE.exec(url.slice(-24))?.[1] ??
      (text.length < MAX_INDEX_WORDS_CHARS ? INDEX_WORDS.exec(text)?.[1] : null);
    if (order) orders.add(order.toLowerCase());
  }
  return [...orders];
}

/** Only these say who replies to whom. */
export function threadIndexesAmong(links: readonly Link[]): Link[] {
  return links.filter((link) => sortOrdersOf([link])[0]?.startsWith('thr'));
}

/** Equal for the addresses of one archive's mails, which differ in their numbers and in their month's folder. */
export function shapeOf(url: string): string {
  const [path = '', query = ''] = pageOfAddress(url).split('?');
  const parts = path.replace(/\/$/, '').split('/');
  const last = parts.at(-1) ?? '';
  const name = last.includes('@') || last.includes('%40') ? '@' : last.replace(/[\da-f]{8,}|\d+/g, '0');
  return `${parts[2]} ${parts.length} ${name} ${query.replace(/=[^&]*/g, '')}`;
}

/** The other mail that a link leads to, on the page of a mail. */
export function otherMailOf({ url }: LineLink, pageUrl: string): string | null {
  const target = url && pageOfAddress(url);
  return target && target !== pageUrl && shapeOf(target) === shapeOf(pageUrl) ? target : null;
}

const showsAddress = (words: string) => /^(?:http|www\.)/.test(words) || holdsAddress(words);

/** A sender's own links show their addresses; the archive's show words. */
export function isNavigation(line: Line, pageUrl: string): boolean {
  const origin = pageUrl.slice(0, pageUrl.indexOf('/', 'https://'.length) + 1);
  return line.links.some(
    ({ url, start, end }) => url?.startsWith(origin) && !showsAddress(line.text.slice(start, end)),
  );
}
