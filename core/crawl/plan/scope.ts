import type { SkipReason } from '../../model/harvest/page-reasons.ts';
import type { HarvestSettings } from '../../model/harvest/settings.ts';
import type { Reader } from '../../store/database.ts';
import { deletedSites, removedPages, removedSites } from '../../store/decisions/removed.ts';
import type { Writer } from '../../store/disk/committer.ts';
import { type Erased, erasedAddresses } from '../../store/erasure/erased.ts';
import { addHomeSite, homeSiteIds } from '../../store/harvest/home-sites.ts';
import type { ReachedPage } from '../../store/harvest/trails.ts';
import { findSite } from '../../store/pages/pages.ts';
import { isFileAddress } from '../../url/file-address.ts';
import { siteOf } from '../../url/site.ts';
import { looksEndless } from '../waste/endless.ts';

/** Says which pages a crawl may fetch, as far as that can be told without a request. */
export class Scope {
  readonly settings: HarvestSettings;
  readonly erased: Erased;
  readonly #homeSites: Set<number>;
  readonly #removedSites: Set<number>;
  readonly #deletedSites: ReturnType<typeof deletedSites>;
  readonly #removedPages: Set<number>;

  constructor(database: Reader, settings: HarvestSettings) {
    this.settings = settings;
    this.erased = erasedAddresses(database);
    this.#homeSites = homeSiteIds(database);
    this.#deletedSites = deletedSites(database);
    this.#removedSites = new Set([...removedSites(database)].flatMap((name) => findSite(database, name) ?? []));
    this.#removedPages = removedPages(database);
  }

  isHome(siteId: number): boolean {
    return this.#homeSites.has(siteId);
  }

  makeHome(writer: Writer, siteId: number): void {
    addHomeSite(writer, siteId);
    this.#homeSites.add(siteId);
  }

  /** A sitemap names pages at every depth, so it would empty a limit on depth of its meaning. */
  get readsSitemaps(): boolean {
    return this.settings.sitemaps && this.settings.maxDepth === null;
  }

  /** Why a page is left alone, or null if it may be fetched. */
  objectionTo({ id, url, siteId, trail }: ReachedPage): SkipReason | null {
    const { scope, hops, maxDepth, maxPeoplePerList } = this.settings;
    if (this.#removedSites.has(siteId) || this.#removedPages.has(id)) return 'removed';
    if (this.#deletedSites?.has(siteOf(url))) return 'removed';
    if (this.erased.has(url)) return 'vetoed';
    if (trail.role === 'sitemap') return this.readsSitemaps ? null : 'out-of-scope';
    if (!this.isHome(siteId) && scope !== 'all' && (scope === 'sites' || trail.hops > hops)) return 'out-of-scope';
    if (maxDepth !== null && trail.depth > maxDepth) return 'too-deep';
    if (trail.listed >= maxPeoplePerList) return 'list-cap';
    if (trail.depth === 0) return null;
    // A user name can end like a file's: /people/anna.js.
    if (trail.role === 'link' && isFileAddress(url)) return 'not-a-document';
    return looksEndless(url, trail.role) ? 'trap' : null;
  }
}
