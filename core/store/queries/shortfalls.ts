// The pages of a site that were not read, or not read well.

import type { PageReason } from '../../model/harvest/page-reasons.ts';
import type { Shortfall } from '../../model/harvest/shortfall.ts';
import type { Obstacle } from '../../model/pages/findings.ts';
import type { Reader } from '../database.ts';
import { NAMES_NO_DATA } from '../tables/pages.ts';

export interface SiteFacts {
  database: Reader;
  id: number;
  /** Fetched. */
  pages: number;
  hasPeople: boolean;
}

export type Finding = Omit<Shortfall, 'cause'> | undefined;

/** Of a page that was reached as somebody's profile, list or talk, or that the analyst named. */
const MATTERS = `pages.id IN (SELECT page_id FROM trails WHERE page_id = pages.id AND (depth = 0 OR role NOT IN ('link', 'sitemap')))`;

export function withReason({ database, id }: SiteFacts, reasons: readonly PageReason[], mustMatter = false): Finding {
  return database.get(
    `SELECT count(*) AS pages, url, reason, min(id) FROM pages
     WHERE site_id = ? AND state IN ('skipped', 'failed') AND reason IN (SELECT value FROM json_each(?))
       AND ${mustMatter ? MATTERS : 'true'}
     GROUP BY reason ORDER BY 1 DESC`,
    [id, JSON.stringify(reasons)],
  );
}

export function inState({ database, id }: SiteFacts, state: 'queued' | 'fetched'): Finding {
  const sql =
    'SELECT count(*) AS pages, url, reason, min(id) FROM pages WHERE site_id = ? AND state = ? GROUP BY state';
  return database.get(sql, [id, state]);
}

/** Any site has one login page, so an obstacle counts on a page that matters, or on most pages. Any garbled page may hide people. */
export function withObstacle({ database, id, pages }: SiteFacts, obstacle: Obstacle): Finding {
  return database.get(
    `SELECT count(*) AS pages, url, reason, max(obstacle = 'encoding' OR ${MATTERS}) AS matters
     FROM versions INDEXED BY obstructed_versions CROSS JOIN pages ON pages.id = page_id AND version_id = versions.id
     WHERE obstacle = ? AND site_id = ? AND state = 'fetched' AND (obstacle <> 'needs-javascript' OR ${NAMES_NO_DATA})
     HAVING matters OR 2 * count(*) >= max(1, ?)`,
    [obstacle, id, pages],
  );
}

/** A forum marks a link or two on every post. Profiles and lists are met early. */
const MAX_LINKS = 5_000;

const MAX_WORDINGS = 200;

export type Unfollowed = Omit<Shortfall, 'cause'> & { text: string };

const BY_WORDING = `
  WITH unfollowed AS (SELECT id, url, reason FROM pages WHERE site_id = ? AND state = 'skipped' AND reason = 'nofollow' LIMIT ${MAX_LINKS})
  SELECT count(*) AS pages, url, reason, trim(text, '0123456789()[],. ') AS text, min(id)
  FROM unfollowed JOIN shared_link_texts ON target_id = id GROUP BY 4 ORDER BY 1 DESC LIMIT ${MAX_WORDINGS}`;

const FETCHED = `FROM pages WHERE site_id = ? AND state = 'fetched'`;

const HAS_LISTED_TIES = `SELECT 1 ${FETCHED} AND EXISTS (SELECT 1 FROM tie_claims WHERE version_id = pages.version_id)`;

const HAS_DIRECTORY = `SELECT 1 ${FETCHED} AND EXISTS (SELECT 1 FROM trails WHERE page_id = id AND role = 'contacts')`;

export function unfollowedByWording(database: Reader, siteId: number): Unfollowed[] {
  return database.all(BY_WORDING, [siteId]);
}

export function hasListedTies(database: Reader, siteId: number): boolean {
  return database.value(HAS_LISTED_TIES, [siteId]) === 1;
}

export function hasDirectory(database: Reader, siteId: number): boolean {
  return database.value(HAS_DIRECTORY, [siteId]) === 1;
}
