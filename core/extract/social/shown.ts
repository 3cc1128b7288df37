import type { Cell, Table } from '../../model/pages/findings.ts';
import type { TagNode } from '../records/tag-tree.ts';
import type { ListCandidate } from './lists/candidates.ts';
import type { Mining } from './mine.ts';
import type { PageDocument } from './page/document.ts';

/** A page reports so many tables, and any further ones that hold people. */
const MAX_TABLES = 20;

/** The tables to show: the page's own list of people first, and then by score. */
export function shownCandidates({ finder, reading }: Mining): ListCandidate[] {
  const listed = reading.lists.map(({ candidate }) => candidate);
  const main = reading.isProfile ? [] : listed.filter(({ zone }) => zone === 'main').slice(0, 1);
  const best = finder.candidates.filter(({ region }) => region.layout !== 'lone').slice(0, MAX_TABLES);
  const corrected = finder.candidates.filter(({ statements }) => statements.length > 0);
  return [...new Set([...main, ...best, ...listed, ...corrected])];
}

export function shownTable(doc: PageDocument, { region, table }: ListCandidate): Table {
  const cellOf = (leaf: TagNode | null | undefined): Cell | null => {
    if (!leaf) return null;
    const image = leaf.tag === 'img' ? doc.page.addressIn(leaf.element, 'src') : null;
    return {
      text: leaf.text,
      ...(leaf.href && { href: leaf.href }),
      ...(image && { image }),
      place: doc.placeOf(leaf),
    };
  };
  const rows = region.records.map((_, row) => table.columns.map(({ cells }) => cellOf(cells[row])));
  return { place: doc.placeOf(region.parent), rows };
}

export function shownTablesOf(mining: Mining): Table[] {
  return shownCandidates(mining).map((candidate) => shownTable(mining.context.doc, candidate));
}
