import { isBarren, type Yield } from '../../model/harvest/skipping.ts';
import type { Reader } from '../../store/database.ts';
import { batchesIn } from '../../store/harvest/page-sets.ts';
import type { ReachedPage } from '../../store/harvest/trails.ts';
import { savedYields } from '../../store/harvest/yields.ts';
import { showsPosts } from '../../store/queries/news.ts';
import { Kinds } from './kinds.ts';

/** What a run knows of each site's kinds of address. It is worked out again from the project when a run begins. */
export class KindRecords {
  readonly kinds = new Kinds();
  /** The pages that are skipped because their kind brings nothing. */
  readonly skippedIds = new Set<number>();
  /** The pages that a barren page was the first to link. */
  readonly deadEndIds = new Set<number>();
  readonly #database: Reader;
  #yields = new Map<number, Yield>();
  readonly #sitesWithPeople = new Set<number>();
  #lastParent = { id: 0, showsPosts: false };

  constructor(database: Reader) {
    this.#database = database;
  }

  async load(signal: AbortSignal): Promise<void> {
    const yields = new Map(savedYields(this.#database));
    this.#yields = yields;
    const withPeople: ReachedPage[] = [];
    for await (const pages of batchesIn(this.#database, 'askedOrWaiting', [], signal)) {
      for (const page of pages) {
        this.add(page);
        if (page.reason === 'nothing-new') this.skippedIds.add(page.id);
        if (yields.get(page.id) === 'people') withPeople.push(page);
        const ofParent = yields.get(page.trail.parentId ?? 0);
        if (ofParent && isBarren(ofParent)) this.deadEndIds.add(page.id);
      }
    }
    for (const [pageId, brought] of yields) for (const kind of this.kinds.allOf(pageId)) kind.note(pageId, brought);
    for (const page of withPeople) this.#notePeople(page);
  }

  add({ id, url, trail }: ReachedPage): void {
    const parentId = trail.parentId ?? 0;
    // A page's links come in a row.
    if (parentId !== this.#lastParent.id) {
      this.#lastParent = { id: parentId, showsPosts: showsPosts(this.#database, parentId) };
    }
    this.kinds.add(id, url, this.#lastParent.showsPosts);
  }

  /** `linkedIds` are the addresses that the page was the first to give. */
  note(page: ReachedPage, brought: Yield, linkedIds: number[]): void {
    this.#yields.set(page.id, brought);
    for (const kind of this.kinds.allOf(page.id)) kind.note(page.id, brought);
    if (brought === 'people') this.#notePeople(page);
    if (isBarren(brought)) for (const linkedId of linkedIds) this.deadEndIds.add(linkedId);
  }

  hasPeople(siteId: number): boolean {
    return this.#sitesWithPeople.has(siteId);
  }

  #notePeople({ id, siteId, trail }: ReachedPage): void {
    this.#sitesWithPeople.add(siteId);
    const parentId = trail.parentId ?? 0;
    const ofParent = this.#yields.get(parentId);
    if (!ofParent || ofParent === 'people') return;
    for (const kind of this.kinds.allOf(parentId)) kind.noteLedTo(id);
  }
}
