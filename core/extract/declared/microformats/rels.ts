// What a page's owner says through `rel`: XFN ties, rel=me, and the files that describe them.
import { type Account, type Claims, localKey, noClaims } from '../../../model/pages/claims.ts';
import type { HtmlPage } from '../../html/page.ts';
import { attributeOf, type Element, tokensOf } from '../../html/tree.ts';
import { addAttribute, declaredBy, newAccount } from '../account.ts';
import { ACTIVITY_TYPE } from '../activitypub/values.ts';
import { isSameSite, webAddressOf } from '../addresses.ts';
import { homeOf, isArticle, isProfile, userFolderOf } from '../home.ts';
import { isWithin, nameInLink, type RelLink, tieKindsOf } from './xfn.ts';

const FRONT_PAGE = /^[^/]*\/\/[^/]*\/(?:index\.\w+)?$/;

function isSiteWide(link: Element): boolean {
  const isFooter = (one: Element) =>
    /footer/i.test(`${one.tagName} ${attributeOf(one, 'id')} ${attributeOf(one, 'class')}`);
  return link.tagName === 'link' || isWithin(link, isFooter);
}

function relLinksOf(page: HtmlPage): RelLink[] {
  const marked = page.elements.filter((element) => attributeOf(element, 'rel') !== undefined);
  return marked.flatMap((element) => {
    const isLink = element.tagName === 'a' || element.tagName === 'link' || element.tagName === 'area';
    const rels = isLink ? tokensOf(element, 'rel') : [];
    const url = rels.length > 0 && page.addressIn(element);
    return url ? [{ element, url, rels }] : [];
  });
}

/** Akkoma shows `/users/anna` at `/anna` too, and calls both articles. */
function isShortFor(actor: string, page: HtmlPage): boolean {
  const { origin, pathname } = new URL(page.url);
  return (
    actor.startsWith(`${origin}/`) && userFolderOf(actor) === actor && actor.endsWith(pathname) && pathname !== '/'
  );
}

/** A file of data about the page, and whether it is one about the page's owner. */
function documentOf({ element, url, rels }: RelLink, page: HtmlPage): { ofOwner: boolean } | null {
  if (!rels.includes('meta') && !rels.includes('alternate')) return null;
  const type = attributeOf(element, 'type') ?? '';
  if (ACTIVITY_TYPE.test(type)) {
    if (isProfile(page) || isShortFor(url, page)) return { ofOwner: true };
    // The alternate of an article is a post, which is never fetched. At the page's own address it would replace the page.
    return isArticle(page) || url === page.url ? null : { ofOwner: false };
  }
  const isFoaf = /foaf/i.test(`${attributeOf(element, 'title')} ${url}`);
  if (rels.includes('meta')) return { ofOwner: isFoaf };
  return isFoaf && /rdf|turtle|n3/.test(type) ? { ofOwner: true } : null;
}

/** Whether the page is the profile of an actor, which alone can say whether its owner may be followed elsewhere. */
export function isTwinOfActor(page: HtmlPage): boolean {
  const isActor = (link: RelLink) => ACTIVITY_TYPE.test(attributeOf(link.element, 'type') ?? '');
  return relLinksOf(page).some(
    (link) => isActor(link) && isSameSite(link.url, page.url) && documentOf(link, page)?.ofOwner,
  );
}

export function readRels(page: HtmlPage): Claims {
  const claims = noClaims();
  let owner: Account | undefined;
  const ownerBy = (rule: string, element: Element) => {
    const evidence = declaredBy('microformats', rule, page.placeOf(element));
    if (!owner) {
      owner = newAccount(webAddressOf(homeOf(page)), evidence);
      owner.key ||= localKey(page.url, 'owner');
      claims.owner = owner.key;
      claims.accounts.push(owner);
    }
    return { ...owner, evidence };
  };

  const links = relLinksOf(page);
  // The links that a site puts on all its pages are its front page's to speak by.
  const isInnerPage =
    links.some(({ rels }) => rels.includes('me')) &&
    !isProfile(page) &&
    homeOf(page) === page.url &&
    !FRONT_PAGE.test(page.url);

  for (const link of links) {
    const { element, url } = link;
    if (link.rels.includes('me') && !(isInnerPage && isSiteWide(element))) {
      const { key, evidence } = ownerBy('rel-me', element);
      claims.sameAs.push({ account: key, url, kind: 'rel-me', evidence });
    }
    const kinds = tieKindsOf(link, page);
    if (kinds.length) {
      const { key, evidence } = ownerBy('xfn', element);
      const other = newAccount([url], evidence);
      addAttribute(other, 'name', nameInLink(element));
      claims.accounts.push(other);
      for (const kind of kinds) claims.ties.push({ from: key, to: url, kind, evidence });
    }
    const document = documentOf(link, page);
    if (document) claims.leads.push({ url, role: 'document' });
    if (document?.ofOwner) ownerBy('rel-document', element).identifiers.push({ property: 'document', value: url });
  }
  if (claims.owner && claims.ties.some(({ to }) => !isSameSite(to, page.url))) {
    claims.lists.push({ account: claims.owner, relation: 'blogroll', total: null, next: null, hidden: false });
  }
  return claims;
}
