// Finds the addresses in a table that also has titles, names and notes.

import { isAddress, looksLikeAddress } from './entry.ts';
import { wordsOf } from './words.ts';

/** Rows and cells may be missing, as in a sheet. */
export type Table = (Map<number, string> | undefined)[];

function holdsOnlyAddresses(cell: string): boolean {
  const words = wordsOf(cell);
  return words.length > 0 && words.every(isAddress);
}

/** The column with the most addresses, and any other that is mostly addresses. */
function addressColumns(rows: Table, isSeedCell: (cell: string) => boolean): Set<number> {
  const counts = new Map<number, { filled: number; addresses: number }>();
  for (const row of rows) {
    for (const [column, cell] of row ?? []) {
      const { filled, addresses } = counts.get(column) ?? { filled: 0, addresses: 0 };
      counts.set(column, { filled: filled + 1, addresses: addresses + Number(isSeedCell(cell)) });
    }
  }
  const most = [...counts.values()].reduce((best, { addresses }) => Math.max(best, addresses), 1);
  const chosen = [...counts].filter(([, { filled, addresses }]) => addresses === most || addresses * 2 > filled);
  return new Set(chosen.map(([column]) => column));
}

export function mentionsAddress(cell: string): boolean {
  return wordsOf(cell).some(isAddress);
}

/** One line a row, so that a line's number is its row's. Titles and headers become empty lines. */
export function linesOfTable(table: Table): string[] {
  const firstRowWith = (test: (cell: string) => boolean) =>
    table.findIndex((row) => row && [...row.values()].some(test));
  const isSeedCell = firstRowWith(holdsOnlyAddresses) >= 0 ? holdsOnlyAddresses : mentionsAddress;
  const start = firstRowWith(isSeedCell);
  if (start < 0) return [];
  const columns = addressColumns(table.slice(start), isSeedCell);
  // Above the first address, only a mistyped one is kept.
  const isKept = (cell: string, row: number) => row >= start || (!/\s/.test(cell) && looksLikeAddress(cell));
  return Array.from(table, (cells = new Map<number, string>(), row) =>
    [...cells]
      .filter(([column, cell]) => columns.has(column) && isKept(cell, row))
      .map(([, cell]) => cell.replace(/\s+/g, ' '))
      .join(' '),
  );
}
