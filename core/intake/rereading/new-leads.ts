import { saveLeads } from '../../crawl/plan/leads.ts';
import { Planner } from '../../crawl/plan/planner.ts';
import { Scope } from '../../crawl/plan/scope.ts';
import { harvestSettings } from '../../crawl/settings.ts';
import type { ListOf } from '../../model/pages/claims.ts';
import type { Findings } from '../../model/pages/findings.ts';
import type { Reader } from '../../store/database.ts';
import type { Writer } from '../../store/disk/committer.ts';
import { pagesIn } from '../../store/harvest/page-sets.ts';
import { isReached } from '../../store/harvest/trails.ts';

/** A crawled page that is read again may show people whom the crawl passed over. This harvest or the next visits them. */
export function leadFollower(database: Reader, runningPlanner: () => Planner | null) {
  let idlePlanner: Planner | undefined;
  const plannerNow = () => {
    const running = runningPlanner();
    if (running) return running;
    idlePlanner ??= new Planner(new Scope(database, harvestSettings.read(database)));
    return idlePlanner;
  };
  return (writer: Writer, versionId: number, findings: Findings, list: ListOf | undefined): void => {
    const [page] = pagesIn(writer, 'ofCrawledCopy', [versionId]);
    if (!page || !isReached(page)) return;
    saveLeads(writer, page.id, findings, list);
    plannerNow().goOnFrom(writer, page);
  };
}
