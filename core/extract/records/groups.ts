// One list is often cut into groups: staff by department, members by letter, cards by row.

import { stemOf } from './records.ts';
import { type Region, regionOf } from './regions.ts';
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

/** Joins neighbouring regions of one kind of record. `mayJoin` keeps apart those whose headings mean different things. */
export function joinGroups(
  tree: TagTree,
  regions: Region[],
  matcher: TreeMatcher,
  mayJoin: (earlier: Region, later: Region) => boolean,
): Region[] {
  const chains: Region[][] = [];
  let open: Region[][] = [];
  for (const region of regions) {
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
    if (!first || !last || first === last) return chain;
    const records = chain.flatMap((region) => region.records);
    const cut = { layout: 'groups' as const, records, header: first.header };
    return regionOf(commonAncestor(first.parent, last.parent), cut, first.outer);
  });
}
