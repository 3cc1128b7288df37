// What the search index needs to know of pages and posts, apart from their words.

import type { Reader } from '../database.ts';
import type { IdRange } from './claim-rows.ts';

/** An id alone could be another page's, in an index that is newer than the database beside it. The stamp changes with the encoding. */
const SIGNATURE = `versions.id || ' ' || page_id || ' ' || substr(digest, 1, 8) || coalesce(correction_stamp, '')`;
const SEARCHABLE = 'pages.version_id = versions.id AND segment_id NOT NULL AND NOT coalesce(noindex, 0)';

const RUN = `
  SELECT json_group_array(json_array(
    versions.id, ${SIGNATURE}, page_id, url, sites.name, language, format, copy_of, imported, owner_id NOT NULL,
    EXISTS (SELECT 1 FROM tie_claims WHERE version_id = versions.id)
      OR EXISTS (SELECT 1 FROM list_claims WHERE version_id = versions.id),
    EXISTS (SELECT 1 FROM account_claims WHERE version_id = versions.id AND NOT opted_out)))
  FROM versions CROSS JOIN pages ON pages.id = page_id CROSS JOIN sites ON sites.id = site_id
  WHERE versions.id > ? AND versions.id <= ? AND ${SEARCHABLE}`;

/** As a JSON array of arrays. */
export function searchablePagesIn(database: Reader, range: IdRange): string {
  return database.value<string>(RUN, range) ?? '[]';
}

export function allRedirects(database: Reader): [from: number, to: number][] {
  return database.rows(
    `SELECT id, redirect_id FROM pages WHERE site_id IN (SELECT id FROM sites) AND state = 'redirected'`,
  );
}

export function versionsWithoutCopy(database: Reader): number[] {
  return database.rows<[number]>('SELECT id FROM versions WHERE segment_id IS NULL').flat();
}

/** A version's posts change with its reading, and with its copy when somebody is cut out of it. */
const POST_STAMP = `${SIGNATURE} || ' ' || record_bytes || ' ' ||
  coalesce((SELECT claims_digest FROM observations WHERE version_id = versions.id), '')`;
const HAS_POSTS = `segment_id NOT NULL AND NOT coalesce(noindex, 0)
  AND EXISTS (SELECT 1 FROM post_claims WHERE version_id = versions.id)`;

export type PostStamp = [versionId: number, stamp: string];

/** Undefined if the version has no posts whose words are to be found. */
export function postStampOf(database: Reader, versionId: number): string | undefined {
  return database.value(`SELECT ${POST_STAMP} FROM versions WHERE id = ? AND ${HAS_POSTS}`, [versionId]);
}

export function postStampsIn(database: Reader, range: IdRange): PostStamp[] {
  return database.rows(`SELECT id, ${POST_STAMP} FROM versions WHERE id > ? AND id <= ? AND ${HAS_POSTS}`, range);
}

/** Each word once, without the host's. */
export function addressTermsOf(database: Reader, versionId: number): string[] {
  const sql = `SELECT DISTINCT word FROM versions CROSS JOIN terms USING (page_id)
    WHERE versions.id = ? AND NOT stopword AND part <> 'host'`;
  return database.rows<[string]>(sql, [versionId]).flat();
}

/** `terms` and `links` are JSON arrays. */
export function searchableVersion(database: Reader, versionId: number) {
  return database.get<{
    versionId: number;
    signature: string;
    pageId: number;
    title: string;
    terms: string;
    links: string;
  }>(
    `SELECT versions.id AS versionId, ${SIGNATURE} AS signature, page_id AS pageId, coalesce(title, '') AS title,
       (SELECT json_group_array(json_array(word, source, part, stopword)) FROM terms WHERE page_id = pages.id) AS terms,
       (SELECT json_group_array(json_array(target_id, text)) FROM worded_links
        WHERE version_id = ?1 AND NOT nofollow) AS links
     FROM versions JOIN pages ON pages.id = page_id WHERE versions.id = ?1 AND ${SEARCHABLE}`,
    [versionId],
  );
}

interface ResultDescription {
  url: string;
  title: string;
  seenAt: number;
  /** Why the page no longer counts, or null if it does. */
  withdrawn: 'gone' | 'moved' | 'superseded' | null;
}

const WHY_WITHDRAWN = `CASE WHEN withdrawn_at NOT NULL THEN iif(state = 'redirected', 'moved', 'gone')
  WHEN superseded THEN 'superseded' END`;

export function describeResult(database: Reader, versionId: number): ResultDescription {
  const sql = `SELECT url, coalesce(title, '') AS title, last_seen_at AS seenAt, ${WHY_WITHDRAWN} AS withdrawn
    FROM versions JOIN pages ON pages.id = page_id WHERE versions.id = ?`;
  return database.get<ResultDescription>(sql, [versionId]) ?? { url: '', title: '', seenAt: 0, withdrawn: null };
}
