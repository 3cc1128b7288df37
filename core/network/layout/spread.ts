import type { Layout } from './island.ts';

/** Below this many people, every name can be read if they stand further apart. */
const FULL_MAP_PEOPLE = 150;
/** Names are wide, so most of the room goes sideways. */
const WIDEST = { x: 2.4, y: 1.8 };

/** The map as it is shown. Dots keep their size, so a small one gains room between them. */
export function spreadOut(layout: Layout): Layout {
  const emptiness = 1 - layout.groups.length / FULL_MAP_PEOPLE;
  if (emptiness <= 0) return layout;
  const along = (axis: 'x' | 'y') => layout[axis].map((at) => Math.round(at * (1 + (WIDEST[axis] - 1) * emptiness)));
  return { groups: layout.groups, x: along('x'), y: along('y') };
}
