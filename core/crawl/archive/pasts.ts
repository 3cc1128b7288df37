import type { HarvestSettings } from '../../model/harvest/settings.ts';
import type { Past } from '../../model/harvest/web-archive.ts';
import type { Reader } from '../../store/database.ts';
import { seededSites } from '../../store/harvest/seeds.ts';
import { firstSourceOf } from '../../store/harvest/trails.ts';
import { datedSeeds } from '../../store/pages/captures.ts';
import { findSite } from '../../store/pages/pages.ts';
import { siteOf } from '../../url/site.ts';

/**
 * Which sites are read from a web archive, and as of when. A site with a dated seed is; one with only other seeds is
 * not; any other is read as the site that led to it is.
 */
export class Pasts {
  readonly #database: Reader;
  readonly #webArchive: string;
  readonly #ofSeed = new Map<number, Past>();
  readonly #ofSite = new Map<number, Past | null>();

  constructor(database: Reader, { webArchive }: HarvestSettings) {
    this.#database = database;
    this.#webArchive = webArchive;
    this.reload();
  }

  /** To be called when a seed has been given a date. */
  reload(): void {
    const database = this.#database;
    this.#ofSeed.clear();
    this.#ofSite.clear();
    const dated = datedSeeds(database);
    if (dated.length === 0) return;
    for (const siteId of seededSites(database)) this.#ofSite.set(siteId, null);
    for (const { pageId, siteId, at, archive } of dated) {
      const past = { archive: archive ?? { prefix: this.#webArchive, takesTimestamp: true }, at };
      this.#ofSeed.set(pageId, past);
      this.#ofSite.set(siteId, past);
    }
  }

  /** Null for a page that is asked of its own site. */
  ofPage({ id, siteId }: { id: number; siteId: number }): Past | null {
    return this.#ofSeed.get(id) ?? this.#pastOfSite(siteId);
  }

  /** Where a page is asked for. An archive is one host, whatever sites it serves. */
  hostOf(page: { id: number; url: string; siteId: number }): [url: string, siteId: number] {
    const prefix = this.ofPage(page)?.archive.prefix;
    if (!prefix) return [page.url, page.siteId];
    const siteId = findSite(this.#database, siteOf(prefix));
    return [prefix, siteId ?? page.siteId];
  }

  #pastOfSite(siteId: number): Past | null {
    if (this.#ofSeed.size === 0) return null;
    const chain = new Set<number>();
    let id: number | undefined = siteId;
    for (; id !== undefined && !this.#ofSite.has(id) && !chain.has(id); id = firstSourceOf(this.#database, id)) {
      chain.add(id);
    }
    const past = (id !== undefined && this.#ofSite.get(id)) || null;
    for (const one of chain) this.#ofSite.set(one, past);
    return past;
  }
}
