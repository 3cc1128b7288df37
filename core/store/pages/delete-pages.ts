import { AMONG, deleteRows, dropReferences } from '../cascade.ts';
import type { Reader } from '../database.ts';
import type { Writer } from '../disk/committer.ts';
import { deleteLinksOfUnreadSites } from '../harvest/site-links.ts';
import { clearListsOf, resetWhole } from '../tables/pages.ts';
import { ACCOUNT_CLAIM_TABLES } from './claims.ts';
import { blankSite, sitesWithoutPages } from './pages.ts';

const OF_PAGES = `IN (SELECT id FROM versions WHERE page_id ${AMONG})`;
const INLINKS = ['links.target_id', 'shared_link_texts.target_id', 'leads.target_id', 'pages.redirect_id'];

/** The pages that these lead to, or with `NOT`, that any others do. */
const ledToBy = (not: '' | 'NOT') => `
  SELECT target_id AS id FROM links WHERE version_id ${not} ${OF_PAGES}
  UNION SELECT target_id FROM leads WHERE page_id ${not} ${AMONG}
  UNION SELECT redirect_id FROM pages WHERE redirect_id NOT NULL AND id ${not} ${AMONG}`;

/** Of some pages and the unvisited addresses that they lead to, those to which nothing else leads. */
const FORGOTTEN = `
  SELECT value FROM json_each(?1)
  UNION SELECT id FROM (${ledToBy('')}) JOIN pages USING (id)
    WHERE state IN ('linked', 'skipped') AND version_id IS NULL AND id NOT IN seeds
  EXCEPT SELECT id FROM (${ledToBy('NOT')})`;

const NAMED_ELSEWHERE = [...ACCOUNT_CLAIM_TABLES.map((table) => ['account_id', table]), ['to_id', 'tie_claims']]
  .map(([column, table]) => `EXCEPT SELECT ${column} FROM ${table} WHERE version_id NOT ${OF_PAGES}`)
  .join(' ');

/** The accounts that no other page speaks of, each with whether these do. Reading a page again leaves some that none does. */
export function accountsOnlyOn(database: Reader, pageIds: readonly number[]) {
  return database.all<{ id: number; key: string; isNamed: number }>(
    `SELECT id, key, id IN (SELECT account_id FROM account_claims) AS isNamed
     FROM accounts WHERE id IN (SELECT id FROM accounts ${NAMED_ELSEWHERE})`,
    [JSON.stringify(pageIds)],
  );
}

export function versionsOfPages(database: Reader, pageIds: readonly number[]): number[] {
  return database.rows<[number]>(`SELECT id FROM versions WHERE page_id ${AMONG}`, [JSON.stringify(pageIds)]).flat();
}

function forgetSites(writer: Writer, siteIds: number[], deletedId: number): void {
  const emptiedIds = sitesWithoutPages(writer, siteIds);
  dropReferences(writer, 'sites', [deletedId, ...emptiedIds], ['pages.site_id', 'site_waits.site_id']);
  deleteLinksOfUnreadSites(writer, siteIds);
  for (const id of emptiedIds) blankSite(writer, id);
}

/** Deletes a site's pages and those that it brought in. One that another page links to stays as a bare address. */
export function deletePages(writer: Writer, siteId: number, pageIds: readonly number[], accountIds: number[]): void {
  const forgotten = writer.rows<[number]>(FORGOTTEN, [JSON.stringify(pageIds)]).flat();
  const touched = [...pageIds, ...forgotten];
  const siteIds = writer
    .rows<[number]>(`SELECT DISTINCT site_id FROM pages WHERE id ${AMONG}`, [JSON.stringify(touched)])
    .flat();
  deleteRows(writer, 'versions', versionsOfPages(writer, pageIds));
  // Before any row goes, since the counts of pages follow only changes of state.
  resetWhole(writer, touched);
  dropReferences(writer, 'pages', pageIds, INLINKS);
  deleteRows(writer, 'pages', forgotten);
  clearListsOf(writer, accountIds);
  deleteRows(writer, 'accounts', accountIds);
  forgetSites(writer, siteIds, siteId);
  writer.knownPages.clear();
}

export function siteNamed(database: Reader, eitherName: [string, string | null]) {
  return database.get<{ id: number; name: string }>('SELECT id, name FROM sites WHERE name IN (?, ?)', eitherName);
}

export function pagesOfSite(database: Reader, siteId: number): number[] {
  return database.rows<[number]>('SELECT id FROM pages WHERE site_id = ?', [siteId]).flat();
}

export function countReadAmong(
  database: Reader,
  pageIds: number[],
  siteId: number,
): [onSite: number, elsewhere: number] {
  const sql = `SELECT total(site_id = ?2), total(site_id <> ?2) FROM pages WHERE version_id AND id ${AMONG}`;
  return database.rows<[number, number]>(sql, [JSON.stringify(pageIds), siteId])[0] ?? [0, 0];
}
