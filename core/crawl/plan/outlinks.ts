// A page's outlinks, read from what is stored, each with the trail that it would give its target.

import type { Reader } from '../../store/database.ts';
import type { Writer } from '../../store/disk/committer.ts';
import { leadsOf, linksDeeperThan } from '../../store/harvest/leads.ts';
import { redirectOf } from '../../store/harvest/page-states.ts';
import { type Page, pageById, type ReachedPage, type Trail, UNRELATED } from '../../store/harvest/trails.ts';
import { setState } from '../../store/tables/pages.ts';

type Outlink = [Page, Trail];

export function isWebFinger(url: string): boolean {
  return url.includes('/.well-known/webfinger?');
}

function stepFrom({ id, url, trail }: ReachedPage) {
  // A handle stands for its actor.
  return { parentId: id, depth: trail.depth + Number(!isWebFinger(url)), redirects: 0 };
}

export function outlinksByLeads(database: Reader, page: ReachedPage, onlyTo?: number): Outlink[] {
  const { id, trail } = page;
  return leadsOf(database, id, onlyTo).map(([target, { role, hops: cost, listed: listedHere, wantsData }]) => {
    const hops = role === 'link' ? UNRELATED : Math.min(UNRELATED, Math.max(1, trail.hops + cost));
    const listed = listedHere === null ? 0 : trail.listed + listedHere;
    return [target, { ...stepFrom(page), role, hops, listed, wantsData }];
  });
}

/** Leads come first, and links are read only once those have been taken. A `nofollow` link is marked, and left out. */
export function* outlinksOf(writer: Writer, page: ReachedPage): Generator<Outlink> {
  const { id, trail } = page;
  if (page.state === 'redirected') {
    const target = pageById(writer, redirectOf(writer, id)?.id ?? id);
    const hops = trail.role === 'link' ? UNRELATED : Math.max(1, trail.hops);
    yield [target, { ...trail, hops, redirects: trail.redirects + 1 }];
    return;
  }
  yield* outlinksByLeads(writer, page);
  const byLink: Trail = { ...stepFrom(page), role: 'link', hops: UNRELATED, listed: 0, wantsData: 0 };
  for (const [target, nofollow] of linksDeeperThan(writer, id, byLink.depth)) {
    if (!nofollow) yield [target, byLink];
    else if (target.state === 'linked') setState(writer, target.id, 'skipped', 'nofollow');
  }
}
