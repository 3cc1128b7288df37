import type { ScheduleName } from '../../model/harvest/settings.ts';
import type { Writer } from '../../store/disk/committer.ts';
import { pagesIn } from '../../store/harvest/page-sets.ts';
import { beginCheck } from '../../store/harvest/refresh/check-results.ts';
import { checkablePages, checkHistories, makeDue } from '../../store/harvest/refresh/checks.ts';
import { isReached, type ReachedPage } from '../../store/harvest/trails.ts';
import { requeueSitemapsAndFailures } from '../../store/tables/pages.ts';
import type { Scope } from '../plan/scope.ts';
import { mostUrgent } from './schedules.ts';

export interface RefreshPlan {
  schedule: ScheduleName;
  /** How many to visit again. Null is all, and then the schedule has nothing to choose. */
  pages: number | null;
}

function chosenPages(writer: Writer, schedule: ScheduleName, count: number, now: number): number[] {
  const pages = checkHistories(writer);
  return mostUrgent(pages, schedule, now, count).map(({ id }) => id);
}

/** Begins a check for changes. Its pages stay as they are until their site has shown otherwise. */
export function markDue(writer: Writer, { schedule, pages }: RefreshPlan, now: number): void {
  if (pages === null) {
    // A redirect may have moved, what was gone may be back, and a sitemap may name new pages.
    makeDue(writer, checkablePages(writer), now);
    requeueSitemapsAndFailures(writer);
  } else makeDue(writer, chosenPages(writer, schedule, pages, now), now);
  beginCheck(writer, now);
}

/** Makes due the imported pages that the crawl has reached and never fetched, less `asked`, and returns them. */
export function markImportsDue(writer: Writer, scope: Scope, asked: ReadonlySet<number>, now: number): ReachedPage[] {
  const pages = pagesIn(writer, 'onlyImported')
    .filter(isReached)
    .filter((page) => !asked.has(page.id) && !scope.objectionTo(page));
  const ids = pages.map(({ id }) => id);
  if (ids.length > 0) makeDue(writer, ids, now);
  return pages;
}
