import { siteOf } from '../../url/site.ts';
import { AMONG } from '../cascade.ts';
import type { Reader } from '../database.ts';
import type { KnownPage, Writer } from '../disk/committer.ts';
import { insertPage } from '../tables/pages.ts';

const MAX_KNOWN_PAGES = 50_000;
const KNOWN = `SELECT id, site_id AS siteId, text AS linkText
  FROM pages LEFT JOIN shared_link_texts ON target_id = id WHERE url = ?`;

export function ensureSite(writer: Writer, name: string): number {
  return findSite(writer, name) ?? writer.insert('INSERT INTO sites (name) VALUES (?)', [name]);
}

export function findPage(database: Reader, url: string): number | undefined {
  return database.value<number>('SELECT id FROM pages WHERE url = ?', [url]);
}

function newPage(writer: Writer, url: string): KnownPage {
  const siteId = ensureSite(writer, siteOf(url));
  return { id: insertPage(writer, url, siteId), siteId, linkText: null };
}

/** What is stored of a normalised address. A new address is stored as merely linked. */
export function ensureKnown(writer: Writer, url: string): KnownPage {
  const known = writer.knownPages.get(url);
  if (known) return known;
  const page = writer.get<KnownPage>(KNOWN, [url]) ?? newPage(writer, url);
  if (writer.knownPages.size === MAX_KNOWN_PAGES) writer.knownPages.clear();
  writer.knownPages.set(url, page);
  return page;
}

export function ensurePage(writer: Writer, url: string): number {
  return ensureKnown(writer, url).id;
}

export function findSite(database: Reader, name: string): number | undefined {
  return database.value<number>('SELECT id FROM sites WHERE name = ?', [name]);
}

export function lastPageId(database: Reader): number {
  return database.value<number>('SELECT max(id) FROM pages') ?? 0;
}

/** A site's id may be in use in memory, so its row stays. Returns the name that stands for its own. */
export function blankSite(writer: Writer, siteId: number): string {
  const name = `erased-${siteId}.invalid`;
  writer.run('UPDATE sites SET name = ? WHERE id = ?', [name, siteId]);
  return name;
}

export function sitesWithoutPages(database: Reader, siteIds: number[]): number[] {
  const sql = `SELECT id FROM sites WHERE id ${AMONG} AND NOT EXISTS (SELECT 1 FROM pages WHERE site_id = sites.id)`;
  return database.rows<[number]>(sql, [JSON.stringify(siteIds)]).flat();
}
