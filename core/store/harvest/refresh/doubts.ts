import type { Reader } from '../../database.ts';
import type { Writer } from '../../disk/committer.ts';
import { stands } from '../../schema/format-4/checks.sql.ts';
import { setDue } from './checks.ts';

/** What the project holds of a page that is asked for again. */
export interface HeldPage {
  /** Its own current version or, if it only redirects, that of where it led. */
  versionId: number | null;
  /** The rest are of its own version; 1 or 0, and null without one. */
  stands: number | null;
  hasOwner: number | null;
  hasPeople: number | null;
  /** Its words were withheld, or it was itself a login form or the like: no measure for a new answer. */
  isBlank: number | null;
  /** The crawl has itself seen it, so it was once open to all. */
  wasCrawled: number;
}

const HAS_OWNER = 'owner_id NOT NULL';

const HAS_PEOPLE =
  'EXISTS (SELECT 1 FROM account_claims WHERE version_id = versions.id AND account_id IS NOT owner_id)';

const IS_BLANK = `(segment_id IS NULL AND title = '') OR (obstacle NOT NULL AND NOT (${HAS_OWNER} OR ${HAS_PEOPLE}))`;

const HELD = `
  coalesce(pages.version_id, (SELECT version_id FROM pages AS led WHERE led.id = pages.redirect_id)) AS versionId,
  versions.id AND ${stands('pages')} AS stands, ${HAS_OWNER} AS hasOwner, ${HAS_PEOPLE} AS hasPeople,
  ${IS_BLANK} AS isBlank,
  EXISTS (SELECT 1 FROM versions AS any WHERE any.page_id = pages.id AND NOT any.imported) AS wasCrawled`;

const WITH_VERSION = 'pages LEFT JOIN versions ON versions.id = pages.version_id';

export function heldPageOf(database: Reader, pageId: number): HeldPage {
  return database.get<HeldPage>(`SELECT ${HELD} FROM ${WITH_VERSION} WHERE pages.id = ?`, [pageId]) as HeldPage;
}

export interface DoubtRow extends HeldPage {
  pageId: number;
  siteId: number;
  isBelieved: number;
  /** JSON. */
  answer: string;
}

export function saveDoubt(writer: Writer, pageId: number, answer: object): void {
  writer.run('INSERT OR REPLACE INTO doubts (page_id, answer) VALUES (?, ?)', [pageId, JSON.stringify(answer)]);
  setDue(writer, pageId, false);
}

export function doubtRows(database: Reader): DoubtRow[] {
  return database.all(
    `SELECT pages.id AS pageId, site_id AS siteId, believed AS isBelieved, answer, ${HELD}
     FROM doubts CROSS JOIN ${WITH_VERSION} WHERE pages.id = doubts.page_id`,
  );
}

/** The page is asked for once more, to be stored. */
export function believe(writer: Writer, pageId: number): void {
  writer.run('UPDATE doubts SET believed = 1 WHERE page_id = ?', [pageId]);
  setDue(writer, pageId, true);
}

export function believedJson(database: Reader, pageId: number): string | undefined {
  return database.value('SELECT answer FROM doubts WHERE page_id = ? AND believed', [pageId]);
}

export function deleteDoubt(writer: Writer, pageId: number): void {
  writer.run('DELETE FROM doubts WHERE page_id = ?', [pageId]);
}

export function deleteDoubts(writer: Writer): void {
  writer.run('DELETE FROM doubts');
}

const SOUND = `
  SELECT ${HAS_OWNER}, ${HAS_PEOPLE}, gist, coalesce(title, '')
  FROM pages CROSS JOIN versions ON versions.id = pages.version_id LEFT JOIN checks ON checks.page_id = pages.id
  WHERE site_id = ? AND state = 'fetched' AND NOT imported AND pages.id NOT IN (SELECT page_id FROM doubts)
    AND (versions.id > ? OR (SELECT outcome FROM check_results WHERE page_id = pages.id) IN ('changed', 'unchanged'))`;

export function undoubtedRows(database: Reader, siteId: number, afterVersionId: number) {
  type Row = [hasOwner: 0 | 1, hasPeople: 0 | 1, gist: number | null, title: string];
  return database.rows<Row>(SOUND, [siteId, afterVersionId]);
}

const FROM_PAGE = `CROSS JOIN versions ON versions.id = mention.version_id CROSS JOIN pages ON pages.id = versions.page_id`;

const COLUMNS = `doubts.page_id, pages.id, pages.version_id = versions.id AND ${stands('pages')}`;

// Links have no index by target, so they are read once for all doubts.
const MENTIONS = `
  SELECT ${COLUMNS}, text FROM worded_links AS mention CROSS JOIN doubts ON doubts.page_id = mention.target_id ${FROM_PAGE}
  UNION
  SELECT ${COLUMNS}, coalesce((SELECT value FROM attribute_claims
      WHERE version_id = versions.id AND +account_id = own.owner_id AND name = 'name'), '')
  FROM doubts CROSS JOIN pages AS doubted ON doubted.id = doubts.page_id CROSS JOIN versions AS own ON own.id = doubted.version_id
    CROSS JOIN account_claims AS mention ON mention.account_id = own.owner_id ${FROM_PAGE}
  WHERE versions.owner_id IS NOT own.owner_id`;

export function mentionRows(database: Reader) {
  return database.rows<[doubtedId: number, pageId: number, stands: number, text: string]>(MENTIONS);
}
