import { PERSON_SPACING } from '../../model/scene.ts';
import type { Point } from './island.ts';

const COLUMN_WIDTH = 5 * PERSON_SPACING;
const ROW_HEIGHT = 2 * PERSON_SPACING;

/** Paths of one length run from left to right, a column for each step. */
export function inColumns(paths: number[][]): Map<number, Point> {
  const points = new Map<number, Point>();
  for (const step of paths[0]?.keys() ?? []) {
    const column = [...new Set(paths.map((path) => path[step] as number))];
    for (const [row, person] of column.entries()) {
      points.set(person, { x: step * COLUMN_WIDTH, y: (row - (column.length - 1) / 2) * ROW_HEIGHT });
    }
  }
  return points;
}
