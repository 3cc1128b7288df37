// Which of a page's cards is its owner's.

import type { Account } from '../../../model/pages/claims.ts';
import { withRouteAsPath } from '../../../url/normalise.ts';
import type { HtmlPage } from '../../html/page.ts';
import { textOf } from '../../html/text.ts';
import { type Element, parentOf, tokensOf, wordsOf } from '../../html/tree.ts';
import { isPersonalName } from '../../social/vocabulary/names.ts';
import { foldedNameOf } from '../account.ts';
import { isSameAddress } from '../addresses.ts';
import { isArticle, isProfile } from '../home.ts';

const AUTHOR_ROLE = /^(?:[pu]-)?(?:author|reviewer)$/;
const BYLINE = /^(?:[pu]-|(?:comment|post|entry)-)?(?:author|reviewer|byline|comment)$/;
const ENTRY = /^h-?entry$/;
const TITLE_SEPARATOR = / [|·•»«–—-] /;

export interface PersonCard {
  element: Element;
  account: Account;
  urls: string[];
  uids: string[];
}

export function hasClass(element: Element, pattern: RegExp): boolean {
  return wordsOf(element, 'class').some((word) => pattern.test(word));
}

export function isByline(card: Element): boolean {
  return [card, parentOf(card)].some((element) => element && hasClass(element, BYLINE));
}

/** One article with its comments, as against a front page or an author's page, where bylines do name the owner. */
export function isPostPage(page: HtmlPage, home: string): boolean {
  if (withRouteAsPath(page.url).pathname === '/') return false;
  if (isProfile(page)) return isArticle(page);
  return home !== page.url || isArticle(page) || page.elements.filter((one) => hasClass(one, ENTRY)).length === 1;
}

/** The names that a page's title gives as its subject. */
function subjectsOf(page: HtmlPage, isResume: boolean): string[] {
  const [title] = page.tagged('title');
  const parts = title ? textOf(title).split(TITLE_SEPARATOR) : [];
  // A title that is one name and nothing more may be the site's.
  const subjects = isResume ? parts : parts.slice(0, Number(parts.length > 1 || isProfile(page)));
  return subjects
    .flatMap((part) => (isProfile(page) ? part.replace(/['’]s .*/, '') : isPersonalName(part) ? part : []))
    .map((name) => name.toLowerCase());
}

/** The representative card of microformats.org, by the first of its tests that picks out one person, or else the title. */
export function representativeOf(people: PersonCard[], page: HtmlPage, home: string): PersonCard | undefined {
  const isHome = (url: string) => isSameAddress(url, page.url) || isSameAddress(url, home);
  const meLinks = page.elements.filter((element) => tokensOf(element, 'rel').includes('me'));
  const meAddresses = new Set(meLinks.map((link) => page.addressIn(link)));
  const holdersOfMe = new Set(meLinks);
  for (const holder of holdersOfMe) holdersOfMe.add(parentOf(holder) ?? holder);
  const isResume = page.elements.some((element) => hasClass(element, /^h-?resume$/));
  const subjects = home === page.url ? subjectsOf(page, isResume) : [];
  const tests: ((person: PersonCard) => boolean)[] = [
    ({ urls, uids }) => uids.some(isHome) && urls.some(isHome),
    ({ element, urls }) =>
      (holdersOfMe.has(element) || urls.some((url) => meAddresses.has(url))) &&
      (!hasClass(element, AUTHOR_ROLE) || urls.some(isHome)),
    ({ urls }) => urls.some((url) => isSameAddress(url, home)),
    ({ element, account, urls }) =>
      !urls.length && !isByline(element) && subjects.includes(foldedNameOf(account) ?? ''),
  ];
  return tests
    .map((test) => people.filter(test))
    .find((passed) => new Set(passed.map(({ account }) => foldedNameOf(account))).size === 1)?.[0];
}
