import type { PageReason, SkipReason } from '../../model/harvest/page-reasons.ts';
import type { Reader } from '../../store/database.ts';
import type { Writer } from '../../store/disk/committer.ts';
import { insertSeed } from '../../store/harvest/seeds.ts';
import { isReached, type Page, pageById, type ReachedPage, saveTrail, type Trail } from '../../store/harvest/trails.ts';
import { currentFormatOf } from '../../store/pages/current-version.ts';
import { ensurePage } from '../../store/pages/pages.ts';
import { setState } from '../../store/tables/pages.ts';
import { isWebFinger, outlinksByLeads, outlinksOf } from './outlinks.ts';
import type { Scope } from './scope.ts';

/** Reasons that a better trail can overturn. */
const DEPEND_ON_TRAIL = new Set<PageReason | null>([
  'out-of-scope',
  'too-deep',
  'nofollow',
  'not-a-document',
  'trap',
  'nothing-new',
]);

/** The best of two ways to a page, so that the order in which they are found does not matter. Null if `known` is it. */
function improvedTrail(known: Trail, found: Trail): Trail | null {
  const best = {
    ...(known.role === 'link' && found.role !== 'link' ? found : known),
    depth: Math.min(known.depth, found.depth),
    hops: Math.min(known.hops, found.hops),
    wantsData: Math.max(known.wantsData, found.wantsData),
  };
  return (['role', 'depth', 'hops', 'wantsData'] as const).some((key) => best[key] !== known[key]) ? best : null;
}

/** Asked for HTML, an actor's address sends on to a shell that points back at it, is that shell itself, or refuses. */
function mayHideData(database: Reader, { id, state }: Page): boolean {
  return (
    state === 'redirected' || state === 'failed' || (state === 'fetched' && currentFormatOf(database, id) === 'html')
  );
}

/** What a running crawl adds to planning. */
export interface PlannerHooks {
  /** Asked of each page that the scope admits. */
  objectionTo(writer: Writer, page: ReachedPage): SkipReason | null;
  /** Also hears of a queued page whose trail has improved. */
  onQueued(page: ReachedPage): void;
  /** Hears of a queued page that is skipped after all. */
  onWithdrawn(pageId: number): void;
}

/** Decides, for every address that is met, whether it is queued or why it is skipped. */
export class Planner {
  readonly scope: Scope;
  readonly #hooks: Partial<PlannerHooks>;

  constructor(scope: Scope, hooks: Partial<PlannerHooks> = {}) {
    this.scope = scope;
    this.#hooks = hooks;
  }

  addSeed(writer: Writer, url: string): void {
    if (this.scope.erased.has(url)) return;
    const page = pageById(writer, ensurePage(writer, url));
    insertSeed(writer, page.id);
    const wantsData = Number(isWebFinger(url));
    const trail = { parentId: null, role: 'link', depth: 0, hops: 0, redirects: 0, listed: 0, wantsData } as const;
    this.#spread(writer, this.#offer(writer, page, trail));
  }

  /** A page that was fetched as somebody's profile becomes a page of a home site. */
  bringHome(writer: Writer, page: ReachedPage): void {
    this.#spread(writer, this.#offer(writer, page, { ...page.trail, hops: 0 }));
  }

  /** Offers everything that a stored page leads to. */
  goOnFrom(writer: Writer, page: ReachedPage): void {
    this.#spread(writer, [page]);
  }

  /** Offers the target of one stored lead. */
  follow(writer: Writer, page: ReachedPage, targetId: number): void {
    for (const outlink of outlinksByLeads(writer, page, targetId))
      this.#spread(writer, this.#offer(writer, ...outlink));
  }

  /** Queues or skips a page that has not been fetched. */
  judge(writer: Writer, page: ReachedPage): void {
    const reason = this.scope.objectionTo(page) ?? this.#hooks.objectionTo?.(writer, page) ?? null;
    const state = reason ? 'skipped' : 'queued';
    if (state !== page.state || reason !== page.reason) setState(writer, page.id, state, reason);
    if (!reason) this.#hooks.onQueued?.({ ...page, state, reason });
    else if (page.state === 'queued') this.#hooks.onWithdrawn?.(page.id);
  }

  #spread(writer: Writer, pages: ReachedPage[]): void {
    for (const page of pages) {
      for (const [target, trail] of outlinksOf(writer, page)) pages.push(...this.#offer(writer, target, trail));
    }
  }

  /** Returns the page if it has been fetched, and what it leads to must be offered again. */
  #offer(writer: Writer, target: Page, found: Trail): ReachedPage[] {
    // Depth 0 is a seed, or where a seed has moved to.
    if (found.depth === 0 && !this.scope.isHome(target.siteId)) this.scope.makeHome(writer, target.siteId);
    const offered = this.scope.isHome(target.siteId) ? { ...found, hops: 0 } : found;
    const trail = isReached(target) ? improvedTrail(target.trail, offered) : offered;
    if (!trail || target.reason === 'vetoed') return [];
    saveTrail(writer, target.id, trail);
    const page = { ...target, trail };
    const known = target.trail;
    const deservesData = trail.wantsData > (known?.wantsData ?? 1) && mayHideData(writer, page);
    if (deservesData || page.state === 'linked' || page.state === 'queued' || DEPEND_ON_TRAIL.has(page.reason)) {
      this.judge(writer, page);
      return [];
    }
    const isNearer = !known || trail.hops < known.hops || (this.#limitsDepth(trail) && trail.depth < known.depth);
    return (isNearer || page.state === 'redirected') && !page.reason ? [page] : [];
  }

  /** Passing every shorter way on would cost more than the crawl, and decides nothing without a limit. */
  #limitsDepth({ depth }: Trail): boolean {
    return depth === 0 || this.scope.settings.maxDepth !== null;
  }
}
