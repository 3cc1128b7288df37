// Rows that hold several records each, and records that are spread over several rows.

import { attributeOf } from '../html/tree.ts';
import type { Cut, DataRecord } from './cut.ts';
import { classOf, firstLinkOf, leavesOf, type TagNode, type TagTree, TEXT } from './tag-tree.ts';
import type { TreeMatcher } from './tree-matching.ts';

/** A mirror saves a folder's page as `index.html` inside it. */
const LAST_STEP = /\/[^/]{1,300}(?:\/(?:index\.html?)?)?$/;

/** An address without the part that tells one item from the next. */
export function stemOf(href: string): string {
  const query = href.indexOf('?');
  const stem = query < 0 ? href.replace(LAST_STEP, '/') : href.replace(/=[^&;]*/g, '');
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
  if (above.length === 0 || above.length !== cells.length) return false;
  return cells.every((cell, column) => {
    const head = above[column]?.[0];
    const link = firstLinkOf(tree, cell);
    const headLink = head ? firstLinkOf(tree, head) : null;
    return headLink !== null && (link === null || link === headLink);
  });
}

/** Panes with ids of their own, such as those of two tabs, are not the rows of one grid. */
function areNamedApart([first, second]: TagNode[]): boolean {
  const idOf = (row?: TagNode) => row && attributeOf(row.element, 'id')?.replace(/\d/g, '');
  return first?.tag !== 'tr' && second !== undefined && idOf(first) !== idOf(second);
}

export function cutGrid(tree: TagTree, rows: TagNode[], matcher: TreeMatcher): Cut | null {
  const records: DataRecord[] = [];
  let above: DataRecord[] = [];
  let layout: Cut['layout'] = 'grid';
  if (areNamedApart(rows)) return null;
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

/** Rows too unlike to make a run can still be a grid: a full row and a short one, or names above descriptions. */
export function cutUnevenGrid(tree: TagTree, rows: readonly TagNode[], matcher: TreeMatcher): Cut | null {
  const [first] = rows;
  const areRows = first && rows.every((row) => row.tag === first.tag && classOf(row) === classOf(first));
  return areRows ? cutGrid(tree, [...rows], matcher) : null;
}
