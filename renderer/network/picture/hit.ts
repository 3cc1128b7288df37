// What lies under the pointer. Points and reaches are in the units of the map.

import type { Point } from '../../../core/model/graph/scene.ts';
import type { Dot, Stroke } from './picture.ts';

function nearest<Item>(items: readonly Item[], reach: number, distanceTo: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let least = reach;
  for (const item of items) {
    const distance = distanceTo(item);
    if (distance < least) [best, least] = [item, distance];
  }
  return best;
}

/** Of dots that overlap there, the first, which is drawn on top. */
export function dotAt(dots: readonly Dot[], { x, y }: Point, reach: number): Dot | undefined {
  return nearest(dots, reach, (dot) => Math.max(0, Math.hypot(dot.x - x, dot.y - y) - dot.radius));
}

export function strokeAt(strokes: readonly Stroke[], { x, y }: Point, reach: number): Stroke | undefined {
  return nearest(strokes, reach, ({ from, to, width }) => {
    const [across, down] = [to.x - from.x, to.y - from.y];
    const along = ((x - from.x) * across + (y - from.y) * down) / (across ** 2 + down ** 2 || 1);
    const share = Math.max(0, Math.min(1, along));
    return Math.hypot(from.x + share * across - x, from.y + share * down - y) - width / 2;
  });
}
