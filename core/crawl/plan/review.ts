import { setImmediate as nextTurn } from 'node:timers/promises';
import { z } from 'zod';
import { PASSING_FAILURES, type PageReason } from '../../model/harvest.ts';
import type { Parameters, Reader } from '../../store/database.ts';
import type { Project } from '../../store/project.ts';
import { Setting } from '../../store/settings.ts';
import type { Planner } from './planner.ts';
import { isReached, pagesWhere, type ReachedPage } from './trail.ts';

const PAGES_A_TURN = 2_000;

/** The reached pages that meet a condition, a few at a time, with a turn between for whatever else the engine must do. */
export async function* batchesWhere(database: Reader, condition: string, parameters: Parameters, signal: AbortSignal) {
  const lastId = database.value<number>('SELECT max(id) FROM pages') ?? 0;
  for (let afterId = 0; afterId < lastId; afterId += PAGES_A_TURN) {
    const range = [afterId + 1, afterId + PAGES_A_TURN];
    const pages = pagesWhere(database, `id BETWEEN ? AND ? AND (${condition})`, [...range, ...parameters]);
    yield pages.filter(isReached) satisfies ReachedPage[];
    await nextTurn();
    signal.throwIfAborted();
  }
}

/** All that the last review depended on. */
const reviewedUnder = new Setting('reviewed-under', z.string().default(''));

const WORTH_ANOTHER_TRY: PageReason[] = [...PASSING_FAILURES, 'robots', 'private-address'];
const DEPEND_ON_SETTINGS: PageReason[] = ['out-of-scope', 'too-deep', 'list-cap', 'site-cap', 'removed'];

function termsOf(database: Reader, { scope }: Planner): string {
  const { scope: reach, hops, maxDepth, maxPagesPerSite, maxPeoplePerList, sitemaps } = scope.settings;
  const sites = database.rows(`SELECT (SELECT count(*) FROM home_sites), (SELECT removals FROM changes),
    (SELECT total(id) FROM decisions WHERE NOT undone AND decision ->> 'kind' = 'remove-site')`);
  return JSON.stringify([reach, hops, maxDepth, maxPagesPerSite, maxPeoplePerList, sitemaps, sites]);
}

/** Judges again the pages that new settings or sites bear on and, with `retry`, those that may fare better now. */
export async function review(project: Project, planner: Planner, retry: boolean, signal: AbortSignal): Promise<void> {
  const { database } = project;
  const terms = termsOf(database, planner);
  const hasChanged = terms !== reviewedUnder.read(database);
  if (hasChanged) {
    const newlyHome = 'trails.hops > 0 AND site_id IN home_sites';
    for await (const pages of batchesWhere(database, newlyHome, [], signal)) {
      project.write((writer) => {
        for (const page of pages) planner.bringHome(writer, page);
      });
    }
  }
  const reasons = [...(retry ? WORTH_ANOTHER_TRY : []), ...(hasChanged ? DEPEND_ON_SETTINGS : [])];
  const doubtful = `reason IN (SELECT value FROM json_each(?)) OR (? AND state = 'queued')`;
  for await (const pages of batchesWhere(database, doubtful, [JSON.stringify(reasons), Number(hasChanged)], signal)) {
    project.write((writer) => {
      for (const page of pages) planner.judge(writer, page);
    });
  }
  if (hasChanged) project.write((writer) => reviewedUnder.write(writer, terms));
}
