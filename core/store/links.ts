import type { Link } from '../model/findings.ts';
import type { Writer } from './committer.ts';
import { ensurePage } from './pages.ts';

const INSERT = 'INSERT INTO links SELECT ?1, key, value, ?2 FROM json_each(CAST(?3 AS TEXT))';

/** A call into SQLite costs more than a row does, so a page's links go in together. */
export function insertLinks(writer: Writer, versionId: number, links: readonly Link[]): void {
  // In the order of the table, where each row then goes at the end.
  const rows = links
    .map((link) => ({ link, id: ensurePage(writer, link.url) }))
    .sort((one, other) => one.id - other.id);
  for (const nofollow of [false, true]) {
    const texts = rows
      .filter(({ link }) => link.nofollow === nofollow)
      .map(({ id, link }) => `"${id}":${JSON.stringify(link.text.toWellFormed())}`);
    if (texts.length > 0) writer.run(INSERT, [versionId, Number(nofollow), `{${texts.join()}}`]);
  }
}
