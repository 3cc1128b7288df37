// Partial tree alignment (Zhai and Liu, 2005).

import type { StepBudget } from './budget.ts';
import type { DataRecord } from './cut.ts';
import { leafCountOf } from './regions.ts';
import { type AlignedPair, matchChildren, type Seed, seedOf } from './seed.ts';
import { classOf, type TagNode } from './tag-tree.ts';

export interface Alignment {
  seed: Seed;
  seedRecord: number;
  /** For each record, the seed node of each of its nodes, in preorder. */
  slots: Seed[][];
}

/** Records with the same tags and classes align alike, so one of each look does the work for all. */
function lookOf(nodes: readonly TagNode[]): string {
  const classesIn = (node: TagNode): string =>
    node.children.reduce((classes, child) => `${classes} ${classOf(child)}${classesIn(child)}`, '');
  return nodes.map((node) => node.shape.id + classesIn(node)).join('/');
}

class Aligner {
  readonly placed = new Map<TagNode, Seed>();
  /** How many runs the seed has taken in. */
  insertions = 0;
  readonly #budget: StepBudget;

  constructor(budget: StepBudget) {
    this.#budget = budget;
  }

  /** Whether every node found its place. With `force`, an ambiguous run gets columns of its own. */
  align(seed: Seed, nodes: readonly TagNode[], record: number, force: boolean): boolean {
    return this.#merge(seed, nodes, matchChildren(seed.children, nodes, this.#budget).pairs, record, force);
  }

  #merge(seed: Seed, nodes: readonly TagNode[], pairs: AlignedPair[], record: number, force: boolean): boolean {
    const children: Seed[] = [];
    let isWhole = true;
    let seedAt = 0;
    let nodeAt = 0;
    const fillGap = (seedEnd: number, nodeEnd: number) => {
      const unmatched = nodes.slice(nodeAt, nodeEnd);
      for (const skipped of seed.children.slice(seedAt, seedEnd)) children.push(skipped);
      if (unmatched.length === 0) return;
      // The place is unique only when the seed has nothing of its own between the matched neighbours.
      if (seedEnd > seedAt && !force) isWhole = false;
      else {
        for (const node of unmatched) children.push(seedOf(node, record, this.placed));
        this.insertions++;
      }
    };
    for (const pair of pairs) {
      fillGap(pair.seedAt, pair.nodeAt);
      children.push(pair.seed);
      this.placed.set(pair.node, pair.seed);
      isWhole = this.#merge(pair.seed, pair.node.children, pair.children, record, force) && isWhole;
      seedAt = pair.seedAt + 1;
      nodeAt = pair.nodeAt + 1;
    }
    fillGap(seed.children.length, nodes.length);
    seed.children = children;
    return isWhole;
  }
}

export function inPreorder<Node extends { children: readonly Node[] }>(
  nodes: readonly Node[],
  all: Node[] = [],
): Node[] {
  for (const node of nodes) {
    all.push(node);
    inPreorder(node.children, all);
  }
  return all;
}

export function alignRecords(records: DataRecord[], budget: StepBudget): Alignment {
  const counts = records.map(leafCountOf);
  const seedRecord = counts.reduce((most, count, at) => (count > (counts[most] ?? 0) ? at : most), 0);
  const looks = records.map(lookOf);
  const models = new Map([[looks[seedRecord], seedRecord]]);
  for (const [at, look] of looks.entries()) if (!models.has(look)) models.set(look, at);

  const aligner = new Aligner(budget);
  const seed: Seed = { tag: '', kind: '', record: seedRecord, children: [] };
  const align = (at: number, force: boolean) => aligner.align(seed, records[at] ?? [], at, force);
  let waiting = [...models.values()];
  for (let before = -1; before < aligner.insertions && waiting.length > 0; ) {
    before = aligner.insertions;
    waiting = waiting.filter((at) => !align(at, false));
  }
  for (const at of waiting) align(at, true);

  const slotsOf = (at: number) => inPreorder(records[at] ?? []).flatMap((node) => aligner.placed.get(node) ?? []);
  const slotsByLook = new Map([...models].map(([look, at]) => [look, slotsOf(at)]));
  return { seed, seedRecord, slots: looks.map((look) => slotsByLook.get(look) ?? []) };
}
