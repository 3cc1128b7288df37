// Gives each core the siblings that belong to it: many posts are a run of rows, or a heading and paragraphs.

import type { TagNode } from '../../../records/tag-tree.ts';
import { isInlineNode } from '../parts/cells.ts';
import { stepOf } from '../parts/marks.ts';
import { holdersOf } from './cores.ts';

const MAX_OUTLINE_STEPS = 4;
const MAX_TAIL = 3;

/** The siblings round a core, up to the next that hold a core. */
interface Around {
  core: TagNode;
  before: TagNode[];
  after: TagNode[];
  /** The core that `after` ends at. */
  next?: TagNode;
  isFirst: boolean;
  isLast: boolean;
}

/** Rows seldom have a class, so their first cells tell them apart. */
function outlineOf(node: TagNode): string {
  let outline = stepOf(node);
  if (node.tag !== 'tr' && node.tag !== 'table') return outline;
  let at = node.children[0];
  for (let step = 0; at && step < MAX_OUTLINE_STEPS; step++, at = at.children[0]) outline += ` ${stepOf(at)}`;
  return outline;
}

function aroundCores(cores: readonly TagNode[]): Map<TagNode, Around> {
  const holders = holdersOf(cores);
  const own = new Set(cores);
  const arounds = new Map<TagNode, Around>();
  for (const parent of new Set(cores.map((core) => core.parent))) {
    let gap: TagNode[] = [];
    let last: Around | undefined;
    for (const child of parent?.children ?? []) {
      if (!holders.has(child)) {
        gap.push(child);
        continue;
      }
      const before = gap;
      gap = [];
      if (!own.has(child)) continue;
      if (last) {
        last.isLast = false;
        if (last.after === before) last.next = child;
      }
      last = { core: child, before, after: gap, isFirst: !last, isLast: true };
      arounds.set(child, last);
    }
  }
  return arounds;
}

function takeWhile(nodes: readonly TagNode[], isOwn: (node: TagNode) => boolean): TagNode[] {
  const end = nodes.findIndex((node) => !isOwn(node));
  return nodes.slice(0, end < 0 ? nodes.length : end);
}

/** Where posts are only lines of text, as in a print view, a header is the whole line of its date or name. */
function lineBefore(gap: readonly TagNode[], core: TagNode): TagNode[] {
  if (!isInlineNode(core) || core.startsLine) return [];
  const last = gap.findLastIndex((node) => node.startsLine || !isInlineNode(node));
  const first = gap[last];
  return first ? gap.slice(isInlineNode(first) ? last : last + 1) : [];
}

/** The nodes of each core's record, in the cores' order. */
export function recordsAround(cores: readonly TagNode[]): TagNode[][] {
  const byCore = aroundCores(cores);
  const arounds = [...byCore.values()];
  const inRuns = arounds.filter(({ isFirst, isLast }) => !(isFirst && isLast));
  // Where most cores have a parent to themselves, that parent wraps the record. Elsewhere it is a list of one.
  const areWrapped = 3 * inRuns.length < arounds.length;
  const outlines = (nodes: TagNode[]) => new Set(nodes.map(outlineOf));
  const between = outlines(inRuns.flatMap(({ isLast, after }) => (isLast ? [] : after)));
  const tails = outlines(inRuns.flatMap(({ isLast, after }) => (isLast ? after.slice(0, MAX_TAIL) : [])));
  const heads = outlines(inRuns.flatMap(({ isFirst, before }) => (isFirst ? before : [])));
  // What also stands before the first core, and not after the last, opens a record.
  const opens = (node: TagNode) => {
    const outline = outlineOf(node);
    return between.has(outline) && heads.has(outline) && !tails.has(outline);
  };
  const leadOf = (gap: TagNode[], core: TagNode | undefined) => {
    const line = core ? lineBefore(gap, core) : [];
    const rest = gap.slice(0, gap.length - line.length);
    return [...takeWhile(rest.toReversed(), opens).reverse(), ...line];
  };
  return cores.map((core) => {
    const around = byCore.get(core);
    if (!around) return [core];
    const { before, after, next, isFirst, isLast } = around;
    if (areWrapped && isFirst && isLast) return [...before, core, ...after];
    const trail = isLast
      ? takeWhile(after, (node) => between.has(outlineOf(node)) && !opens(node))
      : after.slice(0, after.length - leadOf(after, next).length);
    return [...leadOf(before, core), core, ...trail];
  });
}
