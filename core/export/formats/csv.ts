import { stringify } from 'csv-stringify/sync';
import { withoutForbidden } from '../markup.ts';
import type { ExportValue, Tabulation } from '../tabulation.ts';

/** Without it, Excel reads Greek as Latin-1. */
const BYTE_ORDER_MARK = '\ufeff';

/** Gephi takes a backslash as an escape before these. It keeps any other, so only these are doubled. */
const ESCAPING_BACKSLASH = /\\(?=[\\",rntbf\r\n\t]|$)/g;

/** One row, without its line end. Text that a spreadsheet would run as a formula gets a leading apostrophe. */
function csvLine(fields: readonly ExportValue[]): string {
  const written = fields.map((field) =>
    typeof field === 'string'
      ? withoutForbidden(field).replace(/^\s*[=+\-@＝＋－＠]/, "'$&")
      : (field?.toString() ?? null),
  );
  return stringify([written], { eof: false, quoted_match: /[\r\n;\t]/ });
}

export function* csvLines(rows: Iterable<readonly ExportValue[]>): Generator<string> {
  let opening = BYTE_ORDER_MARK;
  for (const row of rows) {
    yield opening + csvLine(row);
    opening = '';
  }
}

function forGephi(fields: ExportValue[]): ExportValue[] {
  return fields.map((field) =>
    typeof field === 'string' ? withoutForbidden(field).replace(ESCAPING_BACKSLASH, '\\\\') : field,
  );
}

export function* nodeRows(table: Tabulation): Generator<ExportValue[]> {
  yield ['Id', 'Label', ...table.nodeColumns.map(({ name }) => name)];
  for (const { id, label, fields } of table.nodes()) yield forGephi([id, label, ...fields]);
}

/** To Gephi, `Type` is the direction and `Kind` the relation. */
export function* edgeRows(table: Tabulation): Generator<ExportValue[]> {
  yield ['Source', 'Target', 'Type', 'Kind', 'Id', 'Weight', 'relation', ...table.edgeColumns.map(({ name }) => name)];
  for (const { id, source, target, kind, weight, fields } of table.edges()) {
    yield forGephi([source, target, 'Directed', kind, id, weight, kind, ...fields]);
  }
}
