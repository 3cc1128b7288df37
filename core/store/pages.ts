import { siteOf } from '../url/site.ts';
import type { Writer } from './committer.ts';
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

/** The id of a normalised address, which is stored as merely linked if it is new. */
export function ensurePage(writer: Writer, url: string): number {
  return (
    findPage(writer, url) ??
    writer.insert('INSERT INTO pages (url, site_id) VALUES (?, ?)', [url, ensureSite(writer, siteOf(url))])
  );
}
