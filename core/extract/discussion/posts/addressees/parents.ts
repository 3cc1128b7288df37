// Which post each one replies to, by nesting or indentation.

import { attributeOf } from '../../../html/tree.ts';
import { holds, type TagNode } from '../../../records/tag-tree.ts';
import { lineOf } from '../../../social/page/document.ts';
import { MARK, marksOfNode, stepOf } from '../parts/marks.ts';
import type { Draft } from '../runs/drafts.ts';

const MAX_WRAPPERS = 4;
const MAX_INDENT_LEAVES = 3;
/** One letter counts only as a class of its own, since `c-d19` is the day of the month. */
const DEPTH_CLASS =
  /(?:(?:^|[\s_-]|comment|reply)(?:depth|level|lvl|indent|nest(?:ed|ing)?)|(?:^|\s)[id])[-_]?(\d{1,2})(?:\s|$)/;
const STATED_DEPTH = /(?:^|\s)depth-(\d{1,2})(?:\s|$)/;
const REPLY_CLASS =
  /(?:^|[\s_-])(?:(?<!(?:first|last|only)-)child|nested|indented|is-?reply|sub-?comment)(?:[\s_-]|$)/i;
const MARGIN = /(?:margin|padding)-(?:left|inline-start): ?(\d+(?:\.\d+)?)/;

function indentOfNode({ element }: TagNode): number {
  const classes = attributeOf(element, 'class') ?? '';
  const stated = ['data-depth', 'data-level', 'depth', 'indent', 'aria-level'].map((name) =>
    attributeOf(element, name),
  );
  const written =
    stated.find(Boolean) ?? MARGIN.exec(attributeOf(element, 'style') ?? '')?.[1] ?? DEPTH_CLASS.exec(classes)?.[1];
  return Number(written) || Number(REPLY_CLASS.test(classes));
}

/** By a style, a class or a blank picture on the way from the record to its first leaves. */
function indentOf({ record: { core, cells }, author }: Draft): number {
  const firsts = [...cells.slice(0, 1), ...(author ? [author.cell] : [])];
  const inside = firsts.flatMap(({ leaf }) =>
    lineOf(leaf, 12).filter((node) => holds(core, node) && node.tag !== '#text'),
  );
  // The item of a list says its depth whether or not it holds replies too.
  const item = core.parent?.tag === 'li' && core.parent.start === core.start ? [core.parent] : [];
  const spacer = cells
    .slice(0, MAX_INDENT_LEAVES)
    .find(({ leaf }) => leaf.tag === 'img' && Number(attributeOf(leaf.element, 'height')) <= 1);
  // One of a single pixel stands in for a missing portrait.
  const width = spacer ? Number(attributeOf(spacer.leaf.element, 'width')) || 0 : 0;
  return [...new Set([core, ...item, ...inside])].reduce(
    (sum, node) => sum + indentOfNode(node),
    width > 1 ? width : 0,
  );
}

/** Whether the later record stands in the earlier, or in a list that follows it inside the same wrapper. */
function isNested(outer: Draft, inner: Draft, mayOpen: boolean): boolean {
  const { core, start, end } = outer.record;
  if (inner.record.start >= start && inner.record.end <= end) return true;
  const wrappers = lineOf(core, MAX_WRAPPERS + 1);
  const height = wrappers.findIndex((node) => holds(node, inner.record.core));
  const shared = wrappers[height];
  if (!shared) return false;
  const line = lineOf(inner.record.core, 4 * MAX_WRAPPERS);
  const below = line.slice(height, Math.max(0, line.indexOf(shared)));
  if (below.length === 0) return false;
  // An opening post also stands above a list, but in markup that the list does not repeat.
  const isRepeat = (node: TagNode) => stepOf(node) === stepOf(shared) && stepOf(node) !== 'div';
  return (
    !mayOpen ||
    below.some(
      (node) => isRepeat(node) || (marksOfNode(node) & MARK.nest && stepOf(inner.record.core) === stepOf(core)),
    )
  );
}

function statedDepthOf({ record }: Draft): number | null {
  for (const { element, parent } of lineOf(record.core, MAX_WRAPPERS)) {
    const depth = Number(STATED_DEPTH.exec(attributeOf(element, 'class') ?? '')?.[1]);
    // A static copy may state one depth for all, even in a list of replies.
    const isBelied = depth === 1 && parent && /^[ou]l$/.test(parent.tag) && marksOfNode(parent) & MARK.nest;
    if (depth) return isBelied ? null : depth;
  }
  return null;
}

/** For each draft, the index of its parent. */
export function parentsOf(drafts: readonly Draft[], opening: Draft | null, isThread: boolean): (number | null)[] {
  const indents = drafts.map((draft) => (draft === opening ? Number.POSITIVE_INFINITY : indentOf(draft)));
  const depths = drafts.map(statedDepthOf);
  const open: number[] = [];
  const parents = drafts.map((draft, at) => {
    const isParent = (index: number) => {
      const outer = drafts[index];
      if (!outer) return false;
      if (outer === opening) return draft.record.end <= outer.record.end;
      // A tag that was left open nests all later comments in the first, whatever depth they state.
      if (depths[at] && depths[index] && depths[at] <= depths[index]) return false;
      const isIndented =
        (indents[at] ?? 0) > (indents[index] ?? 0) &&
        (index > 0 || new Set(indents.slice(1, 30)).size > 1 || drafts.length < 4);
      return isNested(outer, draft, index === 0) || isIndented;
    };
    while (open.length > 0 && !isParent(open.at(-1) ?? 0)) open.pop();
    const parent = open.at(-1) ?? null;
    open.push(at);
    return parent;
  });
  // A flat thread may still put all of its answers in a list called "replies".
  const isFlat = parents.slice(1).every((parent) => parent === 0) && new Set(indents).size === 1;
  const isApart = (drafts[0]?.record.end ?? 0) <= (drafts[1]?.record.start ?? 0);
  return isThread && isFlat && isApart ? parents.fill(null) : parents;
}
