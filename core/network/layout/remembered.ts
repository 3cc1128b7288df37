// The map is kept by account, so it outlives a merge, and the schema erases it with the account.

import type { Reader } from '../../store/database.ts';
import type { Project } from '../../store/project.ts';
import type { Derivation } from '../derivation.ts';
import { inRuns } from '../slices.ts';
import { type Chart, unknownChart } from './island.ts';

/** Where `everybody` was last drawn. */
export async function recallChart(database: Reader, { everybody, structure }: Derivation): Promise<Chart> {
  const chart = unknownChart(everybody.length);
  await inRuns(0, database.value<number>('SELECT max(account_id) FROM positions') ?? 0, (range) => {
    for (const [key, x, y, group] of database.rows<[string, number, number, number]>(
      `SELECT key, x, y, group_number FROM positions JOIN accounts ON id = account_id
       WHERE account_id > ? AND account_id <= ?`,
      range,
    )) {
      const seat = structure.seatOfKey(key);
      const person = everybody[seat];
      if (!person || (person.id !== key && !Number.isNaN(chart.x[seat]))) continue;
      chart.x[seat] = x;
      chart.y[seat] = y;
      chart.groups[seat] = group;
    }
  });
  return chart;
}

/** Writes only what differs from `before`, and by row id, so that no address reaches the journal. */
export async function rememberChart(project: Project, { everybody }: Derivation, chart: Chart, before: Chart) {
  await inRuns(0, everybody.length, ([first, end]) => {
    const rows = everybody.slice(first, end).flatMap(({ id }, offset) => {
      const [now, then] = [chart, before].map(({ x, y, groups }) => [x, y, groups].map((all) => all[first + offset]));
      if (now?.every((value, index) => value === then?.[index])) return [];
      const accountId = project.database.value<number>('SELECT id FROM accounts WHERE key = ?', [id]);
      return accountId === undefined ? [] : [[accountId, ...(now ?? [])]];
    });
    if (rows.length === 0) return;
    project.write((writer) =>
      writer.run(
        'INSERT OR REPLACE INTO positions SELECT value ->> 0, value ->> 1, value ->> 2, value ->> 3 FROM json_each(?)',
        [JSON.stringify(rows)],
      ),
    );
  });
}
