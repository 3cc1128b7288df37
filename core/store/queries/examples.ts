import type { Reader } from '../database.ts';

const MAX_EXAMPLES = 4;
/** Only the newest ties are looked at, so that a project of any size answers at once. */
const TIES_LOOKED_AT = 5_000;

export interface ExamplePage {
  versionId: number;
  url: string;
  title: string;
}

/** Pages that are worth a first look: of each site the one with the most ties, mined ones first. */
export function examplesIn(database: Reader): ExamplePage[] {
  return database.all<ExamplePage>(
    `SELECT versionId, url, title FROM (
       SELECT versions.id AS versionId, url, title, max(ties) AS ties, isMined
       FROM (SELECT version_id AS counted, count(*) AS ties, max(method = 'depta') AS isMined
             FROM (SELECT version_id, method FROM tie_claims ORDER BY version_id DESC LIMIT ?) GROUP BY version_id)
       JOIN versions ON versions.id = counted JOIN pages ON pages.id = page_id
       WHERE format = 'html' AND segment_id IS NOT NULL GROUP BY site_id)
     ORDER BY isMined DESC, ties DESC LIMIT ?`,
    [TIES_LOOKED_AT, MAX_EXAMPLES],
  );
}
