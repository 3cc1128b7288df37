// The map is kept by account, so it outlives a merge, and the schema erases it with the account.

import type { Reader } from '../../store/database.ts';
import type { Project } from '../../store/project.ts';
import type { Derivation } from '../derivation.ts';
import { eachRow } from '../ledger/columns.ts';
import { inRuns } from '../slices.ts';
import { type Chart, unknownChart } from './island.ts';

const COLUMNS = ['account_id', 'x', 'y', 'group_number'];
/** An account may have been erased since the graph was derived. */
const REMEMBER = `INSERT OR REPLACE INTO positions
  SELECT accounts.id, value ->> 1, value ->> 2, value ->> 3
  FROM json_each(?) CROSS JOIN accounts ON accounts.id = value ->> 0`;

/** Where `everybody` was last drawn: under their leading account, or else under the oldest that has a place. */
export async function recallChart(database: Reader, { structure }: Derivation): Promise<Chart> {
  const chart = unknownChart(structure.people.length);
  const from = 'positions WHERE account_id > ? AND account_id <= ?';
  await inRuns(0, database.value<number>('SELECT max(account_id) FROM positions') ?? 0, (parameters) =>
    eachRow<[number, number, number, number]>(database, { columns: COLUMNS, from, parameters }, ([id, x, y, group]) => {
      const seat = structure.seatOf({ id });
      const leader = structure.accounts[seat]?.[0];
      if (!leader || (leader.id !== id && !Number.isNaN(chart.x[seat]))) return;
      chart.x[seat] = x;
      chart.y[seat] = y;
      chart.groups[seat] = group;
    }),
  );
  return chart;
}

/** Writes only what differs from `before`, and by row id, so that no address reaches the journal. */
export async function rememberChart(project: Project, { structure }: Derivation, chart: Chart, before: Chart) {
  const { x, y, groups } = chart;
  await inRuns(0, structure.accounts.length, ([first, end]) => {
    const rows: unknown[] = [];
    for (let seat = first; seat < end; seat++) {
      if (x[seat] === before.x[seat] && y[seat] === before.y[seat] && groups[seat] === before.groups[seat]) continue;
      rows.push([structure.accounts[seat]?.[0].id, x[seat], y[seat], groups[seat]]);
    }
    if (rows.length > 0) project.write((writer) => writer.run(REMEMBER, [JSON.stringify(rows)]));
  });
}
