import { siteOf } from '../url/site.ts';
import type { PageIds, Writer } from './committer.ts';
import type { Reader } from './database.ts';

export function ensureSite(writer: Writer, name: string): number {
  return (
    writer.value<number>('SELECT id FROM sites WHERE name = ?', [name]) ??
    writer.insert('INSERT INTO sites (name) VALUES (?)', [name])
  );
}

export function findPage(database: Reader, url: string): number | undefined {
  return database.value<number>('SELECT id FROM pages WHERE url = ?', [url]);
}

function insertPage(writer: Writer, url: string): PageIds {
  const siteId = ensureSite(writer, siteOf(url));
  return { id: writer.insert('INSERT INTO pages (url, site_id) VALUES (?, ?)', [url, siteId]), siteId };
}

/** The ids of a normalised address and its site. A new address is stored as merely linked. */
export function ensureIds(writer: Writer, url: string): PageIds {
  const known = writer.knownPages.get(url);
  if (known) return known;
  const ids =
    writer.get<PageIds>('SELECT id, site_id AS siteId FROM pages WHERE url = ?', [url]) ?? insertPage(writer, url);
  writer.knownPages.set(url, ids);
  return ids;
}

export function ensurePage(writer: Writer, url: string): number {
  return ensureIds(writer, url).id;
}
