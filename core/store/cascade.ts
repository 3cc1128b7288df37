// SQLite is not asked to enforce references, so deleting follows them here. A new table needs only its REFERENCES.

import type { Writer } from './disk/committer.ts';

export const AMONG = 'IN (SELECT value FROM json_each(?1))';

const REFERENCES = `
  SELECT tables.name, "from", "notnull" OR pk
  FROM sqlite_schema AS tables, pragma_foreign_key_list(tables.name), pragma_table_info(tables.name) AS columns
  WHERE tables.type = 'table' AND "table" = ?1 AND columns.name = "from" ORDER BY 1, 2`;

/** Deletes the rows that cannot stand without these, and empties other references to them. `kept` lists `table.column`. */
export function dropReferences(writer: Writer, parent: string, ids: readonly number[], kept: string[] = []): void {
  for (const [table, column, isRequired] of writer.rows<[string, string, number]>(REFERENCES, [parent])) {
    if (kept.includes(`${table}.${column}`)) continue;
    const change = isRequired ? `DELETE FROM ${table}` : `UPDATE ${table} SET ${column} = NULL`;
    writer.run(`${change} WHERE ${column} ${AMONG}`, [JSON.stringify(ids)]);
  }
}

export function deleteRows(writer: Writer, table: string, ids: readonly number[]): void {
  dropReferences(writer, table, ids);
  writer.run(`DELETE FROM ${table} WHERE id ${AMONG}`, [JSON.stringify(ids)]);
}
