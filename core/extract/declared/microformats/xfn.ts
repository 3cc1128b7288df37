// Which links state a tie in XFN. Several of its words are also what sites call the links of their navigation.
import type { HtmlPage } from '../../html/page.ts';
import { textOf } from '../../html/text.ts';
import { attributeOf, type Element, isElement, parentOf, wordsOf } from '../../html/tree.ts';
import { holdsGivenName } from '../../social/vocabulary/names.ts';
import { isSameSite } from '../addresses.ts';
import { userFolderOf } from '../home.ts';

/** The page above, below or beside, the contact form, and the archive of a day. */
const ALSO_NAVIGATION = new Set(['parent', 'child', 'sibling', 'contact', 'date']);
const XFN = new Set([
  ...ALSO_NAVIGATION,
  ...'acquaintance friend met co-worker colleague co-resident neighbor spouse kin muse crush sweetheart'.split(' '),
]);
const CONTACT_PAGE = /\/(?:[ck]onta[ck]t[oi]?(?:-?us|-?me)?|epikoinonia)(?:\.\w+|\/)?$/i;
const MAX_LEVELS_UP = 6;

export interface RelLink {
  element: Element;
  url: string;
  rels: string[];
}

export function nameInLink(link: Element): string | undefined {
  const pictured = link.childNodes.filter(isElement).map((child) => attributeOf(child, 'alt'));
  return [textOf(link), ...pictured, attributeOf(link, 'alt'), attributeOf(link, 'title')].find((text) => text?.trim());
}

export function isWithin(element: Element | null, test: (holder: Element) => boolean, levels = MAX_LEVELS_UP): boolean {
  return element !== null && levels > 0 && (test(element) || isWithin(parentOf(element), test, levels - 1));
}

const isCard = (element: Element) => wordsOf(element, 'class').some((word) => word === 'vcard' || word === 'h-card');
const isMenu = (element: Element) => element.tagName === 'nav' || attributeOf(element, 'role') === 'navigation';

/** Navigation stays within a site, so there something else must show that the far end is a person. */
function leadsToPerson({ element, url }: RelLink, page: HtmlPage): boolean {
  const isUsers = userFolderOf(url) === url.replace(/\/$/, '') && !page.url.startsWith(url);
  if (isUsers || isWithin(element, isCard) || holdsGivenName(nameInLink(element) ?? '')) return true;
  return !isSameSite(url, page.url) && !isWithin(element, isMenu) && !CONTACT_PAGE.test(url);
}

export function tieKindsOf(link: RelLink, page: HtmlPage): string[] {
  // In the head every link is navigation; and XFN lets `me` exclude all else.
  if (link.element.tagName === 'link' || link.rels.includes('me')) return [];
  const kinds = link.rels.filter((rel) => XFN.has(rel));
  if (kinds.length === 0 || (CONTACT_PAGE.test(link.url) && isSameSite(link.url, page.url))) return [];
  return kinds.some((kind) => !ALSO_NAVIGATION.has(kind)) || leadsToPerson(link, page) ? kinds : [];
}
