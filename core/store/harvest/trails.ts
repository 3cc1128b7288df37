import type { PageReason } from '../../model/harvest/page-reasons.ts';
import type { Lead } from '../../model/pages/claims.ts';
import type { Parameters, Reader } from '../database.ts';
import type { Writer } from '../disk/committer.ts';

export type TrailRole = Lead['role'] | 'link' | 'sitemap';

/** The `hops` of a page that no chain of people leads to. */
export const UNRELATED = 99;

/** How the crawl reached a page. */
export interface Trail {
  parentId: number | null;
  role: TrailRole;
  /** Links away from a seed. */
  depth: number;
  /** People away from a home site. */
  hops: number;
  /** Redirects in a row that led here. */
  redirects: number;
  /** The people on the earlier pages of its list. */
  listed: number;
  /** 1 to ask for data, such as an actor, ahead of HTML. */
  wantsData: number;
}

export interface PageRow {
  id: number;
  url: string;
  siteId: number;
  state: 'linked' | 'queued' | 'fetched' | 'redirected' | 'sitemap' | 'skipped' | 'failed';
  reason: PageReason | null;
}

export interface Page extends PageRow {
  trail: Trail | null;
}

export type ReachedPage = PageRow & { trail: Trail };

export const PAGE_COLUMNS = `pages.id, url, site_id, state, reason,
  parent_id, trails.role, depth, trails.hops, redirects, trails.listed, trails.wants_data`;

export function pageOfColumns(columns: unknown[]): Page {
  const [id, url, siteId, state, reason, parentId, role, depth, hops, redirects, listed, wantsData] = columns;
  const trail = role === null ? null : { parentId, role, depth, hops, redirects, listed, wantsData };
  return { id, url, siteId, state, reason, trail } as Page;
}

export function pagesWhere(database: Reader, condition: string, parameters?: Parameters): Page[] {
  return database
    .rows(`SELECT ${PAGE_COLUMNS} FROM pages LEFT JOIN trails ON trails.page_id = id WHERE ${condition}`, parameters)
    .map(pageOfColumns);
}

export function pageById(database: Reader, id: number): Page {
  const [page] = pagesWhere(database, 'id = ?', [id]);
  if (!page) throw new Error(`There is no page ${id}.`);
  return page;
}

export function isReached(page: Page): page is ReachedPage {
  return page.trail !== null;
}

export function saveTrail(writer: Writer, pageId: number, trail: Trail): void {
  const { parentId, role, depth, hops, redirects, listed, wantsData } = trail;
  const row = [pageId, parentId, role, depth, hops, redirects, listed, wantsData];
  writer.run('INSERT OR REPLACE INTO trails VALUES (?, ?, ?, ?, ?, ?, ?, ?)', row);
}

export function deleteTrails(writer: Writer, pageIds: number[]): void {
  writer.run('DELETE FROM trails WHERE page_id IN (SELECT value FROM json_each(?))', [JSON.stringify(pageIds)]);
}

export function hasTrail(database: Reader, url: string): boolean {
  return database.value('SELECT 1 FROM pages JOIN trails ON page_id = id WHERE url = ?', [url]) === 1;
}

/** The site from which the crawl first came to another: by a link or, for a seed that has moved, by its redirect. */
const FIRST_SOURCE = `SELECT source.site_id FROM pages JOIN trails ON trails.page_id = pages.id
  JOIN pages AS source ON source.id = coalesce(parent_id, (SELECT id FROM pages AS moved WHERE moved.redirect_id = pages.id))
  WHERE pages.site_id = ?1 AND source.site_id <> ?1 ORDER BY pages.id LIMIT 1`;

export function firstSourceOf(database: Reader, siteId: number): number | undefined {
  return database.value(FIRST_SOURCE, [siteId]);
}
