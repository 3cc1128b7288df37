// The tag tree that DEPTA works on: what a reader sees, without the elements that hold nothing.

import { attributeOf, type Element } from '../html/tree.ts';
import type { TagShape } from './shape.ts';

export const TEXT = '#text';

export interface TagNode {
  readonly tag: string;
  /** For text, the element around it. */
  readonly element: Element;
  readonly shape: TagShape;
  readonly children: readonly TagNode[];
  parent: TagNode | null;
  /** Its data leaves are `TagTree.leaves` from `start` up to, and without, `end`. */
  readonly start: number;
  readonly end: number;
  readonly chars: number;
  readonly linkChars: number;
  /** A `<br>` or `<hr>` stands before it. */
  startsLine: boolean;
  /** A leaf's words; for an image, its alternative text. */
  readonly text: string;
  /** Where the link that it is, or is in, leads. */
  readonly href: string | null;
}

export interface TagTree {
  readonly root: TagNode;
  /** Texts, images and links of plain text, in document order. */
  readonly leaves: readonly TagNode[];
}

export function isLeaf(node: TagNode): boolean {
  return node.children.length === 0 && node.end > node.start;
}

/** The first class without its digits, which is what `row1` and `row2 odd` have in common. */
export function kindOf(element: Element): string {
  return attributeOf(element, 'class')?.match(/[^\s\d]+/)?.[0] ?? '';
}

export function classOf(node: TagNode): string {
  return node.tag === TEXT ? '' : kindOf(node.element);
}

export function leavesOf(tree: TagTree, nodes: readonly TagNode[]): TagNode[] {
  const leaves: TagNode[] = [];
  for (const { start, end } of nodes) for (const leaf of tree.leaves.slice(start, end)) leaves.push(leaf);
  return leaves;
}

/** The words of a node, with a space between its leaves. */
export function wordsOf(tree: TagTree, node: TagNode): string {
  return tree.leaves
    .slice(node.start, node.end)
    .filter((leaf) => leaf.chars > 0)
    .map((leaf) => leaf.text)
    .join(' ');
}

export function firstLinkOf(tree: TagTree, node: TagNode): string | null {
  for (let at = node.start; at < node.end; at++) {
    const href = tree.leaves[at]?.href;
    if (href) return href;
  }
  return null;
}

export function holds(outer: TagNode, inner: TagNode): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}
