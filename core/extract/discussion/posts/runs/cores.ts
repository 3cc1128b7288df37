// Climbs from all dates, or all names, at once. Those that meet the same tags on the way belong to one list, and the
// last nodes before their paths join are the cores of its records. Bodies are never compared, so they may differ at will.

import { groupBy } from '../../../join.ts';
import type { TagNode } from '../../../records/tag-tree.ts';
import { lineOf } from '../../../social/page/document.ts';
import { areOneKind, isStep, seriesOf, stepOf } from '../parts/marks.ts';

const MAX_HEIGHT = 16;
/** Fewer paths than this share may join inside a record, or where a reply stands in its parent. */
const MIN_JOINING_SHARE = 0.3;
/** Those that part from a large share of the others after so many steps may be posts in other markup. */
const MIN_SHARED_STEPS = 2;
const MIN_PART_SHARE = 0.2;
const MAX_STRAYS = 100;
const MAX_HEADER_CHARS = 160;
const LAYOUT_STEPS = 3;

export interface Cores {
  /** In document order. */
  nodes: TagNode[];
  /** Those among them that came by another path, as a first or highlighted post does. They have yet to prove alike. */
  strays: Set<TagNode>;
  /** Where the others' climbs began. */
  anchors: TagNode[];
}

interface Climber {
  anchor: TagNode;
  node: TagNode;
}

export function above({ parent }: TagNode): TagNode | null {
  return !parent || isStep(parent) ? parent : above(parent);
}

/** The steps round a leaf, which are the same in a thread's only post as in one of many. */
export function stepsRound(leaf: TagNode | undefined): string {
  const steps: string[] = [];
  for (let at = leaf && above(leaf); at && steps.length < LAYOUT_STEPS; at = above(at)) steps.push(stepOf(at));
  return steps.join('<');
}

function inOrder(one: TagNode, other: TagNode): number {
  return one.start - other.start || other.end - one.end;
}

/** Whether enough of the nodes are another, hold one or lie in one. */
function areJoined(nodes: readonly TagNode[]): boolean {
  let joined = 0;
  let outer: TagNode | undefined;
  let isCounted = false;
  for (const node of nodes.toSorted(inOrder)) {
    if (outer && node.start < outer.end) {
      joined += isCounted ? 1 : 2;
      isCounted = true;
    } else [outer, isCounted] = [node, false];
  }
  return joined >= MIN_JOINING_SHARE * nodes.length;
}

/** A whole header may be in italics, and its post's words then stand beside that, and not beside the date. */
function withEmphasis(nodes: readonly TagNode[]): TagNode[] {
  const all = new Set(nodes);
  return nodes.map((node) => {
    const { parent } = node;
    if (!parent || isStep(parent) || parent.chars > MAX_HEADER_CHARS) return node;
    return parent.children.some((other) => other !== node && all.has(other)) ? node : parent;
  });
}

function coresOf(climbers: readonly Climber[], others: readonly TagNode[]): Cores {
  const nodes = withEmphasis(climbers.map(({ node }) => node));
  const around = holdersOf(nodes);
  const all = new Set([...nodes, ...others]);
  const step = nodes[0] && stepOf(nodes[0]);
  // The climb from a comment under an answer ends in the middle of that answer.
  const isPart = (node: TagNode) =>
    stepOf(node) !== step && lineOf(node, MAX_HEIGHT).some((one) => one !== node && all.has(one));
  const strays = new Set(others.filter((other) => !around.has(other) && !isPart(other)));
  return { nodes: [...nodes, ...strays].sort(inOrder), strays, anchors: climbers.map(({ anchor }) => anchor) };
}

/** The nodes and all their ancestors. */
export function holdersOf(nodes: readonly TagNode[]): Set<TagNode> {
  const holders = new Set<TagNode>();
  for (const node of nodes) for (let at: TagNode | null = node; at && !holders.has(at); at = at.parent) holders.add(at);
  return holders;
}

/** Names the nodes by their steps, with one name for all the steps that siblings, or a numbered series, of one kind have. */
function kindsAmong(nodes: readonly TagNode[]): (node: TagNode) => string {
  const joined = new Map<string, string>();
  const kindOf = (step: string): string => (joined.has(step) ? kindOf(joined.get(step) ?? '') : step);
  const lasts = new Map<TagNode | string | null, TagNode>();
  for (const node of nodes) {
    const family = seriesOf(node) ?? node.parent;
    const last = lasts.get(family) ?? node;
    const [kind, lastKind] = [kindOf(stepOf(node)), kindOf(stepOf(last))];
    if (kind !== lastKind && areOneKind(last, node)) joined.set(kind, lastKind);
    lasts.set(family, node);
  }
  return (node) => kindOf(stepOf(node));
}

export function coresAround(anchors: readonly TagNode[]): Cores[] {
  const found: Cores[] = [];
  const parentOf = ({ node }: Climber) => above(node) ?? node;
  const climb = (climbers: Climber[], strays: TagNode[], height: number): void => {
    if (climbers.length < 2 || height > MAX_HEIGHT) return;
    const kindOf = kindsAmong(climbers.map(parentOf));
    const parts = [...groupBy(climbers, (climber) => [kindOf(parentOf(climber))]).values()].filter(
      (part) => part.length > 1,
    );
    // At the start the anchors have nothing in common yet, and only those under like parents are a list.
    for (const list of height === 0 ? parts : [climbers])
      if (areJoined(list.map(parentOf))) found.push(coresOf(list, strays));
    for (const part of parts) {
      const own = new Set(part);
      const isLarge = height >= MIN_SHARED_STEPS && part.length >= MIN_PART_SHARE * climbers.length;
      const left = isLarge
        ? [...strays.flatMap((stray) => above(stray) ?? []), ...climbers.filter((one) => !own.has(one)).map(parentOf)]
        : [];
      const risen = new Map(part.map((climber) => [parentOf(climber), climber.anchor]));
      climb(
        [...risen].map(([node, anchor]) => ({ node, anchor })),
        left.slice(0, MAX_STRAYS),
        height + 1,
      );
    }
  };
  climb(
    anchors.map((anchor) => ({ anchor, node: anchor })),
    [],
    0,
  );
  return found;
}
