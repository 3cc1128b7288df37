import type { Lead } from '../../model/claims.ts';
import type { PageReason } from '../../model/harvest.ts';
import type { Writer } from '../../store/committer.ts';
import type { Parameters, Reader } from '../../store/database.ts';

export type Role = Lead['role'] | 'link' | 'sitemap';

/** The `hops` of a page that no chain of people leads to. */
export const UNRELATED = 99;

/** How the crawl reached a page. */
export interface Trail {
  parentId: number | null;
  role: Role;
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

/** The best of two ways to a page, so that the order in which they are found does not matter. Null if `known` is it. */
export function improvedTrail(known: Trail, found: Trail): Trail | null {
  const best = {
    ...(known.role === 'link' && found.role !== 'link' ? found : known),
    depth: Math.min(known.depth, found.depth),
    hops: Math.min(known.hops, found.hops),
    wantsData: Math.max(known.wantsData, found.wantsData),
  };
  return (['role', 'depth', 'hops', 'wantsData'] as const).some((key) => best[key] !== known[key]) ? best : null;
}

export function setState(writer: Writer, id: number, state: Page['state'], reason: PageReason | null = null): void {
  writer.run('UPDATE pages SET state = ?, reason = ? WHERE id = ?', [state, reason, id]);
}
