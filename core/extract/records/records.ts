// From a run of generalised nodes to records: one each, a grid's cells, or cells spread over several rows.

import type { Cut, DataRecord } from './cut.ts';
import { cutGrid } from './grid.ts';
import type { SiblingRun } from './runs.ts';
import { firstLinkOf, leavesOf, type TagNode, type TagTree } from './tag-tree.ts';
import type { TreeMatcher } from './tree-matching.ts';

/** A picture and a name that link to one address are one record, however alike their tags. Two names are not. */
function joinTwins(tree: TagTree, run: SiblingRun): DataRecord[] {
  const links = run.map(([node]) => (node && node.end - node.start === 1 ? firstLinkOf(tree, node) : null));
  const records: DataRecord[] = [];
  for (const [at, nodes] of run.entries()) {
    const areItems = [run[at - 1]?.[0], nodes[0]].every((node) => node?.tag === 'li' && node.chars > 0);
    if (links[at] && links[at] === links[at - 1] && !areItems) records.at(-1)?.push(...nodes);
    else records.push([...nodes]);
  }
  return records;
}

/** Old tables name their columns in ordinary cells: a first row that lacks the links or numbers of the rest. */
function startsWithHeader(tree: TagTree, records: DataRecord[]): boolean {
  const [first, ...rest] = records.slice(0, 6).map(([row]) => row);
  if (first?.tag !== 'tr') return false;
  if (first.children.every((cell) => cell.tag === 'th')) return true;
  if (rest.length < 2) return false;
  const leavesIn = (row: TagNode | undefined, column: number) =>
    leavesOf(tree, row?.children.slice(column, column + 1) ?? []);
  const isNumeric = (leaf: TagNode) => leaf.chars > 0 && /\d/.test(leaf.text);
  if (leavesOf(tree, [first]).some(isNumeric)) return false;
  const traits = [isNumeric, (leaf: TagNode) => leaf.href !== null];
  return first.children.some((_, column) =>
    traits.some((has) => !leavesIn(first, column).some(has) && rest.every((row) => leavesIn(row, column).some(has))),
  );
}

export function headerAbove(row: TagNode | undefined): TagNode | null {
  if (row?.tag !== 'tr' || !row.parent) return null;
  const head = row.parent.parent?.children.find((part) => part.tag === 'thead');
  const rows = [...(head?.children ?? []), ...row.parent.children.slice(0, 4).filter(({ end }) => end <= row.start)];
  return rows.findLast((above) => above !== row && above.children.length === row.children.length) ?? null;
}

export function cutRecords(tree: TagTree, run: SiblingRun, matcher: TreeMatcher): Cut {
  const grid = cutGrid(tree, run.flat(), matcher);
  if (grid) return grid;
  const records = joinTwins(tree, run);
  const header = startsWithHeader(tree, records) ? (records.shift()?.[0] ?? null) : headerAbove(records[0]?.[0]);
  return { layout: 'list', records, header };
}
