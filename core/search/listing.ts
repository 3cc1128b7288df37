// What the project's database says of the pages. The index holds only their words, so a removed site, a new version or a
// copy takes effect without touching it.

import { inRuns } from '../network/slices.ts';
import type { Reader } from '../store/database.ts';
import { removedPages } from '../store/decisions/removed.ts';
import type { IndexedPage } from './index/text-index.ts';

export type ListedPage = [
  versionId: number,
  signature: string,
  pageId: number,
  url: string,
  site: string,
  language: string | null,
  format: string,
  copyOf: number | null,
  imported: number,
  isProfile: number,
  isList: number,
  hasPeople: number,
];

export interface Listing {
  /** Runs of `ListedPage` as JSON, which crosses to another thread faster than arrays do. */
  runs: string[];
  redirects: [from: number, to: number][];
  removedPageIds: number[];
  /** Erasure takes a version's stored copy away, and an index that holds such a version has to go. */
  versionsWithoutCopy: number[];
  lastVersionId: number;
}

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

export function lastVersionIdOf(database: Reader): number {
  return database.value<number | null>('SELECT max(id) FROM versions') ?? 0;
}

export async function readListing(database: Reader): Promise<Listing> {
  const lastVersionId = lastVersionIdOf(database);
  const runs: string[] = [];
  await inRuns(0, lastVersionId, (range) => runs.push(database.value<string>(RUN, range) ?? '[]'));
  const redirects = `SELECT id, redirect_id FROM pages WHERE site_id IN (SELECT id FROM sites) AND state = 'redirected'`;
  return {
    runs,
    redirects: database.rows(redirects),
    removedPageIds: [...removedPages(database)],
    versionsWithoutCopy: database.rows<[number]>('SELECT id FROM versions WHERE segment_id IS NULL').flat(),
    lastVersionId,
  };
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

export async function readPostStamps(database: Reader): Promise<PostStamp[]> {
  const sql = `SELECT id, ${POST_STAMP} FROM versions WHERE id > ? AND id <= ? AND ${HAS_POSTS}`;
  const runs: PostStamp[][] = [];
  await inRuns(0, lastVersionIdOf(database), (range) => runs.push(database.rows<PostStamp>(sql, range)));
  return runs.flat();
}

/** Each word once, without the host's. */
export function addressTermsOf(database: Reader, versionId: number): string[] {
  const sql = `SELECT DISTINCT word FROM versions CROSS JOIN terms USING (page_id)
    WHERE versions.id = ? AND NOT stopword AND part <> 'host'`;
  return database.rows<[string]>(sql, [versionId]).flat();
}

/** All that the index needs of a version but its text. Undefined if it is not to be found. */
export function describeVersion(database: Reader, versionId: number): Omit<IndexedPage, 'text'> | undefined {
  const row = database.get<Omit<IndexedPage, 'text' | 'terms'> & { terms: string }>(
    `SELECT versions.id AS versionId, ${SIGNATURE} AS signature, page_id AS pageId, coalesce(title, '') AS title,
       (SELECT json_group_array(json_array(word, source, part, stopword)) FROM terms WHERE page_id = pages.id) AS terms,
       (SELECT json_group_array(json_array(target_id, text)) FROM worded_links
        WHERE version_id = ?1 AND NOT nofollow) AS links
     FROM versions JOIN pages ON pages.id = page_id WHERE versions.id = ?1 AND ${SEARCHABLE}`,
    [versionId],
  );
  return row && { ...row, terms: JSON.parse(row.terms) };
}
