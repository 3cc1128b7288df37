// Turns what the analyst gave into seeds with their own addresses, each with its web archive and time.

import type { HarvestSettings } from '../../model/harvest/settings.ts';
import type { Past, WebArchive } from '../../model/harvest/web-archive.ts';
import type { Writer } from '../../store/disk/committer.ts';
import { blankAddresses } from '../../store/erasure/blank-page.ts';
import { deleteHomeSite } from '../../store/harvest/home-sites.ts';
import { deleteLeads } from '../../store/harvest/leads.ts';
import { pagesRedirectingTo, unreadPagesOf } from '../../store/harvest/page-states.ts';
import { setSiteDue } from '../../store/harvest/refresh/checks.ts';
import { deleteSeeds, hasSeed, unreadSeedsOf } from '../../store/harvest/seeds.ts';
import { deleteTrails } from '../../store/harvest/trails.ts';
import { datedSeeds, dateSeed, hasDatedSeed, undateSeed } from '../../store/pages/captures.ts';
import { ensureKnown, ensureSite } from '../../store/pages/pages.ts';
import { requeueFetched, requeueUnarchived, requeueUnread, resetToLinked } from '../../store/tables/pages.ts';
import { looksLikeCapture, readCaptureAddress, timeOfTimestamp } from '../../url/capture.ts';
import { looseAddress } from '../../url/normalise.ts';
import { siteOf } from '../../url/site.ts';
import type { Planner } from '../plan/planner.ts';

/** Null reads the site as it is today. Undefined leaves it as it was asked for before. */
type When = { at: number; archive: WebArchive | null } | null | undefined;

const WHOLE_TIMESTAMP = 14;

/** What failed may now be there, and what was fetched may be otherwise. */
function askAgain(writer: Writer, siteId: number, isLive: boolean): void {
  requeueUnread(writer, siteId);
  setSiteDue(writer, siteId, isLive);
  // Today's site may be parked, so its answers are weighed as in a check for changes. A chosen date needs no weighing.
  if (!isLive) requeueFetched(writer, siteId);
}

/** Returns the sites that are now read from elsewhere. */
function addSeeds(writer: Writer, planner: Planner, seeds: [url: string, When][]): Set<number> {
  const changed = new Set<number>();
  const kept = seeds.filter(([url]) => !planner.scope.erased.has(url));
  for (const [url, when] of kept.filter(([, when]) => when !== undefined)) {
    const { id: pageId, siteId } = ensureKnown(writer, url);
    if (when ? dateSeed(writer, { pageId, ...when }) : undateSeed(writer, pageId)) changed.add(siteId);
    // The waits that an archive asks for are kept under its own site.
    if (when) ensureSite(writer, siteOf(when.archive?.prefix ?? planner.scope.settings.webArchive));
  }
  for (const siteId of changed) askAgain(writer, siteId, !hasDatedSeed(writer, siteId));
  for (const [url] of kept) planner.addSeed(writer, url);
  return changed;
}

/** A capture at an archive that is known needs no request to be recognised, unless its time is only roughly given. */
function knownCapture(url: string, archives: Map<string, WebArchive>, asOf: number): [string, When] | null {
  const capture = readCaptureAddress(url);
  const archive = capture && archives.get(looseAddress(capture.prefix));
  if (!archive) return null;
  const { timestamp, original } = capture;
  const isExact = timestamp.length === WHOLE_TIMESTAMP;
  const at = isExact || url.includes('*/') ? (timeOfTimestamp(timestamp) ?? asOf) : null;
  return at === null ? null : [original, { at, archive }];
}

function byPrefix(archives: WebArchive[]): Map<string, WebArchive> {
  return new Map(archives.map((archive) => [looseAddress(archive.prefix), archive]));
}

/** With a time `asOf`, from the archive in the settings. With null, as they are today. */
export function addGivenSeeds(
  writer: Writer,
  planner: Planner,
  urls: string[],
  asOf: number | null | undefined,
  now: number,
): void {
  if (urls.length === 0) return;
  const given = datedSeeds(writer).flatMap(({ archive }) => archive ?? []);
  const archives = byPrefix([...given, { prefix: planner.scope.settings.webArchive, takesTimestamp: true }]);
  const when = typeof asOf === 'number' ? { at: asOf, archive: null } : asOf;
  const seedOf = (url: string): [string, When] =>
    knownCapture(url, archives, asOf ?? now) ?? [url, looksLikeCapture(url) ? undefined : when];
  addSeeds(writer, planner, urls.map(seedOf));
}

/** Pages that were not archived may be, in a wider window or at another archive. */
export function followSettings(writer: Writer, before: HarvestSettings, now: HarvestSettings): void {
  const hasMoved = now.webArchive !== before.webArchive;
  if (hasMoved) ensureSite(writer, siteOf(now.webArchive));
  if (!hasMoved && now.captureWindowDays <= before.captureWindowDays) return;
  requeueUnarchived(writer);
}

/** The archive's own pages are no part of the project, and nor is the archive one of its sites. */
function forgetPages(writer: Writer, siteId: number, ids: number[]): void {
  deleteSeeds(writer, ids);
  const isGiven = hasSeed(writer, siteId);
  if (!isGiven) deleteHomeSite(writer, siteId);
  const all = isGiven ? ids : unreadPagesOf(writer, siteId);
  deleteTrails(writer, all);
  deleteLeads(writer, all);
  resetToLinked(writer, all);
  // A capture's address holds the page's, and would outlast an erasure of its owner.
  blankAddresses(writer, ids);
}

/**
 * A seed has answered as a capture, so its page takes its place. So do the pages of the other seeds at that archive.
 * Returns the sites that are now read from it.
 */
export function adoptCapture(
  writer: Writer,
  planner: Planner,
  seed: { id: number; siteId: number },
  found: Past & { original: string },
): Set<number> {
  const { original, archive, at } = found;
  const ids = pagesRedirectingTo(writer, seed);
  const seeds: [string, When][] = [[original, { at, archive }]];
  for (const [id, url] of unreadSeedsOf(writer, seed.siteId)) {
    const known = id !== seed.id && knownCapture(url, byPrefix([archive]), at);
    if (!known) continue;
    ids.push(id);
    seeds.push(known);
  }
  forgetPages(writer, seed.siteId, ids);
  return addSeeds(writer, planner, seeds);
}
