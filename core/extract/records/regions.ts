// Finds a page's data regions, top down.

import type { Cut, DataRecord } from './cut.ts';
import { cutUnevenGrid } from './grid.ts';
import { isHeadingTag, wrapsHeading } from './headings.ts';
import { cutRecords } from './records.ts';
import { runsAmong } from './runs.ts';
import { leavesOf, type TagNode, type TagTree, TEXT } from './tag-tree.ts';
import type { TreeMatcher } from './tree-matching.ts';

/** So few records may be a page's columns or boxes, and the real lists are then inside them. */
const MAX_LAYOUT_RECORDS = 3;
const MAX_BOXES = 15;

export interface Region extends Cut {
  /** The node that holds the records. */
  parent: TagNode;
  /** Its leaves lie from `start` up to `end`, with any interruptions. */
  start: number;
  end: number;
  /** The region in one of whose records it stands. */
  outer: Region | null;
}

export function regionOf(parent: TagNode, cut: Cut, outer: Region | null): Region {
  const start = cut.records[0]?.[0]?.start ?? parent.start;
  const end = cut.records.at(-1)?.at(-1)?.end ?? parent.end;
  return { parent, layout: cut.layout, records: cut.records, header: cut.header, start, end, outer };
}

export function inDocumentOrder(one: Region, other: Region): number {
  return one.start - other.start || other.end - one.end;
}

export function leafCountOf(record: DataRecord): number {
  let count = 0;
  for (const node of record) count += node.end - node.start;
  return count;
}

/** Words in a sentence, the cells of one row and the parts of one link repeat too, and are no records. */
function isData(tree: TagTree, parent: TagNode, { records }: Cut): boolean {
  if (records.length < 2 || parent.href) return false;
  const isPlainText = (node: TagNode) => node.tag === TEXT || (node.tag !== 'li' && node.shape.size <= 2);
  const linksSomewhere = (record: DataRecord) => leavesOf(tree, record).some((leaf) => leaf.href);
  if (parent.tag === 'tr') return records.every(linksSomewhere);
  return records.some((record) => !record.every(isPlainText) || linksSomewhere(record));
}

function cutsAmong(tree: TagTree, parent: TagNode, matcher: TreeMatcher): Cut[] {
  const grid = cutUnevenGrid(tree, parent.children, matcher);
  const cuts = grid ? [grid] : runsAmong(parent.children, matcher).map((run) => cutRecords(tree, run, matcher));
  return cuts.filter((cut) => isData(tree, parent, cut));
}

function opensWithHeading(node: TagNode): boolean {
  const [first] = node.children;
  return isHeadingTag(node.tag) || wrapsHeading(node) || (first !== undefined && opensWithHeading(first));
}

/** A region inside a record is dropped, unless the record is a column or a box of the page's layout. */
function mayHoldLists(region: Region, record: DataRecord, meanLeaves: number): boolean {
  const count = region.records.length;
  const leaves = leafCountOf(record);
  if (count <= MAX_LAYOUT_RECORDS || leaves > 2.5 * meanLeaves || leaves > 3 * count) return true;
  const [head] = record;
  return count <= MAX_BOXES && head !== undefined && (opensWithHeading(head) || tellsLabel(head));
}

/** A row of a label and its value, whose value may be a list. */
function tellsLabel(head: TagNode): boolean {
  const [label] = head.children;
  return head.tag === 'dt' || (head.children.length === 2 && label?.linkChars === 0 && label.chars > 0);
}

export function findRegions(tree: TagTree, matcher: TreeMatcher): Region[] {
  const regions: Region[] = [];
  const search = (parent: TagNode, outer: Region | null): void => {
    if (parent.end - parent.start < 2) return;
    const inRecords = new Set<TagNode>();
    for (const cut of parent.children.length > 1 ? cutsAmong(tree, parent, matcher) : []) {
      const region = regionOf(parent, cut, outer);
      regions.push(region);
      if (cut.header) inRecords.add(cut.header);
      const meanLeaves = (region.end - region.start) / cut.records.length;
      for (const record of cut.records) {
        const searched = mayHoldLists(region, record, meanLeaves);
        for (const node of record) {
          inRecords.add(childHolding(parent, node));
          if (searched) search(node, region);
        }
      }
    }
    for (const child of parent.children) if (!inRecords.has(child)) search(child, outer);
  };
  search(tree.root, null);
  return regions.sort(inDocumentOrder);
}

function childHolding(parent: TagNode, node: TagNode): TagNode {
  return node.parent && node.parent !== parent ? childHolding(parent, node.parent) : node;
}
