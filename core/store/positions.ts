// The layout is kept by account, so it outlives a merge, and the schema erases it with the account.

import type { Reader } from './database.ts';
import type { Writer } from './disk/committer.ts';
import { eachRow } from './each-row.ts';

export type Position = [accountId: number, x: number, y: number, group: number];

export function lastPlacedAccountId(database: Reader): number {
  return database.value<number>('SELECT max(account_id) FROM positions') ?? 0;
}

export function eachPosition(
  database: Reader,
  range: [after: number, last: number],
  visit: (row: Position) => void,
): void {
  const from = 'positions WHERE account_id > ? AND account_id <= ?';
  eachRow(database, { columns: ['account_id', 'x', 'y', 'group_number'], from, parameters: range }, visit);
}

/** An account may have been erased since the graph was derived. */
export function savePositions(writer: Writer, positions: Position[]): void {
  writer.run(
    `INSERT OR REPLACE INTO positions
  SELECT accounts.id, value ->> 1, value ->> 2, value ->> 3
  FROM json_each(?) CROSS JOIN accounts ON accounts.id = value ->> 0`,
    [JSON.stringify(positions)],
  );
}
