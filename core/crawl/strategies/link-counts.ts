import type { ReadPage } from './strategy.ts';

/** Rises by one for every fifth more links. Moving a page only then keeps the frontier's heaps small. */
function levelOf(count: number): number {
  return Math.floor(4 * Math.log2(count));
}

/** How many of the pages read so far link to each page. */
export class LinkCounts {
  readonly #counts = new Map<number, number>();

  of(pageId: number): number {
    return this.#counts.get(pageId) ?? 1;
  }

  /** Returns the pages whose count has grown enough to matter. */
  add({ targets }: ReadPage): number[] {
    return targets.flatMap(({ id }) => {
      const before = this.#counts.get(id) ?? 0;
      this.#counts.set(id, before + 1);
      return before > 0 && levelOf(before + 1) > levelOf(before) ? id : [];
    });
  }
}
