import type { Writer } from '../disk/committer.ts';
import { deleteCheck } from '../harvest/refresh/checks.ts';
import { findPage } from '../pages/pages.ts';
import { replaceTerms } from '../pages/terms.ts';
import { setAddress, vetoPage } from '../tables/pages.ts';
import { blankAddress } from './erased.ts';
import { PLACEHOLDER } from './placeholder.ts';

function freeAddress(writer: Writer, pageId: number, cutUrl: string): string {
  if (cutUrl === PLACEHOLDER.home) return blankAddress(pageId);
  if ((findPage(writer, cutUrl) ?? pageId) === pageId) return cutUrl;
  return `${cutUrl}${cutUrl.includes('?') ? '&' : '?'}${PLACEHOLDER.slug}=${pageId}`;
}

/**
 * Takes a page's address away for good, and returns what stands for it. Its row stays, so that other people's facts
 * from it still have a page. Under a `cutUrl`, the links in its stored copy still lead where they did.
 */
export function blankPage(writer: Writer, pageId: number, cutUrl: string = PLACEHOLDER.home): string {
  const address = freeAddress(writer, pageId, cutUrl);
  vetoPage(writer, pageId, address);
  replaceTerms(writer, pageId, []);
  deleteCheck(writer, pageId);
  return address;
}

export function blankAddresses(writer: Writer, pageIds: number[]): void {
  for (const id of pageIds) setAddress(writer, id, blankAddress(id));
}
