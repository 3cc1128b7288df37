import type { Writer } from './committer.ts';
import { blankAddress } from './erased.ts';

/** Takes a page's address away for good. Its row stays, so that other people's facts from it still have a page. */
export function blankPage(writer: Writer, pageId: number): void {
  writer.run(
    `UPDATE pages SET url = ?, state = 'skipped', reason = 'vetoed', http_status = NULL, redirect_id = NULL,
       list_account = NULL, list_relation = NULL WHERE id = ?`,
    [blankAddress(pageId), pageId],
  );
  writer.knownPages.clear();
  for (const table of ['terms', 'checks']) writer.run(`DELETE FROM ${table} WHERE page_id = ?`, [pageId]);
}
