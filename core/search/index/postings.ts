import { type Doclist, type TextTable, visitCounts, visitOccurrences } from './doclists.ts';
import type { TextIndex } from './text-index.ts';

/** For each word of a phrase, the patterns that may stand there. No two of one word fit the same token. */
export type Slots = readonly (readonly string[])[];

/** A row, a column and a position make one number, so that occurrences sort and compare cheaply. */
const COLUMN_SPAN = 2 ** 22;
const ROW_SPAN = 4 * COLUMN_SPAN;

export function occurs(index: TextIndex, pattern: string): boolean {
  return (['document_text', 'anchor_text'] as const).some((table) => !index.doclistsOf(table, pattern).next().done);
}

function indexIn(sorted: Float64Array, key: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] ?? 0) < key) low = middle + 1;
    else high = middle;
  }
  return sorted[low] === key ? low : -1;
}

/** Visits the place where the phrase would begin, for each occurrence of the word at `offset` in one of `rows`. */
function visitStarts(doclists: Doclist[], offset: number, rows: Set<number> | null, visit: (start: number) => void) {
  for (const doclist of doclists) {
    visitOccurrences(doclist, rows, (row, column, position) => {
      if (position >= offset) visit(row * ROW_SPAN + column * COLUMN_SPAN + position - offset);
    });
  }
}

/** The rarest word proposes places, and each other word keeps some of them. */
function startsOf(words: Doclist[][]): Float64Array {
  const [rarest, ...others] = words
    .map((doclists, offset) => ({ doclists, offset, size: doclists.reduce((sum, { bytes }) => sum + bytes.length, 0) }))
    .sort((one, other) => one.size - other.size);
  // An occurrence takes at least a byte.
  let starts = new Float64Array(rarest?.size ?? 0);
  let count = 0;
  visitStarts(rarest?.doclists ?? [], rarest?.offset ?? 0, null, (start) => {
    starts[count++] = start;
  });
  starts = starts.subarray(0, count).sort();
  for (const { doclists, offset } of others) {
    if (starts.length === 0) break;
    const kept = new Uint8Array(starts.length);
    const rows = new Set<number>();
    for (const start of starts) rows.add(Math.floor(start / ROW_SPAN));
    visitStarts(doclists, offset, rows, (start) => {
      const at = indexIn(starts, start);
      if (at >= 0) kept[at] = 1;
    });
    starts = starts.filter((_, at) => kept[at]);
  }
  return starts;
}

/** Visits the places of a phrase, maybe a row several times. For a single word, it also tells which token stands there. */
export function visitPhrase(
  index: TextIndex,
  table: TextTable,
  slots: Slots,
  visit: (row: number, column: number, count: number, token?: string) => void,
): void {
  if (slots.some((patterns) => patterns.length === 0)) return;
  const words = slots.map((patterns) => patterns.flatMap((pattern) => [...index.doclistsOf(table, pattern)]));
  if (words.length === 1) {
    for (const doclist of words.flat()) {
      visitCounts(doclist, (row, column, count) => visit(row, column, count, doclist.token));
    }
  } else {
    for (const start of startsOf(words)) {
      visit(Math.floor(start / ROW_SPAN), Math.floor((start % ROW_SPAN) / COLUMN_SPAN), 1);
    }
  }
}

/** The page ids at the two ends of each link whose text holds the phrase. */
export function anchorsWith(index: TextIndex, slots: Slots): { targets: number[]; sources: number[] } {
  const ids = new Set<number>();
  visitPhrase(index, 'anchor_text', slots, (id) => ids.add(id));
  const sql = `SELECT json_group_array(target_id), json_group_array(source_id)
    FROM json_each(?) CROSS JOIN anchors ON anchors.id = value`;
  const [row] = index.database.rows<[string, string]>(sql, [JSON.stringify([...ids])]);
  return { targets: JSON.parse(row?.[0] ?? '[]'), sources: JSON.parse(row?.[1] ?? '[]') };
}
