// What imports ask of the pages that a project has, and what they add beside versions.

import type { Reader } from '../database.ts';
import type { Writer } from '../disk/committer.ts';
import { erasedAddresses } from '../erasure/erased.ts';
import { redirectIfOnlyLinked } from '../tables/pages.ts';
import { ensurePage } from './pages.ts';

const VERSIONS_AT = 'pages JOIN versions ON page_id = pages.id WHERE url = ?1';

export function digestsAt(database: Reader, url: string): string[] {
  return database.rows<[string]>(`SELECT digest FROM ${VERSIONS_AT}`, [url]).flat();
}

/** The imported version with this body. Given a moment, only one that is known to have held then. */
export function importedCopy(database: Reader, url: string, digest: string, at: number | null): number | undefined {
  return database.value<number>(
    `SELECT versions.id FROM ${VERSIONS_AT} AND digest = ?2 AND imported AND segment_id NOT NULL
       AND (?3 IS NULL OR ?3 BETWEEN first_seen_at AND last_seen_at)`,
    [url, digest, at],
  );
}

/** The last version of a page that was captured no later than a moment. */
export function versionNearest(database: Reader, url: string, at: number): number | undefined {
  const sql = `SELECT versions.id FROM ${VERSIONS_AT} AND first_seen_at <= ?2 ORDER BY first_seen_at DESC LIMIT 1`;
  return database.value<number>(sql, [url, at]);
}

/** Only of an address that nothing else is known of. Returns the page's id if it was noted. */
export function noteRedirect(writer: Writer, url: string, target: string): number | undefined {
  const erased = erasedAddresses(writer);
  if (url === target || erased.has(url) || erased.has(target)) return undefined;
  const pageId = ensurePage(writer, url);
  return redirectIfOnlyLinked(writer, pageId, ensurePage(writer, target)) ? pageId : undefined;
}
