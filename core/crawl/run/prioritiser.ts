import { kindAt } from '../../extract/site/learned-site.ts';
import { AddressReader } from '../../extract/social/addresses/address.ts';
import type { Findings } from '../../model/pages/findings.ts';
import type { SiteModel } from '../../model/pages/site.ts';
import type { Reader } from '../../store/database.ts';
import { readPageOf } from '../../store/harvest/leads.ts';
import { batchesIn, pagesIn } from '../../store/harvest/page-sets.ts';
import { redirectOf } from '../../store/harvest/page-states.ts';
import { isReached, pageById, type ReachedPage } from '../../store/harvest/trails.ts';
import { siteModelOf } from '../../store/pages/site-models.ts';
import { siteOf } from '../../url/site.ts';
import type { Pasts } from '../archive/pasts.ts';
import { type LearnedRole, type ReadPage, type Strategy, WANTED } from '../strategies/strategy.ts';
import type { KindStanding } from '../waste/kind.ts';
import type { Frontier } from './frontier.ts';

type KindStandingOf = (pageId: number) => KindStanding | null;

/** Puts pages into the frontier where a strategy wants them. */
export class Prioritiser {
  readonly #database: Reader;
  readonly #frontier: Frontier;
  readonly #strategy: Strategy;
  readonly #standingOf: KindStandingOf;
  readonly #pasts: Pasts;
  /** By site id. */
  readonly #models = new Map<number, SiteModel | undefined>();

  constructor(database: Reader, frontier: Frontier, strategy: Strategy, standingOf: KindStandingOf, pasts: Pasts) {
    this.#pasts = pasts;
    this.#database = database;
    this.#frontier = frontier;
    this.#strategy = strategy;
    this.#standingOf = standingOf;
  }

  /** Takes up what earlier runs read and left. */
  async load(signal: AbortSignal): Promise<void> {
    for await (const pages of batchesIn(this.#database, 'queuedOrDue', [], signal)) {
      for (const page of pages) this.add(page);
    }
    if (!this.#strategy.learn) return;
    for await (const pages of batchesIn(this.#database, 'fetched', [], signal)) {
      for (const { id } of pages) this.learnFrom(id);
    }
  }

  add(page: ReachedPage): void {
    const { id, trail } = page;
    const roleOf = () => this.#roleOf(page);
    this.#frontier.add({
      pageId: id,
      host: this.#frontier.hostOf(...this.#pasts.hostOf(page)),
      priority: trail.depth === 0 ? 2 * WANTED - id : this.#strategy.priorityOf(page, roleOf),
      isCollection: trail.role === 'contacts' && trail.wantsData === 1,
    });
  }

  learnFrom(id: number, findings?: Findings): void {
    if (!this.#strategy.learn) return;
    const read = readPageOf(this.#database, id);
    if (!read) return;
    const { title, ...rest } = read;
    const page: ReadPage = { id, ...rest, text: `${title} ${findings?.text ?? ''}` };
    this.#reorder(this.#strategy.learn(page));
  }

  missed(id: number): void {
    if (!this.#strategy.miss) return;
    this.#reorder(this.#strategy.miss(id, redirectOf(this.#database, id)?.id));
  }

  /** A site's waiting pages take the places that its new model gives them. */
  learnedSite(siteId: number): void {
    this.#models.delete(siteId);
    const waiting = pagesIn(this.#database, 'queuedOnSites', [JSON.stringify([siteId])]);
    for (const page of waiting) if (isReached(page) && this.#frontier.entryOf(page.id)) this.add(page);
  }

  #roleOf({ id, siteId, url }: ReachedPage): LearnedRole | null {
    if (!this.#models.has(siteId)) this.#models.set(siteId, siteModelOf(this.#database, siteOf(url)));
    const model = this.#models.get(siteId);
    const role = (model && kindAt(model, new AddressReader().read(url))?.role) ?? null;
    // Of two kinds that show the same posts, the model may take either for the copy.
    const yieldsToStanding = role === null || ['other', 'copy', 'discussion'].includes(role);
    return (yieldsToStanding && this.#standingOf(id)) || role;
  }

  #reorder(pageIds: Iterable<number>): void {
    for (const id of pageIds) {
      const page = this.#frontier.entryOf(id) && pageById(this.#database, id);
      if (page && isReached(page)) this.add(page);
    }
  }
}
