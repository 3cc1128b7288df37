// Who wrote each record. The column is chosen across all of them, so that one odd post cannot mislead.

import { holds, type TagNode } from '../../../records/tag-tree.ts';
import { shareOf } from '../../../social/lists/sample.ts';
import type { PageDocument } from '../../../social/page/document.ts';
import { bestOf, columnsOf, type PostCell, type PostRecord, type SlotColumn } from '../parts/cells.ts';
import { MARK } from '../parts/marks.ts';
import { type Author, authorsIn } from './author-signs.ts';
import { NUMBER_NAME } from './namings.ts';
import { isNobody } from './written-name.ts';

const MAX_EDITOR_BOX_CHARS = 250;
/** What it counts for that a column's names differ. */
const VARIETY_SCORE = 2;
/** By so much another name must outscore the one in the column. */
const MIN_LEAD = 4;

/** People differ, and each keeps one address. A rank or a subject is the same for many, and a permalink for none. */
function scoreOfColumn(doc: PageDocument, { values }: SlotColumn<Author>, count: number): number {
  const authors = [...values.values()];
  const mean = authors.reduce((sum, { score }) => sum + score, 0) / authors.length;
  const names = new Set(authors.map(({ name }) => name));
  // A guest may give another page of her own each time.
  const pairs = new Set(
    authors.map(({ name, url }) => `${name} ${url && doc.isOnSite(doc.addresses.read(url)) ? url : null}`),
  );
  const variety = authors.length > 1 ? Math.min(1, (names.size - 1) / Math.min(3, authors.length - 1)) : 0.5;
  const isSteady = shareOf(authors, ({ isProfile }) => isProfile) > 0.5 || pairs.size <= 1.5 * names.size;
  return ((1 + mean + VARIETY_SCORE * variety) * (isSteady ? 1 : 0.4) * authors.length) / count;
}

export interface Authors {
  slot: string;
  /** By the record's index. */
  authors: (Author | null)[];
}

/** The smallest node round both. */
function sharedBy(one: TagNode, other: TagNode): TagNode {
  let shared = one;
  while (shared.parent && !holds(shared, other)) shared = shared.parent;
  return shared;
}

/** An editor may be shown just as the author is, in a box with a date of their own. */
function withoutEditor(authors: Author[], { cells }: PostRecord, date: PostCell | null | undefined): Author[] {
  const update = cells.find(({ stamp }) => stamp?.role === 'updated' || stamp?.role === 'edited');
  if (!update || !date || update === date) return authors;
  return authors.filter(({ cell }) => {
    const box = sharedBy(cell.leaf, update.leaf);
    return box.chars >= MAX_EDITOR_BOX_CHARS || holds(box, date.leaf) || box.start < update.leaf.start - 1;
  });
}

/** An answer may have comments under it, whose authors are marked more plainly than its own. */
function withoutCommenters(authors: Author[], date: PostCell | null | undefined): Author[] {
  if (!date || date.within & MARK.comment) return authors;
  const own = authors.filter(({ cell }) => !(cell.within & MARK.comment) || cell.leaf.start < date.leaf.start);
  return own.some(({ isProfile }) => isProfile) ? own : authors;
}

/** A number is a name only as the first words in the slot in which other posts have their names. */
function numberedLike(sample: Author, record: PostRecord | undefined): Author | undefined {
  const cell = record?.cells.find(({ slot, leaf }) => slot === sample.cell.slot && leaf.chars > 0);
  const isName = cell && !cell.stamp && !cell.leaf.href && !sample.url && NUMBER_NAME.test(cell.leaf.text);
  return isName && cell.leaf.element.tagName === sample.cell.leaf.element.tagName
    ? { ...sample, cell, name: cell.leaf.text }
    : undefined;
}

/** `dates` holds each record's. */
export function authorsOf(
  doc: PageDocument,
  records: readonly PostRecord[],
  dates: readonly (PostCell | null)[],
): Authors | null {
  const rows = records.map((record, at) =>
    withoutCommenters(withoutEditor(authorsIn(doc, record), record, dates[at]), dates[at]),
  );
  const column = bestOf(
    columnsOf(
      rows.map((row) => row.toSorted((one, other) => other.score - one.score)),
      ({ cell, isCredited, isBesideDate }) => `${cell.slot}|${isCredited}|${isBesideDate}`,
    ),
    (one) => scoreOfColumn(doc, one, records.length),
  );
  const [sample] = column?.values.values() ?? [];
  if (!column || !sample) return null;
  // What other posts show beside their author's name, such as a group, does not stand in for a missing one.
  const details = new Set(
    [...column.values].flatMap(([at, { name }]) =>
      (rows[at] ?? []).flatMap((other) => (other.name === name ? [] : other.cell.slot)),
    ),
  );
  const authors = rows.map((row, at) => {
    const inColumn = numberedLike(sample, records[at]) ?? column.values.get(at);
    // A guest, or a member of staff, is named in the same block in other tags.
    const nearby = row.filter(({ cell }) => cell.block === sample.cell.block);
    const rival = bestOf(nearby, ({ score }) => score, inColumn ? inColumn.score + MIN_LEAD : -1);
    const isSure = ({ isMarked, isCredited, isProfile, name, cell }: Author) =>
      (isMarked && !details.has(cell.slot)) || isCredited || isProfile || isNobody(name);
    return rival ?? inColumn ?? bestOf(row.filter(isSure), ({ score }) => score, -1);
  });
  return { slot: sample.cell.slot, authors };
}
