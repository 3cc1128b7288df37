// The words of each page's address.

import type { Term } from '../../model/pages/term.ts';
import { AMONG } from '../cascade.ts';
import type { Writer } from '../disk/committer.ts';

export function replaceTerms(writer: Writer, pageId: number, terms: Term[]): void {
  writer.run('DELETE FROM terms WHERE page_id = ?', [pageId]);
  for (const [position, { source, word, language, part, stopword, score }] of terms.entries()) {
    const row = [pageId, position, source, word, language, part, Number(stopword), score];
    writer.run('INSERT INTO terms VALUES (?, ?, ?, ?, ?, ?, ?, ?)', row);
  }
}

export function deleteTermsOfUnread(writer: Writer, pageIds: number[]): void {
  const sql = `DELETE FROM terms WHERE page_id IN (SELECT id FROM pages WHERE id ${AMONG} AND version_id IS NULL)`;
  writer.run(sql, [JSON.stringify(pageIds)]);
}
