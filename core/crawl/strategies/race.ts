/**
 * Draws by weight from a heap. Each page gets an exponential time to wait, and the first to finish goes next. Such a
 * wait has no memory, so a page that enters late, or again with a new weight, has a fair chance.
 */
export class Race {
  readonly #random: () => number;
  readonly #finishes = new Map<number, number>();
  #now = 0;

  constructor(random: () => number) {
    this.#random = random;
  }

  /** Returns the page's priority. */
  enter(pageId: number, weight: number): number {
    const finish = this.#now - Math.log(1 - this.#random()) / weight;
    this.#finishes.set(pageId, finish);
    return -finish;
  }

  leave(pageId: number): void {
    this.#now = Math.max(this.#now, this.#finishes.get(pageId) ?? 0);
    this.#finishes.delete(pageId);
  }
}
