// Each version bears a stamp of the corrections that it was read under. One whose stamp is not today's is stale, so
// work that a kill or an undo has left needs no list of its own.

import { createHash } from 'node:crypto';
import { appliesTo } from '../../extract/social/lists/corrections.ts';
import type { Lesson } from '../../model/decisions/lesson.ts';
import type { Encoding } from '../../model/pages/encoding.ts';
import type { Reader } from '../database.ts';
import { lessonsInForce } from './lessons.ts';
import { siteEncodings } from './site-encodings.ts';

interface SiteTemplate {
  site: string;
  template: string;
}

/** Null when none of them speaks of the page, and its site has no chosen encoding. */
export function stampOf(corrections: readonly Lesson[], page: SiteTemplate, encoding?: Encoding): string | null {
  const applied = [...corrections.filter((correction) => appliesTo(correction, page)), ...(encoding ? [encoding] : [])];
  return applied.length > 0 ? createHash('sha256').update(JSON.stringify(applied)).digest('hex').slice(0, 16) : null;
}

/** The versions past an id that were read under other corrections than those in force. */
export function staleVersions(database: Reader, afterId: number): number[] {
  const corrections = lessonsInForce(database);
  const encodings = siteEncodings(database);
  const sites = [...corrections.map(({ site }) => site), ...encodings.keys()];
  const isAnyStamped = database.value('SELECT 1 FROM versions WHERE correction_stamp IS NOT NULL LIMIT 1');
  if (sites.length === 0 && !isAnyStamped) return [];
  return database
    .rows<[number, string, string, string | null]>(
      `SELECT versions.id, name, template, correction_stamp
       FROM versions CROSS JOIN pages ON pages.id = page_id CROSS JOIN sites ON sites.id = site_id
       WHERE versions.id > ? AND segment_id IS NOT NULL
         AND (correction_stamp IS NOT NULL OR name IN (SELECT value FROM json_each(?)))`,
      [afterId, JSON.stringify(sites)],
    )
    .filter(([, site, template, stamp]) => stamp !== stampOf(corrections, { site, template }, encodings.get(site)))
    .map(([id]) => id);
}

/** How many pages of its kind a correction cannot change, since they have no stored copy to read again. */
export function beyondReachOf(database: Reader, correction: Lesson): number {
  const rows = database.rows<[string]>(
    `SELECT template FROM sites JOIN pages ON site_id = sites.id JOIN versions ON versions.id = version_id
     WHERE name = ? AND state = 'fetched' AND segment_id IS NULL AND template <> ''`,
    [correction.site],
  );
  return rows.filter(([template]) => appliesTo(correction, { site: correction.site, template })).length;
}

/** How many stored pages a correction speaks of. */
export function reachOf(database: Reader, correction: Lesson): number {
  const rows = database.rows<[number, string]>(
    `SELECT page_id, template FROM sites JOIN pages ON site_id = sites.id JOIN versions ON page_id = pages.id
     WHERE name = ? AND segment_id IS NOT NULL`,
    [correction.site],
  );
  const reached = rows.filter(([, template]) => appliesTo(correction, { site: correction.site, template }));
  return new Set(reached.map(([pageId]) => pageId)).size;
}

/** The newest stored copy of each page that any of one site's lessons speaks of. */
export function versionsReachedBy(database: Reader, lessons: readonly Lesson[]): { versionId: number; url: string }[] {
  const site = lessons[0]?.site ?? '';
  return database
    .all<{ versionId: number; url: string; template: string }>(
      `SELECT versions.id AS versionId, url, template FROM sites JOIN pages ON site_id = sites.id
       JOIN versions ON versions.id = version_id WHERE name = ? AND segment_id IS NOT NULL ORDER BY url`,
      [site],
    )
    .filter(({ template }) => lessons.some((lesson) => appliesTo(lesson, { site, template })));
}
