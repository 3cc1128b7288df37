// Deriving a large graph takes seconds, and meanwhile the screen shows the overview that it drew last.
// It is kept as numbers alone, with no name or site, so erasing a person has nothing to find in it.

import { z } from 'zod';
import type { Scene } from '../../model/graph/scene.ts';
import type { Reader } from '../../store/database.ts';
import type { Project } from '../../store/project.ts';
import { Setting } from '../../store/settings.ts';

const number = z.number();

/** Parsing drops every field that is not named here. */
const overviewSchema = z.object({
  groups: z.array(z.object({ group: number, people: number, x: number, y: number, radius: number })),
  bridges: z.array(z.object({ one: number, other: number, pairs: number })),
  held: z.object({ people: number, ties: number, groups: number }),
  drawn: z.object({ people: number, ties: number }),
});

const lastOverview = new Setting('last-overview', overviewSchema.nullable().default(null));

/** Takes a scene of the whole project. One that draws people leaves no overview. */
export function rememberOverview(project: Project, scene: Scene): void {
  if (project.readOnly || project.failure) return;
  const overview = scene.bridges && overviewSchema.parse(scene);
  if (JSON.stringify(overview) === JSON.stringify(lastOverview.read(project.database))) return;
  project.write((writer) => lastOverview.write(writer, overview));
}

export function recallOverview(database: Reader): Scene | null {
  const overview = lastOverview.read(database);
  return (
    overview && {
      ...overview,
      focus: { kind: 'all' },
      groups: overview.groups.map((group) => ({ ...group, leader: '', site: null })),
      people: [],
      lines: [],
      paths: null,
      measured: { people: overview.held.people, kinds: [], hasPosts: false },
      ranking: { measure: 'degree', top: [], sample: null },
    }
  );
}
