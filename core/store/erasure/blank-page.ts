import type { Writer } from '../disk/committer.ts';
import { findPage } from '../pages/pages.ts';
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
  writer.run(
    `UPDATE pages SET url = ?, state = 'skipped', reason = 'vetoed', http_status = NULL, redirect_id = NULL,
       list_account = NULL, list_relation = NULL WHERE id = ?`,
    [address, pageId],
  );
  writer.knownPages.clear();
  for (const table of ['terms', 'checks']) writer.run(`DELETE FROM ${table} WHERE page_id = ?`, [pageId]);
  return address;
}
