// Climbs from all dates, or all names, at once. Those that meet the same tags on the way belong to one list, and the
// last nodes before their paths join are the cores of its records. Bodies are never compared, so they may differ at will.

import { groupBy } from '../../join.ts';
import type { TagNode } from '../../records/tag-tree.ts';
import { stepOf } from './marks.ts';

const MAX_HEIGHT = 16;
/** Fewer paths than this share may join inside a record, or where a reply stands in its parent. */
const MIN_JOINING_SHARE = 0.3;
const MIN_SHARED_STEPS = 2;

export interface Cores {
  /** In document order. */
  nodes: TagNode[];
  /** Those among them that came by another path, as a first or highlighted post does. They have yet to prove alike. */
  strays: Set<TagNode>;
}

/** A guest's name has no link round it, so links are no step. */
export function above(node: TagNode): TagNode | null {
  return node.parent?.tag === 'a' ? node.parent.parent : node.parent;
}

export function inOrder(one: TagNode, other: TagNode): number {
  return one.start - other.start || other.end - one.end;
}

/** How many of the nodes, which are in order, are or hold another, or lie in one. */
function countJoined(nodes: readonly TagNode[]): number {
  let joined = 0;
  let outer: TagNode | undefined;
  let isCounted = false;
  for (const node of nodes) {
    if (outer && node.start < outer.end) {
      joined += isCounted ? 1 : 2;
      isCounted = true;
    } else [outer, isCounted] = [node, false];
  }
  return joined;
}

function withStrays(nodes: TagNode[], others: readonly TagNode[]): Cores {
  const around = new Set<TagNode>();
  for (const node of nodes) for (let at: TagNode | null = node; at && !around.has(at); at = at.parent) around.add(at);
  const strays = new Set(others.filter((other) => !around.has(other)));
  return { nodes: [...nodes, ...strays].sort(inOrder), strays };
}

/** Takes the anchors in document order. */
export function coresAround(anchors: readonly TagNode[]): Cores[] {
  const found: Cores[] = [];
  const climb = (nodes: TagNode[], strays: TagNode[], height: number): void => {
    if (nodes.length < 2 || height > MAX_HEIGHT) return;
    const parents = nodes.flatMap((node) => above(node) ?? []).sort(inOrder);
    const parts = [...groupBy(parents, (parent) => [stepOf(parent)]).values()];
    // At the start the anchors have nothing in common yet, and only those under like parents are a list.
    if (height === 0) {
      for (const part of parts.filter((one) => countJoined(one) >= MIN_JOINING_SHARE * one.length)) {
        const own = new Set(part);
        found.push({ nodes: nodes.filter((node) => own.has(node.parent ?? node)), strays: new Set() });
      }
    } else if (countJoined(parents) >= MIN_JOINING_SHARE * parents.length) found.push(withStrays(nodes, strays));
    const risen = strays.flatMap((stray) => above(stray) ?? []);
    for (const part of parts) {
      if (part.length < 2) continue;
      const own = new Set(part);
      const isMost = height >= MIN_SHARED_STEPS && 5 * part.length >= parents.length;
      climb([...own], isMost ? [...risen, ...parents.filter((parent) => !own.has(parent))] : [], height + 1);
    }
  };
  climb([...anchors], [], 0);
  return found.filter(({ nodes }) => nodes.length > 1);
}
