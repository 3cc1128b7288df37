import { Problem } from '../../model/problem.ts';
import type { Writer } from '../../store/disk/committer.ts';
import { pagesIn } from '../../store/harvest/page-sets.ts';
import { isReached, pageById } from '../../store/harvest/trails.ts';
import { markTaken } from '../../store/harvest/yields.ts';
import type { Planner } from '../plan/planner.ts';

/** Queues the skipped pages of these kinds, or of all if the settings say so. A kind that is taken stays so. */
export function takeSkipped(writer: Writer, planner: Planner, kindIds: number[]): void {
  const chosen = kindIds.flatMap((kindId) => {
    const pageIds = markTaken(writer, kindId);
    if (!pageIds) throw new Problem('bad-input', `No kind of address with the number ${kindId} has been skipped.`);
    return pageIds.map((id) => pageById(writer, id));
  });
  const pages = planner.scope.settings.takeAll ? pagesIn(writer, 'skippedAsNothingNew') : chosen;
  for (const page of pages.filter(isReached)) planner.judge(writer, page);
}
