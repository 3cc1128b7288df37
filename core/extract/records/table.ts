import { type Alignment, alignRecords, inPreorder } from './alignment.ts';
import type { StepBudget } from './budget.ts';
import type { Region } from './regions.ts';
import type { Seed } from './seed.ts';
import { isLeaf, type TagNode, type TagTree, wordsOf } from './tag-tree.ts';

export interface Column {
  seed: Seed;
  /** The text of the header cell above it. */
  heading: string | null;
  /** One for each record. */
  cells: (TagNode | null)[];
}

export interface AlignedTable extends Alignment {
  /** The seed's data leaves, in preorder. */
  columns: Column[];
}

function headingAbove(tree: TagTree, { header }: Region, leaf: TagNode): string | null {
  for (let cell = leaf; header && cell.parent; cell = cell.parent) {
    if (cell.parent.tag !== 'tr' || cell.parent.children.length !== header.children.length) continue;
    const above = header.children[cell.parent.children.indexOf(cell)];
    return (above && wordsOf(tree, above)) || null;
  }
  return null;
}

export function tableOf(tree: TagTree, region: Region, budget: StepBudget): AlignedTable {
  const { records } = region;
  const alignment = alignRecords(records, budget);
  const columns = new Map<Seed, Column>();
  for (const [row, record] of records.entries()) {
    for (const [at, node] of inPreorder(record).entries()) {
      const seed = alignment.slots[row]?.[at];
      if (!seed || !isLeaf(node)) continue;
      let column = columns.get(seed);
      if (!column) {
        budget.spend(records.length);
        column = { seed, heading: headingAbove(tree, region, node), cells: new Array(records.length).fill(null) };
        columns.set(seed, column);
      }
      column.cells[row] = node;
    }
  }
  return { ...alignment, columns: inPreorder([alignment.seed]).flatMap((seed) => columns.get(seed) ?? []) };
}
