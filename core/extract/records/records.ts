// From a run of generalised nodes to records: one each, a grid's cells, or cells spread over several rows.

import type { Run } from './runs.ts';
import { classOf, firstLinkOf, leavesOf, type TagNode, type TagTree, TEXT } from './tag-tree.ts';
import type { TreeMatcher } from './tree-matching.ts';

export type DataRecord = TagNode[];

export interface Cut {
  layout: 'list' | 'grid' | 'spread' | 'groups' | 'lone';
  records: DataRecord[];
  /** The row that names the columns. */
  header: TagNode | null;
}

/** An address without the part that tells one item from the next. */
export function stemOf(href: string): string {
  const query = href.indexOf('?');
  const stem = query < 0 ? href.replace(/\/[^/]{1,300}\/?$/, '/') : href.replace(/=[^&;]*/g, '');
  return stem.replace(/\d[^/]*/g, '');
}

function cellsOf(row: TagNode): TagNode[] {
  const [only] = row.children;
  if (only && row.children.length === 1 && row.tag !== 'tr') return cellsOf(only);
  return row.children.filter((cell) => cell.end > cell.start);
}

/** The cells of a grid are items of one kind. Those of a table's row are the parts of one item. */
function isGridRow(tree: TagTree, cells: TagNode[], matcher: TreeMatcher): boolean {
  const [first] = cells;
  if (!first || cells.length < 2 || first.tag === TEXT) return false;
  if (!cells.every((cell) => matcher.areSimilar(first, cell))) return false;
  const links = cells.flatMap((cell) => firstLinkOf(tree, cell) ?? []);
  const areCards = cells.every((cell) => cell.end - cell.start >= 2 && classOf(cell) === classOf(first));
  const arePictured = areCards && cells.every((cell) => leavesOf(tree, [cell]).some((leaf) => leaf.tag === 'img'));
  if (links.length < cells.length) return arePictured || (areCards && first.tag !== 'td' && classOf(first) !== '');
  return new Set(links).size === links.length && (arePictured || new Set(links.map(stemOf)).size === 1);
}

function continuesRow(tree: TagTree, above: DataRecord[], cells: TagNode[]): boolean {
  if (above.length !== cells.length) return false;
  return cells.every((cell, column) => {
    const head = above[column]?.[0];
    const link = firstLinkOf(tree, cell);
    const headLink = head ? firstLinkOf(tree, head) : null;
    return headLink !== null && (link === null || link === headLink);
  });
}

function cutGrid(tree: TagTree, rows: TagNode[], matcher: TreeMatcher): Cut | null {
  const records: DataRecord[] = [];
  let above: DataRecord[] = [];
  let layout: Cut['layout'] = 'grid';
  for (const row of rows) {
    const cells = cellsOf(row);
    const model = records[0]?.[0];
    if (continuesRow(tree, above, cells)) {
      for (const [column, cell] of cells.entries()) above[column]?.push(cell);
      layout = 'spread';
      continue;
    }
    const remainder = model && cellsLike(model, row, matcher);
    const items = isGridRow(tree, cells, matcher) ? cells : remainder;
    if (!items?.length) return null;
    above = items.map((cell) => [cell]);
    for (const record of above) records.push(record);
  }
  return { layout, records, header: null };
}

/** The cells of a short or uneven row, given a cell of a full one. */
function cellsLike(model: TagNode, row: TagNode, matcher: TreeMatcher): TagNode[] {
  const cells = row.children.filter((cell) => matcher.areSimilar(model, cell));
  const [only] = row.children;
  return cells.length === 0 && only && row.children.length === 1 ? cellsLike(model, only, matcher) : cells;
}

/** A picture and a name that link to one address are one record, however alike their tags. */
function joinTwins(tree: TagTree, run: Run): DataRecord[] {
  const links = run.map(([node]) => (node && node.end - node.start === 1 ? firstLinkOf(tree, node) : null));
  const records: DataRecord[] = [];
  for (const [at, nodes] of run.entries()) {
    if (links[at] && links[at] === links[at - 1]) records.at(-1)?.push(...nodes);
    else records.push([...nodes]);
  }
  return records;
}

/** Old tables name their columns in ordinary cells: a first row that lacks the links or numbers of the rest. */
function startsWithHeader(tree: TagTree, records: DataRecord[]): boolean {
  const [first, ...rest] = records.slice(0, 6).map(([row]) => row);
  if (first?.tag !== 'tr' || rest.length < 2) return false;
  if (first.children.every((cell) => cell.tag === 'th')) return true;
  const leavesIn = (row: TagNode | undefined, column: number) =>
    leavesOf(tree, row?.children.slice(column, column + 1) ?? []);
  const isNumeric = (leaf: TagNode) => leaf.chars > 0 && /\d/.test(leaf.text);
  if (leavesOf(tree, [first]).some(isNumeric)) return false;
  const traits = [isNumeric, (leaf: TagNode) => leaf.href !== null];
  return first.children.some((_, column) =>
    traits.some((has) => !leavesIn(first, column).some(has) && rest.every((row) => leavesIn(row, column).some(has))),
  );
}

function headerAbove(row: TagNode | undefined): TagNode | null {
  if (row?.tag !== 'tr' || !row.parent) return null;
  const head = row.parent.parent?.children.find((part) => part.tag === 'thead');
  const rows = [...(head?.children ?? []), ...row.parent.children.slice(0, 4).filter(({ end }) => end <= row.start)];
  return rows.findLast((above) => above !== row && above.children.length === row.children.length) ?? null;
}

export function cutRecords(tree: TagTree, run: Run, matcher: TreeMatcher): Cut {
  const grid = cutGrid(tree, run.flat(), matcher);
  if (grid) return grid;
  const records = joinTwins(tree, run);
  const header = startsWithHeader(tree, records) ? (records.shift()?.[0] ?? null) : headerAbove(records[0]?.[0]);
  return { layout: 'list', records, header };
}

/** Rows too unlike to make a run can still be a grid: a full row and a short one, or names above descriptions. */
export function cutUnevenGrid(tree: TagTree, rows: readonly TagNode[], matcher: TreeMatcher): Cut | null {
  const [first] = rows;
  const areRows = first && rows.every((row) => row.tag === first.tag && classOf(row) === classOf(first));
  return areRows ? cutGrid(tree, [...rows], matcher) : null;
}
