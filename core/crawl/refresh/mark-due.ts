import type { ScheduleName } from '../../model/harvest-settings.ts';
import type { Writer } from '../../store/committer.ts';
import { type Checks, mostUrgent } from './schedules.ts';

export interface RefreshPlan {
  schedule: ScheduleName;
  /** How many to visit again. Null is all, and then the schedule has nothing to choose. */
  pages: number | null;
}

export function markDue(writer: Writer, { schedule, pages }: RefreshPlan, now: number): void {
  const crawled = writer.all<Checks & { id: number }>(
    `SELECT pages.id, first_at AS firstAt, last_at AS lastAt, revisits, changes
     FROM checks JOIN pages ON pages.id = checks.page_id JOIN versions ON versions.id = version_id
     WHERE state = 'fetched' AND NOT imported AND pages.id NOT IN cut_off_pages`,
  );
  const ids = mostUrgent(crawled, schedule, now, pages ?? Infinity).map(({ id }) => id);
  writer.run('UPDATE checks SET due = 1 WHERE page_id IN (SELECT value FROM json_each(?))', [JSON.stringify(ids)]);
  if (pages !== null) return;
  // A sitemap may name new pages, a redirect may have moved, and what was gone may be back.
  writer.run(`UPDATE pages SET state = 'queued', reason = NULL, redirect_id = NULL
    WHERE state IN ('sitemap', 'redirected', 'failed') AND id IN (SELECT page_id FROM trails)`);
}
