import type { Point } from '../../model/graph/scene.ts';
import { PERSON_SPACING } from '../../model/graph/scene.ts';

const COLUMN_WIDTH = 5 * PERSON_SPACING;
const ROW_HEIGHT = 2 * PERSON_SPACING;
/** As many as leave room for a name under each, on a small screen. */
const COLUMNS_IN_BAND = 6;

/** Paths of one length run from left to right, a column for each step. Long ones wind to and fro in bands. */
export function inColumns(paths: number[][]): Map<number, Point> {
  const columns = (paths[0] ?? []).map((_, step) => [...new Set(paths.map((path) => path[step] as number))]);
  const across = Math.max(COLUMNS_IN_BAND, Math.round(Math.sqrt(columns.length / 2)));
  const bandHeight = ROW_HEIGHT * (0.5 + Math.max(...columns.map(({ length }) => length)));
  const points = new Map<number, Point>();
  for (const [step, column] of columns.entries()) {
    const band = Math.floor(step / across);
    const x = COLUMN_WIDTH * (band % 2 === 0 ? step % across : across - 1 - (step % across));
    for (const [row, person] of column.entries()) {
      points.set(person, { x, y: band * bandHeight + (row - (column.length - 1) / 2) * ROW_HEIGHT });
    }
  }
  return points;
}
