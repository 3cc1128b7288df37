import { looseAddress, normaliseUrl } from '../../url/normalise.ts';
import { siteOf } from '../../url/site.ts';
import { attributeOf, type Element, isElement, parentOf } from '../html/tree.ts';

export function isSameAddress(one: string, other: string): boolean {
  return looseAddress(one) === looseAddress(other);
}

export function isSameSite(one: string, other: string): boolean {
  return siteOf(one) === siteOf(other);
}

/** A saved file may have no web address, and then a relative link in it leads nowhere. */
export function webAddressOf(pageUrl: string): string[] {
  return normaliseUrl(pageUrl) ? [pageUrl] : [];
}

/** The link that a marked name is, stands in or holds. Templates often leave it unmarked. */
export function linkOfName(name: Element): Element | undefined {
  const near = [name, parentOf(name), name.childNodes.find(isElement)];
  return near.find((one) => one?.tagName === 'a' && /^[^#]/.test(attributeOf(one, 'href') ?? '')) ?? undefined;
}
