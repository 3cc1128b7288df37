import { type BarrenYield, isBarren, type Yield } from '../../model/harvest/skipping.ts';

/** Barren requests in a row after which a kind that has never brought anything is skipped. */
export const FIRST_PATIENCE = 3;
/** What a sample that brings something adds to its kind's patience. */
const PATIENCE_FOR_A_FIND = 25;
/** A kind of which one request in so many is a repeat gives way to the kind that it repeats. */
const ONE_REPEAT_IN = 10;

/** What a kind's requests so far say of its place in the queue. */
export type KindStanding = 'productive' | 'index' | 'doubtful';

const NONE: readonly never[] = [];
const NO_YIELDS = {};
const SHORT_LIST = 8;

/** `push` makes room for 16 more, which a short list seldom uses. */
function appended<Item>(list: readonly Item[], item: Item): readonly Item[] {
  if (list.length < SHORT_LIST) return list.concat([item]);
  (list as Item[]).push(item);
  return list;
}

/**
 * The addresses of one pattern, and what the requests for them have brought. Every address with a title in it makes
 * two kinds or more, so what is empty is shared.
 */
export class Kind {
  readonly pattern: string;
  readonly openStep: number | null;
  readonly isBesidePosts: boolean;
  /** The addresses of an exact pattern. */
  pageIds: readonly number[] = NONE;
  /** The exact patterns that a wider one covers, and the wider ones that cover an exact one. */
  narrower: readonly Kind[] = NONE;
  wider: readonly Kind[] = NONE;
  /** The pages that were asked for, oldest first. */
  triedIds: readonly number[] = NONE;
  /** The pages that brought people, and were first linked by a page of this kind that brought none. */
  ledToIds: readonly number[] = NONE;
  yields: Readonly<Partial<Record<Yield, number>>> = NO_YIELDS;
  barren = 0;
  barrenInARow = 0;
  #patience = FIRST_PATIENCE;

  constructor(pattern: string, openStep: number | null, isBesidePosts: boolean) {
    this.pattern = pattern;
    this.openStep = openStep;
    this.isBesidePosts = isBesidePosts;
  }

  /** How many different values its variable part has been seen with. */
  get variety(): number {
    return this.openStep === null ? this.pageIds.length : this.narrower.length;
  }

  get isBarren(): boolean {
    return this.barrenInARow >= this.#patience;
  }

  /** Its commonest way of bringing nothing. */
  get cause(): BarrenYield {
    const causes = (Object.keys(this.yields) as Yield[]).filter(isBarren);
    return causes.sort((one, other) => this.count(other) - this.count(one))[0] ?? 'nothing';
  }

  get repeatsOthers(): boolean {
    const repeats = this.count('copy') + this.count('redirect');
    return repeats > 1 && repeats * ONE_REPEAT_IN >= this.triedIds.length;
  }

  get standing(): KindStanding | null {
    const tried = this.triedIds.length;
    if (this.repeatsOthers) return 'doubtful';
    if (2 * this.count('people') > tried) return 'productive';
    if (2 * Math.max(this.count('links'), this.ledToIds.length) > tried) return 'index';
    return this.barren + this.count('possible-links') === tried && tried >= FIRST_PATIENCE ? 'doubtful' : null;
  }

  count(brought: Yield): number {
    return this.yields[brought] ?? 0;
  }

  addPage(pageId: number): void {
    this.pageIds = appended(this.pageIds, pageId);
  }

  cover(exact: Kind): void {
    this.narrower = appended(this.narrower, exact);
    exact.wider = appended(exact.wider, this);
  }

  noteLedTo(pageId: number): void {
    this.ledToIds = appended(this.ledToIds, pageId);
  }

  /** Patience grows with all that a kind brings, so a few repeats never stop one that the crawl lives on. */
  note(pageId: number, brought: Yield): void {
    this.triedIds = appended(this.triedIds, pageId);
    this.yields = { ...this.yields, [brought]: this.count(brought) + 1 };
    if (isBarren(brought)) {
      this.barren++;
      this.barrenInARow++;
      return;
    }
    if (brought !== 'possible-links') this.#patience += this.isBarren ? PATIENCE_FOR_A_FIND : 1;
    this.barrenInARow = 0;
  }
}
