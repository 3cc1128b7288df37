// The seed tree, and simple tree matching against it that also says which nodes matched.

import type { StepBudget } from './budget.ts';
import { classOf, type TagNode } from './tag-tree.ts';

/** Among matchings of one size, the one that pairs equal classes wins. */
const SAME_CLASS_BONUS = 0.4;
/** A cell here builds pairs, which costs more than counting does. */
const STEPS_PER_CELL = 4;

export interface Seed {
  readonly tag: string;
  readonly kind: string;
  /** The record that brought it. */
  readonly record: number;
  children: Seed[];
}

export interface AlignedPair {
  seed: Seed;
  seedAt: number;
  node: TagNode;
  nodeAt: number;
  children: AlignedPair[];
}

/** The best matching of two prefixes, as a chain back through its pairs. */
interface Matching {
  score: number;
  last: AlignedPair | null;
  before: Matching | null;
}

const NO_MATCHING: Matching = { score: 0, last: null, before: null };

export function seedOf(node: TagNode, record: number, placed: Map<TagNode, Seed>): Seed {
  const children = node.children.map((child) => seedOf(child, record, placed));
  const seed = { tag: node.tag, kind: classOf(node), record, children };
  placed.set(node, seed);
  return seed;
}

export function matchChildren(seeds: readonly Seed[], nodes: readonly TagNode[], budget: StepBudget) {
  const pairs: AlignedPair[] = [];
  if (seeds.length === 0 || nodes.length === 0) return { score: 0, pairs };
  budget.spend(STEPS_PER_CELL * seeds.length * nodes.length);
  const best = new Array<Matching>(seeds.length).fill(NO_MATCHING);
  let left = NO_MATCHING;
  for (const [nodeAt, node] of nodes.entries()) {
    const kind = classOf(node);
    let diagonal = NO_MATCHING;
    left = NO_MATCHING;
    for (const [seedAt, seed] of seeds.entries()) {
      const above = best[seedAt] ?? NO_MATCHING;
      if (above.score > left.score) left = above;
      if (seed.tag === node.tag && !areOtherCells(seeds, seedAt, nodes, nodeAt)) {
        const inner = matchChildren(seed.children, node.children, budget);
        const score = diagonal.score + 1 + inner.score + (seed.kind === kind ? SAME_CLASS_BONUS : 0);
        // On a draw the earlier pair stays, so that a short record fills the first columns.
        if (score > left.score + 1e-9) {
          left = { score, last: { seed, seedAt, node, nodeAt, children: inner.pairs }, before: diagonal };
        }
      }
      best[seedAt] = left;
      diagonal = above;
    }
  }
  for (let matching: Matching | null = left; matching?.last; matching = matching.before) pairs.push(matching.last);
  return { score: left.score, pairs: pairs.reverse() };
}

/** In rows of equal length, a cell's position says which column it is in. */
function areOtherCells(seeds: readonly Seed[], seedAt: number, nodes: readonly TagNode[], nodeAt: number): boolean {
  return seedAt !== nodeAt && seeds.length === nodes.length && nodes[nodeAt]?.tag === 'td';
}
