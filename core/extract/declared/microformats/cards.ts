// hCard and h-card.
import { noClaims } from '../../../model/pages/claims.ts';
import type { HtmlPage } from '../../html/page.ts';
import { attributeOf, type Element, isElement, parentOf } from '../../html/tree.ts';
import { holdsGivenName } from '../../social/vocabulary/names.ts';
import { addAttribute, assignKeys, declaredBy } from '../account.ts';
import { isSameAddress, isSameSite, webAddressOf } from '../addresses.ts';
import { Allowance } from '../allowance.ts';
import { homeOf } from '../home.ts';
import { type DeclaredClaims, obstacleOf } from '../reading.ts';
import { accountOfCard, addressesOf, type Card, TEXT_BASE } from './card.ts';
import { markupOfCard } from './card-markup.ts';
import { hasClass, isByline, isPostPage, type PersonCard, representativeOf } from './representative.ts';

const CARD_CLASS = /(?:^|\s)(?:vcard|h-card)(?:\s|$)/;
/** The parts that a card plays in another microformat only when it stands for an organisation or a place. */
const IMPERSONAL_ROLE = /^(?:[phu]-)?(?:org|source-org|affiliation|education|experience|brand|location|venue|item)$/;
const OTHER_ROOT = /^(?:h-[a-z-]+|vcard|vevent|hreview(?:-aggregate)?|hproduct|hresume|hnews|hentry|hlisting)$/;
const MAX_LOGO_DEPTH = 3;

interface CardContext {
  page: HtmlPage;
  isPost: boolean;
  employers: Set<string | null>;
}

function isInMicroformat(element: Element): boolean {
  const parent = parentOf(element);
  return parent !== null && (hasClass(parent, OTHER_ROOT) || isInMicroformat(parent));
}

/** A site's own card, at the head of each page. Somebody's own site may have their name for a logo. */
function isNamedByLogo(element: Element, levels = MAX_LOGO_DEPTH): boolean {
  if (element.tagName !== 'img')
    return levels > 0 && element.childNodes.some((child) => isElement(child) && isNamedByLogo(child, levels - 1));
  const isName = hasClass(element, /^(?:u-)?logo$/) && hasClass(element, /^(?:fn|p-name)$/);
  return isName && !holdsGivenName(attributeOf(element, 'alt') ?? '');
}

/** Outside a microformat, a class such as `item` is only a matter of style. */
function isImpersonal(card: Element): boolean {
  if (hasClass(card, /^[ph]-org$/) || isNamedByLogo(card)) return true;
  return hasClass(card, IMPERSONAL_ROLE) && isInMicroformat(card);
}

/** The links that the page marks as an organisation's: on a card they are the employer's address. */
function employerAddresses(page: HtmlPage): Set<string | null> {
  return new Set(page.tagged('a').flatMap((link) => (hasClass(link, /^(?:p-)?org$/) ? [page.addressIn(link)] : [])));
}

function personOf(card: Card, element: Element, { page, isPost, employers }: CardContext): PersonCard[] {
  // A byline may link to its own post, or to a home page that was typed without `http://` and so lies beneath it.
  const isPosts = (url: string) => url.startsWith(page.url) && isPost && isByline(element);
  const urls = addressesOf(card, 'url').filter((url) => !employers.has(url) && !isPosts(url));
  const rule = hasClass(element, /^h-card$/) ? 'h-card' : 'hcard';
  const account = accountOfCard(card, urls, declaredBy('microformats', rule, page.placeOf(element)));
  return account ? [{ element, account, urls, uids: addressesOf(card, 'uid') }] : [];
}

/** The owner lives at the page that describes them; the card's other addresses are home pages. */
function houseOwner({ account }: PersonCard, home: string): void {
  const [stated] = account.urls;
  if (stated && isSameAddress(stated, home)) return;
  if (stated && !isSameSite(stated, home)) addAttribute(account, 'homepage', stated);
  account.urls = [...webAddressOf(home), ...account.urls];
}

export async function readCards(page: HtmlPage): Promise<DeclaredClaims> {
  const elements = page.elements.filter((element) => CARD_CLASS.test(attributeOf(element, 'class') ?? ''));
  const reading: DeclaredClaims = noClaims();
  if (!elements.length) return reading;

  const { mf2 } = await import('microformats-parser');
  const home = homeOf(page);
  const surroundings = { page, isPost: isPostPage(page, home), employers: employerAddresses(page) };
  const people: PersonCard[] = [];
  const allowance = new Allowance(page);
  for (const element of elements.filter((one) => !isImpersonal(one))) {
    try {
      const markup = markupOfCard(element, page);
      allowance.spendOnText(markup.length);
      const [card] = mf2(markup, { baseUrl: TEXT_BASE }).items;
      if (card) people.push(...personOf(card, element, surroundings));
    } catch (error) {
      reading.obstacle = obstacleOf(error);
      if (reading.obstacle === 'too-complex') break;
    }
  }

  const owner = representativeOf(
    people.filter(({ element }) => !surroundings.isPost || !isByline(element)),
    page,
    home,
  );
  if (owner) houseOwner(owner, home);
  const accounts = people.map(({ account }) => account);
  assignKeys(accounts, page.url, owner?.account);
  return { ...reading, owner: owner?.account.key ?? null, accounts };
}
