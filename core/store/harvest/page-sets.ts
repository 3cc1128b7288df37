// The sets of pages that a crawl goes through, each with its trail.

import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Parameters, Reader } from '../database.ts';
import { lastPageId } from '../pages/pages.ts';
import { isReached, type Page, pagesWhere, type ReachedPage } from './trails.ts';

const CONDITIONS = {
  fetched: `state = 'fetched'`,
  queuedOrDue: `state = 'queued' OR (SELECT due FROM checks WHERE checks.page_id = id)`,
  askedOrWaiting: `state <> 'skipped' OR reason = 'nothing-new'`,
  skippedAsNothingNew: `reason = 'nothing-new'`,
  newlyHome: 'trails.hops > 0 AND site_id IN home_sites',
  /** A seed stays so until its site has served it. */
  onlyImported: `id IN (SELECT page_id FROM versions GROUP BY page_id HAVING min(imported)) AND state = 'fetched'
    AND (id IN seeds OR id NOT IN (SELECT page_id FROM checks))`,
  /** Takes the sites' ids as JSON. */
  queuedOnSites: `state = 'queued' AND site_id IN (SELECT value FROM json_each(?))`,
  /** Takes the reasons as JSON, and 1 to include every queued page. */
  withReasons: `reason IN (SELECT value FROM json_each(?)) OR (? AND state = 'queued')`,
  /** Takes a version's id. */
  ofCrawledCopy: 'id = (SELECT page_id FROM versions WHERE id = ? AND NOT imported AND segment_id IS NOT NULL)',
};

type PageSet = keyof typeof CONDITIONS;

export function pagesIn(database: Reader, set: PageSet, parameters?: Parameters): Page[] {
  return pagesWhere(database, CONDITIONS[set], parameters);
}

const PAGES_A_TURN = 2_000;

/** The reached pages of a set, a few at a time, with a turn between for whatever else the engine must do. */
export async function* batchesIn(database: Reader, set: PageSet, parameters: Parameters, signal: AbortSignal) {
  const lastId = lastPageId(database);
  for (let afterId = 0; afterId < lastId; afterId += PAGES_A_TURN) {
    const range = [afterId + 1, afterId + PAGES_A_TURN];
    const pages = pagesWhere(database, `id BETWEEN ? AND ? AND (${CONDITIONS[set]})`, [...range, ...parameters]);
    yield pages.filter(isReached) satisfies ReachedPage[];
    await nextTurn();
    signal.throwIfAborted();
  }
}
