// A record's leaves, each with the slot that it fills. Like slots across records make a column.

import { isInline } from '../../../html/text.ts';
import { isLeaf, type TagNode, TEXT } from '../../../records/tag-tree.ts';
import { lineOf } from '../../../social/page/document.ts';
import { isStep, isStyledAway, MARK, type Marks, marksOfNode, stepOf } from './marks.ts';
import type { Stamp } from './stamps.ts';

export interface PostCell {
  leaf: TagNode;
  /** The last steps of its path. Links and emphasis are none, so a guest's name has a member's slot. */
  slot: string;
  /** The last steps to the block that it stands in. */
  block: string;
  line: number;
  /** Those of its own element and the one round it, and of the next. */
  near: Marks;
  around: Marks;
  /** Those of all elements round it, below the record's own. */
  within: Marks;
  isHidden: boolean;
  stamp: Stamp | null;
}

export interface PostRecord {
  core: TagNode;
  /** Siblings, with the core among them. */
  nodes: TagNode[];
  /** Without those of the records nested in it. */
  cells: PostCell[];
  /** The records nested in it. */
  inner: TagNode[];
  start: number;
  end: number;
}

interface CellPath {
  steps: [string, string];
  slot: string;
  block: string;
  marks: [Marks, Marks];
  within: Marks;
  isHidden: boolean;
}

export const MAX_BYLINE_CHARS = 160;
const MAX_AUTHOR_BOX_CHARS = 400;
const ROOT: CellPath = { steps: ['', ''], slot: '', block: '', marks: [0, 0], within: 0, isHidden: false };

export function isInlineNode(node: TagNode): boolean {
  return node.tag === TEXT || node.tag === 'img' || isInline(node.element) || node.tag.includes('-');
}

export function isInCode(leaf: TagNode): boolean {
  return lineOf(leaf, 3).some(({ tag }) => tag === 'code' || tag === 'pre');
}

/** Some forums wrap every body in a `<blockquote>`, and then say so. */
export function isQuotation(node: TagNode, marks: Marks): boolean {
  return node.tag === 'blockquote' ? (marks & (MARK.quote | MARK.body)) !== MARK.body : (marks & MARK.quote) !== 0;
}

/** The highest nodes that hold just the leaves from `start` to `end`. */
export function nodesOver(node: TagNode, start: number, end: number): TagNode[] {
  if (node.start >= end || node.end <= start) return [];
  return node.start >= start && node.end <= end ? [node] : node.children.flatMap((one) => nodesOver(one, start, end));
}

/** `stamps` are by their first leaf, and `taken` holds the nodes of all records. */
export function recordOf(
  core: TagNode,
  nodes: TagNode[],
  stamps: ReadonlyMap<number, Stamp>,
  taken: ReadonlySet<TagNode>,
): PostRecord {
  const cells: PostCell[] = [];
  const inner: TagNode[] = [];
  let line = 0;
  const visit = (node: TagNode, outer: CellPath, isTop: boolean): void => {
    if (!isTop && taken.has(node)) return void inner.push(node);
    const isBlock = !isInlineNode(node);
    if (isBlock || node.startsLine) line++;
    // A class such as `author-maria` on a whole entry does not make names of its words.
    const marks = marksOfNode(node) & ~(node.chars > MAX_AUTHOR_BOX_CHARS ? MARK.author : 0);
    const own = isQuotation(node, marks) ? marks | MARK.quote : marks & ~MARK.quote;
    const within = node === core ? 0 : outer.within | own;
    const hidden =
      outer.isHidden || (node.tag !== TEXT && !isTop && ((marks & MARK.unseen) !== 0 || isStyledAway(node.element)));
    if (isLeaf(node)) {
      const { slot, block } = outer;
      const near = marks | outer.marks[0];
      const around = outer.marks[1];
      const stamp = stamps.get(node.start) ?? null;
      cells.push({ leaf: node, slot, block, line, near, around, within, isHidden: hidden, stamp });
      return;
    }
    const path: CellPath = {
      steps: outer.steps,
      slot: outer.slot,
      block: outer.block,
      marks: outer.marks,
      within,
      isHidden: hidden,
    };
    // A <span> may only give a name the colour of its group.
    const isColour =
      node.tag === 'span' && marks === 0 && node.parent?.tag === 'span' && node.parent.children[0] === node;
    if (!isStep(node) || isColour) path.marks = [marks | outer.marks[0], outer.marks[1]];
    else if (node !== core) {
      const step = stepOf(node);
      const { 0: last, 1: beforeLast } = outer.steps;
      path.steps = [step, last];
      path.slot = `${step}<${last}<${beforeLast}`;
      path.marks = [marks, outer.marks[0]];
      if (isBlock) path.block = `${step}<${last}`;
    } else if (node.chars < MAX_BYLINE_CHARS) path.marks = [marks, 0];
    for (const child of node.children) visit(child, path, false);
    if (isBlock) line++;
  };
  for (const node of nodes) visit(node, ROOT, true);
  return { core, nodes, cells, inner, start: nodes[0]?.start ?? core.start, end: nodes.at(-1)?.end ?? core.end };
}

export interface SlotColumn<Value> {
  key: string;
  /** By the record's index. */
  values: Map<number, Value>;
}

/** A record's second value in one slot goes to a column of its own. */
export function columnsOf<Value>(rows: readonly Value[][], slotOf: (value: Value) => string): SlotColumn<Value>[] {
  const columns = new Map<string, SlotColumn<Value>>();
  rows.forEach((values, row) => {
    const counts = new Map<string, number>();
    for (const value of values) {
      const slot = slotOf(value);
      const count = counts.get(slot) ?? 0;
      counts.set(slot, count + 1);
      const key = count > 0 ? `${slot} ${count}` : slot;
      const column = columns.get(key) ?? { key, values: new Map() };
      columns.set(key, column);
      column.values.set(row, value);
    }
  });
  return [...columns.values()];
}

/** The first of the best. */
export function bestOf<Item>(items: Iterable<Item>, scoreOf: (item: Item) => number, floor = 0): Item | null {
  let best: Item | null = null;
  let most = floor;
  for (const item of items) {
    const score = scoreOf(item);
    if (score > most) [best, most] = [item, score];
  }
  return best;
}
