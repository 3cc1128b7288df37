import { mayLeave, screenFor } from '../export/details/screen.ts';
import { isSameTable } from '../extract/social/lists/corrections.ts';
import type { TableLocator } from '../model/decisions/correction.ts';
import type { Details } from '../model/graph/export.ts';
import type { Explanation } from '../model/pages/explanation.ts';
import { Problem } from '../model/problem.ts';

/** A table for a spreadsheet: each column's text, and beside it its links and pictures if it has any. */
export function spreadsheetRows(explanation: Explanation | null, locator: TableLocator, asked: Details): string[][] {
  const table = explanation?.tables.find((one) => isSameTable(one.locator, locator));
  if (!table) throw new Problem('list-gone', 'The page no longer has that list.');
  const { columns, rows } = table;
  const screen = screenFor(asked);
  const cellOf = (name: string, value: string) => (mayLeave({ name, value }, asked) ? screen(value) : '');
  const fields = columns.flatMap(({ heading }, at) =>
    (['text', 'href', 'image'] as const)
      .map((part) => ({
        name: screen(heading ?? `column ${at + 1}`) + { text: '', href: ' link', image: ' picture' }[part],
        values: rows.map((row) => cellOf(part === 'text' ? (heading ?? '') : '', row[at]?.[part] ?? '')),
      }))
      .filter(({ values }) => values.some(Boolean)),
  );
  return [fields.map(({ name }) => name), ...rows.map((_, row) => fields.map(({ values }) => values[row] ?? ''))];
}
