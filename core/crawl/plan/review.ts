import { z } from 'zod';
import { PASSING_FAILURES, type PageReason } from '../../model/harvest/page-reasons.ts';
import type { Reader } from '../../store/database.ts';
import { sitesStamp } from '../../store/harvest/home-sites.ts';
import { batchesIn } from '../../store/harvest/page-sets.ts';
import type { Project } from '../../store/project.ts';
import { Setting } from '../../store/settings.ts';
import type { Planner } from './planner.ts';

/** All that the last review depended on. */
const reviewedUnder = new Setting('reviewed-under', z.string().default(''));

const WORTH_ANOTHER_TRY: PageReason[] = [...PASSING_FAILURES, 'robots', 'private-address'];
const DEPEND_ON_SETTINGS: PageReason[] = ['out-of-scope', 'too-deep', 'list-cap', 'site-cap', 'removed'];

function termsOf(database: Reader, { scope }: Planner): string {
  const { scope: reach, hops, maxDepth, maxPagesPerSite, maxPeoplePerList, sitemaps } = scope.settings;
  const sites = sitesStamp(database);
  return JSON.stringify([reach, hops, maxDepth, maxPagesPerSite, maxPeoplePerList, sitemaps, sites]);
}

/** Judges again the pages that new settings or sites bear on and, with `retry`, those that may fare better now. */
export async function review(project: Project, planner: Planner, retry: boolean, signal: AbortSignal): Promise<void> {
  const { database } = project;
  const terms = termsOf(database, planner);
  const hasChanged = terms !== reviewedUnder.read(database);
  if (hasChanged) {
    for await (const pages of batchesIn(database, 'newlyHome', [], signal)) {
      project.write((writer) => {
        for (const page of pages) planner.bringHome(writer, page);
      });
    }
  }
  const reasons = [...(retry ? WORTH_ANOTHER_TRY : []), ...(hasChanged ? DEPEND_ON_SETTINGS : [])];
  for await (const pages of batchesIn(database, 'withReasons', [JSON.stringify(reasons), Number(hasChanged)], signal)) {
    project.write((writer) => {
      for (const page of pages) planner.judge(writer, page);
    });
  }
  if (hasChanged) project.write((writer) => reviewedUnder.write(writer, terms));
}
