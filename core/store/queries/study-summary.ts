// How a project's pages were collected and corrected, for the account of its methods.

import type { Reader } from '../database.ts';

export function seedUrls(database: Reader): string[] {
  const sql = `SELECT url FROM seeds JOIN pages ON id = page_id WHERE reason IS NOT 'vetoed' ORDER BY id`;
  return database.rows<[string]>(sql).flat();
}

export function refusalsBySite(database: Reader): [site: string, pages: number][] {
  return database.rows(`SELECT name, sum(pages) FROM page_counts JOIN sites ON id = site_id
    WHERE reason IN ('robots', 'refused') AND pages > 0 GROUP BY name ORDER BY 2 DESC, 1`);
}

/** Of those in force. */
export function decisionCounts(database: Reader): [kind: string, count: number][] {
  return database.rows(`SELECT decision ->> 'kind', count(*) FROM decisions WHERE NOT undone GROUP BY 1 ORDER BY 1`);
}

/** When pages were first and last seen. Empty for a project that has read none. */
export function collectionSpan(database: Reader): number[] {
  return database.rows<number[]>('SELECT min(first_seen_at), max(last_seen_at) FROM versions HAVING count(*)').flat();
}

export function countImportedPages(database: Reader): number {
  return database.value<number>('SELECT count(DISTINCT page_id) FROM versions WHERE imported') ?? 0;
}

/** Tags and notes change neither people nor ties. */
export function countCorrections(database: Reader): number {
  const sql = `SELECT count(*) FROM decisions
    WHERE NOT undone AND decision ->> 'kind' NOT IN ('tag', 'untag', 'note', 'teach', 'forget', 'correct')`;
  return database.value<number>(sql) ?? 0;
}
