import type { Link } from '../model/findings.ts';
import type { Writer } from './committer.ts';
import { ensurePage } from './pages.ts';

const KNOWN_IDS = 'SELECT json_group_array((SELECT id FROM pages WHERE url = value)) FROM json_each(?)';
const INSERT = 'INSERT INTO links SELECT ?1, key, value, ?2 FROM json_each(?3)';

/** A call into SQLite costs more than a row does, so a page's links go in together. */
export function insertLinks(writer: Writer, versionId: number, links: readonly Link[]): void {
  const urls = JSON.stringify(links.map(({ url }) => url));
  const knownIds: (number | null)[] = JSON.parse(writer.value<string>(KNOWN_IDS, [urls]) ?? '[]');
  const rows = links.map((link, at) => ({ link, id: knownIds[at] ?? ensurePage(writer, link.url) }));
  for (const nofollow of [false, true]) {
    const texts = rows
      .filter(({ link }) => link.nofollow === nofollow)
      .map(({ id, link }) => `"${id}":${JSON.stringify(link.text.toWellFormed())}`);
    if (texts.length > 0) writer.run(INSERT, [versionId, Number(nofollow), `{${texts.join()}}`]);
  }
}
