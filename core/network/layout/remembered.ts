import type { Reader } from '../../store/database.ts';
import { eachPosition, lastPlacedAccountId, type Position, savePositions } from '../../store/positions.ts';
import type { Project } from '../../store/project.ts';
import type { Derivation } from '../derivation.ts';
import { at } from '../measures/shape.ts';
import { inRuns } from '../slices.ts';
import { emptyLayout, type Layout } from './island.ts';

/** Where `everybody` was last drawn: under their leading account, or else under the oldest that has a place. */
export async function recallLayout(database: Reader, { structure }: Derivation): Promise<Layout> {
  const layout = emptyLayout(structure.people.length);
  await inRuns(0, lastPlacedAccountId(database), (range) =>
    eachPosition(database, range, ([id, x, y, group]) => {
      const node = structure.nodeOf({ id });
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
    const rows: Position[] = [];
    for (let node = first; node < end; node++) {
      if (x[node] === before.x[node] && y[node] === before.y[node] && groups[node] === before.groups[node]) continue;
      rows.push([structure.accounts[node]?.[0].id ?? 0, at(x, node), at(y, node), at(groups, node)]);
    }
    if (rows.length > 0) project.write((writer) => savePositions(writer, rows));
  });
}
