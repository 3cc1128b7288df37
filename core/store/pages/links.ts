import type { Link } from '../../model/pages/findings.ts';
import { AMONG } from '../cascade.ts';
import type { Reader } from '../database.ts';
import type { Writer } from '../disk/committer.ts';
import { ensureKnown } from './pages.ts';

const INSERT = 'INSERT INTO links SELECT ?1, key, value, ?2 FROM json_each(CAST(?3 AS TEXT))';
const SHARE = 'INSERT INTO shared_link_texts SELECT key, value FROM json_each(CAST(?1 AS TEXT))';

const entryOf = (id: number, text: string | null) =>
  `"${id}":${text === null ? null : JSON.stringify(text.toWellFormed())}`;

/** A call into SQLite costs more than a row does, so a page's links go in together. */
export function insertLinks(writer: Writer, versionId: number, links: readonly Link[]): void {
  // In the order of the table, where each row then goes at the end.
  const rows = links
    .map((link) => ({ link, target: ensureKnown(writer, link.url) }))
    .sort((one, other) => one.target.id - other.target.id);
  const newlyShared: string[] = [];
  const byNofollow: [string[], string[]] = [[], []];
  for (const { link, target } of rows) {
    if (target.linkText === null && link.text !== '') {
      target.linkText = link.text;
      newlyShared.push(entryOf(target.id, link.text));
    }
    byNofollow[link.nofollow ? 1 : 0].push(entryOf(target.id, link.text === target.linkText ? null : link.text));
  }
  if (newlyShared.length > 0) writer.run(SHARE, [`{${newlyShared.join()}}`]);
  for (const [nofollow, entries] of byNofollow.entries()) {
    if (entries.length > 0) writer.run(INSERT, [versionId, nofollow, `{${entries.join()}}`]);
  }
}

/** A shared text outlives the links that had it, until this is called. */
export function dropUnusedLinkTexts(writer: Writer): void {
  writer.run('DELETE FROM shared_link_texts WHERE target_id NOT IN (SELECT target_id FROM links WHERE text IS NULL)');
  writer.knownPages.clear();
}

export function linkedUrls(database: Reader, versionId: number, limit: number): string[] {
  const sql = 'SELECT url FROM links JOIN pages ON pages.id = target_id WHERE links.version_id = ? LIMIT ?';
  return database.rows<[string]>(sql, [versionId, limit]).flat();
}

/** A link keeps the `nofollow` that a header gave it. */
export function replaceLinks(writer: Writer, versionId: number, links: Link[]): void {
  const isUnfollowed = writer.value('SELECT min(nofollow) FROM links WHERE version_id = ?', [versionId]) === 1;
  deleteLinks(writer, versionId);
  insertLinks(writer, versionId, isUnfollowed ? links.map((link) => ({ ...link, nofollow: true })) : links);
}

export function deleteLinks(writer: Writer, versionId: number): void {
  writer.run('DELETE FROM links WHERE version_id = ?', [versionId]);
}

export function deleteLinksFrom(writer: Writer, pageIds: number[]): void {
  writer.run(`DELETE FROM links WHERE version_id IN (SELECT id FROM versions WHERE page_id ${AMONG})`, [
    JSON.stringify(pageIds),
  ]);
}

export function deleteLinksTo(writer: Writer, pageIds: number[]): void {
  writer.run(`DELETE FROM links WHERE target_id ${AMONG}`, [JSON.stringify(pageIds)]);
}

export function setLinkText(writer: Writer, versionId: number, targetId: number, text: string): void {
  writer.run('UPDATE links SET text = ? WHERE version_id = ? AND target_id = ?', [text, versionId, targetId]);
}
