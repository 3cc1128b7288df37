// The map is kept by account, so it outlives a merge, and the schema erases it with the account.

import type { Reader } from '../../store/database.ts';
import type { Project } from '../../store/project.ts';
import { eachRow } from '../claims/columns.ts';
import type { Derivation } from '../derivation.ts';
import { inRuns } from '../slices.ts';
import { emptyLayout, type Layout } from './island.ts';

const COLUMNS = ['account_id', 'x', 'y', 'group_number'];
/** An account may have been erased since the graph was derived. */
const REMEMBER = `INSERT OR REPLACE INTO positions
  SELECT accounts.id, value ->> 1, value ->> 2, value ->> 3
  FROM json_each(?) CROSS JOIN accounts ON accounts.id = value ->> 0`;

/** Where `everybody` was last drawn: under their leading account, or else under the oldest that has a place. */
export async function recallLayout(database: Reader, { structure }: Derivation): Promise<Layout> {
  const layout = emptyLayout(structure.people.length);
  const from = 'positions WHERE account_id > ? AND account_id <= ?';
  await inRuns(0, database.value<number>('SELECT max(account_id) FROM positions') ?? 0, (parameters) =>
    eachRow<[number, number, number, number]>(database, { columns: COLUMNS, from, parameters }, ([id, x, y, group]) => {
      const node = structure.seatOf({ id });
      const leader = structure.accounts[node]?.[0];
      if (!leader || (leader.id !== id && !Number.isNaN(layout.x[node]))) return;
      layout.x[node] = x;
      layout.y[node] = y;
      layout.groups[node] = group;
    }),
  );
  return layout;
}

/** Writes only what differs from `before`, and by row id, so that no address reaches the journal. */
export async function rememberLayout(project: Project, { structure }: Derivation, layout: Layout, before: Layout) {
  const { x, y, groups } = layout;
  await inRuns(0, structure.accounts.length, ([first, end]) => {
    const rows: unknown[] = [];
    for (let node = first; node < end; node++) {
      if (x[node] === before.x[node] && y[node] === before.y[node] && groups[node] === before.groups[node]) continue;
      rows.push([structure.accounts[node]?.[0].id, x[node], y[node], groups[node]]);
    }
    if (rows.length > 0) project.write((writer) => writer.run(REMEMBER, [JSON.stringify(rows)]));
  });
}
