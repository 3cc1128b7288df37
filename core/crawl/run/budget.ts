import type { HarvestSettings } from '../../model/harvest/settings.ts';
import type { Reader } from '../../store/database.ts';
import { countPages, countSitePages } from '../../store/harvest/page-counts.ts';
import { WANTED } from '../strategies/strategy.ts';
import type { Frontier } from './frontier.ts';

/** While the budget is short, other pages get one request for this many wanted ones. */
const WANTED_PER_OTHER = 4;
/** Hosts with wanted pages that stay silent for longer than their delay and this hold up no other. */
const PATIENCE_MS = 3_000;

/** Counts pages against the limits, and keeps hosts without people from using up the limit while others wait. */
export class PageBudget {
  readonly #database: Reader;
  readonly #settings: HarvestSettings;
  readonly #patienceMs: number;
  #pages: number;
  #underWay = 0;
  #wantedUnderWay = 0;
  #credit = 0;
  #lastWantedAt = 0;

  constructor(database: Reader, settings: HarvestSettings, delayMs: number) {
    this.#database = database;
    this.#settings = settings;
    this.#patienceMs = delayMs + PATIENCE_MS;
    this.#pages = countPages(database, 'fetched');
  }

  /** How many more new pages may be begun. */
  get left(): number {
    return (this.#settings.maxPages ?? Infinity) - this.#pages - this.#underWay;
  }

  /** Whether some of the budget is held by visits that are under way. */
  get isPledged(): boolean {
    return this.#underWay > 0;
  }

  /** Failures and redirects count too, or a site could be asked for ever. */
  isSiteFull(siteId: number): boolean {
    return (
      countSitePages(this.#database, siteId, ['fetched', 'redirected', 'failed']) >= this.#settings.maxPagesPerSite
    );
  }

  /** Until this time only wanted pages may begin. */
  reservedUntil({ size, wanted }: Frontier): number {
    const isReserved = size > this.left && wanted + this.#wantedUnderWay > 0 && this.#credit < WANTED_PER_OTHER;
    return isReserved ? this.#lastWantedAt + this.#patienceMs : 0;
  }

  /** Returns the function to call when the visit has ended. */
  begin(priority: number, now: number): (wasStored: boolean) => void {
    const isWanted = priority >= WANTED;
    if (isWanted) this.#lastWantedAt = now;
    this.#credit = isWanted ? this.#credit + 1 : Math.max(0, this.#credit - WANTED_PER_OTHER);
    this.#underWay++;
    this.#wantedUnderWay += Number(isWanted);
    return (wasStored) => {
      this.#underWay--;
      this.#wantedUnderWay -= Number(isWanted);
      this.#pages += Number(wasStored);
    };
  }
}
