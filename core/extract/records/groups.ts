// One list is often cut into groups: staff by department, members by letter, cards by row.

import { stemOf } from './grid.ts';
import { inDocumentOrder, type Region, regionOf } from './regions.ts';
import { classOf, firstLinkOf, holds, type TagNode, type TagTree } from './tag-tree.ts';
import type { TreeMatcher } from './tree-matching.ts';

/** Room for a heading, a few words and a row of column names. */
const MAX_LEAVES_BETWEEN = 14;

/** The tags and classes from the root down to a node. */
export function pathOf(node: TagNode): string {
  if (!node.parent) return '';
  const kind = classOf(node);
  return `${pathOf(node.parent)}/${node.tag}${kind && `.${kind}`}`;
}

function commonAncestor(node: TagNode, other: TagNode): TagNode {
  return holds(node, other) || !node.parent ? node : commonAncestor(node.parent, other);
}

function continues(tree: TagTree, earlier: Region, later: Region, matcher: TreeMatcher): boolean {
  const last = earlier.records.at(-1)?.[0];
  const first = later.records[0]?.[0];
  if (!last?.parent || !first?.parent || later.start < earlier.end) return false;
  if (!matcher.areSimilar(last, first) || pathOf(last.parent) !== pathOf(first.parent)) return false;
  const [lastStem, firstStem] = [last, first].map((node) => stemOf(firstLinkOf(tree, node) ?? ''));
  return lastStem === firstStem && last.children.length === first.children.length;
}

/** The node round a leaf that stands where `model` does in another parent. */
function cousinAround(leaf: TagNode | undefined, model: TagNode, matcher: TreeMatcher): TagNode | null {
  for (let node = leaf ?? null; node?.parent && !holds(node.parent, model); node = node.parent) {
    const isLike = node.parent.tag === model.parent?.tag && classOf(node) === classOf(model);
    if (isLike && matcher.areSimilar(model, node) && pathOf(node) === pathOf(model)) return node;
  }
  return null;
}

/** A group of one, such as a department's head, has no repetition of its own and is known by the groups beside it. */
function groupsOfOne(tree: TagTree, regions: Region[], matcher: TreeMatcher): Region[] {
  const taken = new Set(regions.flatMap(({ records }) => records.flat()));
  const queue = [...regions];
  for (const { records, start, end, outer } of queue) {
    const [model, ...more] = records[0] ?? [];
    if (!model || more.length > 0 || (model.end - model.start < 2 && model.tag !== 'li')) continue;
    for (let gap = 0; gap < 2 * MAX_LEAVES_BETWEEN; gap++) {
      const at = gap % 2 ? end + (gap >> 1) : start - 1 - (gap >> 1);
      const node = cousinAround(tree.leaves[at], model, matcher);
      if (!node?.parent || taken.has(node)) continue;
      taken.add(node);
      queue.push(regionOf(node.parent, { layout: 'lone', records: [[node]], header: null }, outer));
    }
  }
  return queue.slice(regions.length);
}

/** Joins neighbouring regions of one kind of record. `mayJoin` keeps apart those whose headings mean different things. */
export function joinGroups(
  tree: TagTree,
  regions: Region[],
  matcher: TreeMatcher,
  mayJoin: (earlier: Region, later: Region) => boolean,
): Region[] {
  const chains: Region[][] = [];
  let open: Region[][] = [];
  for (const region of [...regions, ...groupsOfOne(tree, regions, matcher)].sort(inDocumentOrder)) {
    open = open.filter((chain) => (chain.at(-1)?.end ?? 0) + MAX_LEAVES_BETWEEN >= region.start);
    const chain = open.find((one) => {
      const last = one.at(-1);
      return last && continues(tree, last, region, matcher) && mayJoin(last, region);
    });
    if (chain) chain.push(region);
    else {
      const started = [region];
      chains.push(started);
      open.push(started);
    }
  }
  return chains.flatMap((chain) => {
    const [first] = chain;
    const last = chain.at(-1);
    if (!first || !last || first === last) return chain.filter(({ layout }) => layout !== 'lone');
    const records = chain.flatMap((region) => region.records);
    const cut = { layout: 'groups' as const, records, header: first.header };
    return regionOf(commonAncestor(first.parent, last.parent), cut, first.outer);
  });
}
