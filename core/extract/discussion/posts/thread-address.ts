// Which discussion a page belongs to, and which of its pages it is.

import { httrackNoteIn } from '../../../url/httrack-note.ts';
import { looseAddress, pageOfAddress } from '../../../url/normalise.ts';
import type { TagNode } from '../../records/tag-tree.ts';
import { namesOf } from '../../records/zones.ts';
import type { Address } from '../../social/addresses/address.ts';
import type { AddressPart } from '../../social/addresses/address-part.ts';
import { addressWith } from '../../social/addresses/same-person.ts';
import { lineOf, type PageDocument } from '../../social/page/document.ts';
import { wordsIn } from '../../social/vocabulary/phrase-table.ts';
import type { Draft } from './runs/drafts.ts';
import { isPhrase, POST_WORDS } from './words.ts';

/** `?topic=12.30` and `?topic=12.msg345` are an offset and a post within topic 12. */
const OFFSET = /(=\d+)\.(?:\d+|[a-z]+\d*)(?=$|[&;])/;
/** What wget puts after a query. */
const MIRROR_ENDING = /([?&;]\w+=\d[\w.]{0,20})\.html$/;
/** A copier names a file after a script and its query, with a mark that file names may hold in place of `?` and `&`. */
const QUERY_IN_NAME = /(?:(\.(?:php\d?|aspx?|cgi|pl|jsp))(?:[@_]|%3F)|%3F)(\w+=[^/?]*?)(\.html?)?$/i;
/** Or it keeps the query, and counts the files. */
const COPY_NUMBER = /(?<=\.php)-\d+(?=\.html\?\w+=)/;
const PAGE_IN_NAME = /(?:[-_,]|\/comment-)(?:page|seite|p|s(?=\d+\.))[-_]?(\d+)(?=(?:\.html?|\/)?$)/;
const VIEW_KEY =
  /^(?:hilit|highlight|hl|view|mode|replytocom|showcomment|m|sort|order|s[dkt]|postdays|postorder|all|do|f|cpage)$/;
const POST_KEY = /^(?:pid|msg|comment|commentid|post|postid)$/;
const CURRENT = /current|active|selected/i;
const MAX_PAGER_LEAVES = 20;
/** A ticket's first note may follow a few changes, which are counted too. */
const MAX_FIRST_NUMBER = 9;
const MAX_LINKS_TO_TRAIL = 60;

/** Where every page is `/node/12`, only the trail from the front page says which are a forum's. */
function isUnderForum({ links }: PageDocument): boolean {
  return links
    .slice(0, MAX_LINKS_TO_TRAIL)
    .some((link) => isPhrase(link.text, 'forum') && lineOf(link, 4).some((node) => /breadcrumb/i.test(namesOf(node))));
}

/** What the page's address names: a thread, or something in a forum, which may also be a list of threads. */
export function kindOfAddress(doc: PageDocument): 'thread' | 'forum' | null {
  const { address } = doc;
  const { parts, host, ids, pattern } = address;
  const names = parts.map((part, at) => (at < parts.length - 1 && /^[a-z]+$/.test(part.raw) ? part.raw : part.pattern));
  const words = names.flatMap(wordsIn);
  const isListing = parts.some(({ id, subject }) => id === null && subject === 'person');
  if (ids.length === 0 || isListing) return null;
  if (POST_WORDS.mentions(words, 'thread') || /^t\/|[?&]t=/.test(pattern) || /\/d\/\d+\b/.test(address.url))
    return 'thread';
  return POST_WORDS.mentions([...wordsIn(host), ...words], 'forum') || isUnderForum(doc) ? 'forum' : null;
}

/** `?p=12` is a page's number beside a thread's id, and the id itself without one. */
function pagingOf({ parts, ids }: Address): AddressPart[] {
  return parts.filter((part) => part.isPaging && (part.key !== 'p' || ids.length > 0));
}

/** The address as it was before the site was copied. */
function originalOf(doc: PageDocument, url: string): Address {
  const page = pageOfAddress(url).replace(
    QUERY_IN_NAME,
    (_, script: string | undefined, query: string, ending = '') =>
      `${script ?? ending}?${query.replace(/(?<=\d)[_@](?=[a-z]+=)/gi, '&')}`,
  );
  return doc.addresses.read(page.replace(MIRROR_ENDING, '$1').replace(COPY_NUMBER, ''));
}

export function firstPageOf(doc: PageDocument, url: string): string {
  const address = originalOf(doc, url);
  const paging = pagingOf(address);
  const hasThread = address.parts.some(({ id, key }) => id !== null && !POST_KEY.test(key ?? '') && key !== 'f');
  const isIdle = ({ key }: AddressPart) => key !== null && hasThread && (VIEW_KEY.test(key) || POST_KEY.test(key));
  const isKept = (part: AddressPart) => !paging.includes(part) && !isIdle(part);
  const plain = address.parts.every(isKept) ? address.url : addressWith(address, isKept);
  return plain.replace(OFFSET, '$1.0').replace(PAGE_IN_NAME, '');
}

function isLaterAddress(address: Address): boolean {
  const isPast = ({ raw, key }: AddressPart) => key !== 'p' && Number(/(?<!\d)\d+$/.exec(raw)?.[0] ?? 0) > 1;
  return (
    pagingOf(address).some(isPast) ||
    /=\d+\.[1-9]\d*(?:$|[&;])/.test(address.url) ||
    Number(PAGE_IN_NAME.exec(address.url)?.[1]) > 1
  );
}

/** Posts that are counted from "#21" have others before them, at whatever address. */
function countsOn(drafts: readonly Draft[]): boolean {
  const [first = 0, ...others] = drafts.map(({ frame, numbers }) => {
    const shown = frame.find(({ leaf }) => /^#\d+$/.test(leaf.text))?.leaf.text.slice(1) ?? '';
    // A number that is the post's id counts the whole site's posts.
    return numbers.length === 0 || numbers.includes(shown) ? 0 : Number(shown);
  });
  return first > MAX_FIRST_NUMBER && others.every((number, at) => number === first + at + 1);
}

const stemOf = (url: string) => looseAddress(url).replace(/\d+/g, '');

/** As `road-t76-20.html` is from `road-t76.html`. */
function isOffsetFrom(first: string, url: string): boolean {
  const stem = first.replace(/\.html?$|\/$/, '');
  return /\d$/.test(stem) && url.startsWith(stem) && /^[-_,]\d+(?:\.html?|\/)?$/.test(url.slice(stem.length));
}

/** The links of the rows of page numbers that lead within this discussion. `first` is null on the first. */
function pagerOf(doc: PageDocument, own: string): { first: string | null; pages: string[] } {
  const { leaves } = doc.tree;
  const [id] = doc.addresses
    .read(own)
    .ids.slice(-1)
    .flatMap((one) => /\d+/.exec(one) ?? one);
  const isOwn = (url: string) =>
    doc.isOnSite(doc.addresses.read(url)) &&
    (firstPageOf(doc, url) === own ||
      isOffsetFrom(url, own) ||
      (id !== undefined && url.includes(id) && stemOf(url).startsWith(stemOf(own).replace(/\.html?$/, ''))));
  const numbered = doc.links.filter(
    ({ text, href }) => /^\d{1,4}$/.test(text) && !/#[^\d#]*\d/.test(href) && isOwn(href),
  );
  const first = numbered.find(({ text }) => text === '1');
  const row = first ? leaves.slice(first.start + 1, first.start + MAX_PAGER_LEAVES) : [];
  const isCurrent = (leaf: TagNode) =>
    !leaf.href ||
    pageOfAddress(leaf.href) === doc.page.url ||
    lineOf(leaf, 2).some((node) => CURRENT.test(namesOf(node)));
  const end = row.findIndex(({ text }) => /\p{L}{2}/u.test(text));
  const isPast = row
    .slice(0, end < 0 ? row.length : end)
    .some((leaf) => /^\[?\d{1,4}\]?$/.test(leaf.text) && leaf.text !== '1' && isCurrent(leaf));
  return {
    first: first && isPast ? pageOfAddress(first.href) : null,
    pages: numbered.map(({ href }) => pageOfAddress(href)),
  };
}

/** HTTrack gives each page of a thread a name of its own, so a copy that is served as it is goes by its note. */
function notedAddressOf({ page, address }: PageDocument): string | null {
  const noted = URL.parse(httrackNoteIn(page.markup)?.url ?? '');
  const url = noted && address.origin + noted.pathname + noted.search;
  return url === page.url ? null : url;
}

export interface ThreadAddress {
  key: string;
  isFirstPage: boolean;
  otherPages: string[];
}

export function threadAddressOf(doc: PageDocument, canonical: string | null, drafts: readonly Draft[]): ThreadAddress {
  const permalinks = drafts.flatMap(({ permalink }) => permalink ?? []);
  const numbers = new Set(drafts.flatMap((draft) => draft.numbers));
  const { page, address } = doc;
  const stated = canonical === null ? null : doc.addresses.read(canonical);
  const isTrusted = stated && stated.origin === address.origin && stated.ids.length > 0;
  const here = isTrusted ? stated.url : page.url;
  // An address that names only a post leaves it to the permalinks to name the thread.
  const namesPost = ({ parts }: Address) =>
    parts.every(({ id, key }) => id === null || (key !== null && POST_KEY.test(key) && numbers.has(id)));
  const shared = new Set(permalinks.map((url) => firstPageOf(doc, url)));
  const [linked] = shared.size === 1 && namesPost(doc.addresses.read(here)) ? shared : [];
  const own = linked ?? firstPageOf(doc, here);
  const { first, pages } = pagerOf(doc, own);
  const isLater =
    first !== null || countsOn(drafts) || [page.url, here].some((url) => isLaterAddress(originalOf(doc, url)));
  const onward = doc.links.filter(
    ({ href }) =>
      href.includes(own.slice(-8, -4)) && isLaterAddress(originalOf(doc, href)) && firstPageOf(doc, href) === own,
  );
  const otherPages = [...new Set([...pages, ...onward.map(({ href }) => pageOfAddress(href))])].filter(
    (url) => url !== page.url,
  );
  // Without its page's number, an address may lose the slash that the site ends it in.
  const isSlashed = own !== here && doc.links.some(({ href }) => pageOfAddress(href) === `${own}/`);
  const home = notedAddressOf(doc) ?? first;
  const key = home ? firstPageOf(doc, home) : isSlashed ? `${own}/` : own;
  return { key: key.replace(/(\d)-1(?=\.html?$)/, '$1'), isFirstPage: !isLater, otherPages };
}
