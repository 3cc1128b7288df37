// Simple tree matching (Yang, 1991): no relabelling, and no skipped levels.

import type { StepBudget } from './budget.ts';
import type { TagShape } from './shape.ts';
import { classOf, type TagNode } from './tag-tree.ts';

export const DEFAULT_SIMILARITY = 0.65;
/** A larger subtree is a part of the page's layout, and is never compared. */
const MAX_RECORD_NODES = 1_500;
/** Siblings that the page's author marked as one kind need only this share of the threshold. */
const KIN_ALLOWANCE = 0.6;
/** More than a page can have within the budget, so that a pair of ids makes one number. */
const SHAPE_IDS = 2 ** 24;

function areKin(a: TagNode, b: TagNode): boolean {
  if (a.tag === 'tr') return a.children.length === b.children.length && a.children.length > 1;
  const kind = classOf(a);
  return kind === classOf(b) && (kind !== '' || a.tag === 'li');
}

export class TreeMatcher {
  readonly threshold: number;
  readonly #budget: StepBudget;
  readonly #known = new Map<number, number>();

  constructor(threshold: number, budget: StepBudget) {
    this.threshold = threshold;
    this.#budget = budget;
  }

  /** The number of nodes in the best matching. */
  match(a: TagShape, b: TagShape): number {
    if (a === b) return a.size;
    if (a.tag !== b.tag) return 0;
    if (a.size === 1 || b.size === 1) return 1;
    const pair = a.id < b.id ? a.id * SHAPE_IDS + b.id : b.id * SHAPE_IDS + a.id;
    let count = this.#known.get(pair);
    if (count === undefined) {
      count = 1 + this.matchForests(a.children, b.children);
      this.#known.set(pair, count);
    }
    return count;
  }

  /** The best order-preserving pairing, by dynamic programming over one row. */
  matchForests(as: readonly TagShape[], bs: readonly TagShape[]): number {
    this.#budget.spend(as.length * bs.length);
    const best = new Array<number>(bs.length).fill(0);
    let left = 0;
    for (const a of as) {
      let diagonal = 0;
      let column = 0;
      left = 0;
      for (const b of bs) {
        const above = best[column] ?? 0;
        left = Math.max(left, above, diagonal + this.match(a, b));
        best[column++] = left;
        diagonal = above;
      }
    }
    return left;
  }

  /** Matched nodes over the trees' mean size. */
  similarity(a: TagShape, b: TagShape): number {
    return (2 * this.match(a, b)) / (a.size + b.size);
  }

  areSimilar(a: TagNode, b: TagNode): boolean {
    if (a.tag !== b.tag) return false;
    const smaller = Math.min(a.shape.size, b.shape.size);
    const larger = Math.max(a.shape.size, b.shape.size);
    if (larger > MAX_RECORD_NODES) return false;
    if (a.shape === b.shape) return true;
    const floor = this.threshold * KIN_ALLOWANCE;
    // No matching is larger than the smaller tree.
    if ((2 * smaller) / (smaller + larger) < floor) return false;
    const similarity = this.similarity(a.shape, b.shape);
    return similarity >= this.threshold || (similarity >= floor && areKin(a, b));
  }
}
