import type { Parameters, Reader } from './database.ts';

/**
 * Visits the rows of a query, in one array that is reused. Each column leaves SQLite as a single JSON text, which is
 * several times as fast as crossing from WebAssembly for every cell.
 */
export function eachRow<Row extends unknown[]>(
  database: Reader,
  query: { columns: readonly string[]; from: string; parameters?: Parameters },
  visit: (row: Row) => void,
): void {
  const selected = query.columns.map((column) => `json_group_array(${column})`).join(', ');
  const [texts = []] = database.rows<string[]>(`SELECT ${selected} FROM ${query.from}`, query.parameters);
  const columns = texts.map((text): unknown[] => JSON.parse(text));
  const row: unknown[] = [];
  for (let index = 0; index < (columns[0]?.length ?? 0); index++) {
    for (let column = 0; column < columns.length; column++) row[column] = columns[column]?.[index];
    visit(row as Row);
  }
}
