// Sorts addresses into kinds by how they vary, with no word list.

import { Kind } from './kind.ts';
import { exactPatternOf, widerPatternsOf } from './patterns.ts';

/** Fewer different words in a step are more likely a menu of actions than names or titles. */
const MIN_WORDS_OF_OPEN_STEP = 5;

/**
 * The part that varies most makes the kind: `/members/maria/likes` is one of fifty members' likes before it is one of
 * Maria's ten tabs. So an address can change its kind while the site is being discovered.
 */
function kindOfExact(exact: Kind): Kind {
  let best = exact;
  for (const kind of exact.wider) {
    if (kind.variety > best.variety && kind.variety >= MIN_WORDS_OF_OPEN_STEP) best = kind;
  }
  return best;
}

export class Kinds {
  /** By the open step and the place where they were found, then by the pattern, which is so held only once. */
  readonly #byPattern = new Map<string, Map<string, Kind>>();
  readonly #exactOfPage = new Map<number, Kind>();

  has(pageId: number): boolean {
    return this.#exactOfPage.has(pageId);
  }

  /**
   * Addresses that were found beside posts are kinds of their own: an index links a thread's last post, which may be
   * the only way there, in the pattern in which the thread links each post that it has just shown.
   */
  add(pageId: number, url: string, isBesidePosts: boolean): void {
    const pattern = exactPatternOf(url);
    const exact = this.#ensure(pattern, null, isBesidePosts);
    exact.addPage(pageId);
    if (exact.pageIds.length === 1) {
      for (const [step, wider] of widerPatternsOf(pattern)) this.#ensure(wider, step, isBesidePosts).cover(exact);
    }
    this.#exactOfPage.set(pageId, exact);
  }

  of(pageId: number): Kind | undefined {
    const exact = this.#exactOfPage.get(pageId);
    return exact && kindOfExact(exact);
  }

  /** Every kind that a page has or may come to have. */
  allOf(pageId: number): Kind[] {
    const exact = this.#exactOfPage.get(pageId);
    return exact ? [exact, ...exact.wider] : [];
  }

  sort(pageIds: Iterable<number>): Map<Kind, number[]> {
    const sorted = new Map<Kind, number[]>();
    for (const pageId of pageIds) {
      const kind = this.of(pageId) as Kind;
      if (!sorted.get(kind)?.push(pageId)) sorted.set(kind, [pageId]);
    }
    return sorted;
  }

  pagesOf(kind: Kind): number[] {
    const patterns = kind.openStep === null ? [kind] : kind.narrower;
    return patterns.flatMap((exact) => (kindOfExact(exact) === kind ? exact.pageIds : []));
  }

  #ensure(pattern: string, openStep: number | null, isBesidePosts: boolean): Kind {
    const key = `${Number(isBesidePosts)} ${openStep}`;
    const kinds = this.#byPattern.get(key) ?? new Map<string, Kind>();
    const kind = kinds.get(pattern) ?? new Kind(pattern, openStep, isBesidePosts);
    this.#byPattern.set(key, kinds.set(pattern, kind));
    return kind;
  }
}
