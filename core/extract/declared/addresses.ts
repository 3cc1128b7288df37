import { looseAddress, normaliseUrl } from '../../url/normalise.ts';
import { siteOf } from '../../url/site.ts';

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
