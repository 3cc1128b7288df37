import type { HarvestSettings } from '../model/harvest/settings.ts';
import { allowDeletedSites } from '../store/decisions/removed.ts';
import type { Writer } from '../store/disk/committer.ts';
import { markBareSeeds } from '../store/harvest/bare-seeds.ts';
import { addHomeSite } from '../store/harvest/home-sites.ts';
import { revisitOptedOut } from '../store/harvest/refresh/checks.ts';
import { findSite } from '../store/pages/pages.ts';
import { siteOf } from '../url/site.ts';
import { addGivenSeeds, followSettings } from './archive/dated-seeds.ts';
import { Planner } from './plan/planner.ts';
import { Scope } from './plan/scope.ts';
import { markDue, type RefreshPlan } from './refresh/mark-due.ts';
import { harvestSettings } from './settings.ts';
import { takeSkipped } from './waste/take.ts';

/** What the analyst asks of a crawl. Asking twice is harmless. */
export interface CrawlRequest {
  /** Normalised addresses. */
  seeds?: string[];
  /** Those of the seeds that were typed without a scheme. */
  bareSeeds?: string[];
  /** When the seeds are wanted as of, from a web archive. Null is today's sites; left out, they stay as they were given. */
  asOf?: number | null;
  /** Those left out stay as they are. */
  settings?: Partial<HarvestSettings>;
  /** Names of sites to crawl whole. */
  letIn?: string[];
  /** Ids of skipped kinds of address to fetch after all. */
  take?: number[];
  refresh?: RefreshPlan;
}

export function applyOrders(
  writer: Writer,
  { seeds = [], bareSeeds = [], letIn = [], take = [], refresh, ...request }: CrawlRequest,
  now: number,
): void {
  const before = harvestSettings.read(writer);
  const given = Object.entries(request.settings ?? {}).filter(([, value]) => value !== undefined);
  const settings: HarvestSettings = { ...before, ...Object.fromEntries(given) };
  harvestSettings.write(writer, settings);
  if (settings.includeOptedOut && !before.includeOptedOut) revisitOptedOut(writer);
  for (const siteId of letIn.flatMap((site) => findSite(writer, site) ?? [])) addHomeSite(writer, siteId);
  allowDeletedSites(writer, seeds.map(siteOf));
  const planner = new Planner(new Scope(writer, settings));
  followSettings(writer, before, settings);
  addGivenSeeds(writer, planner, seeds, request.asOf, now);
  markBareSeeds(writer, bareSeeds);
  takeSkipped(writer, planner, take);
  if (refresh) markDue(writer, refresh, now);
}
