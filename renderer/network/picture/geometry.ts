import { polygonHull } from 'd3-polygon';
import type { Point } from '../../../core/model/graph/scene.ts';
import type { Dot } from './picture.ts';

export interface Size {
  width: number;
  height: number;
}

/** A point of the map is drawn at `pan + zoom × point`. */
export interface Viewport {
  zoom: number;
  pan: Point;
}

const CLOSEST_FIT = 1.2;
/** In pixels: room for labels at the sides, and for captions above. */
const MARGIN = { x: 70, top: 44, bottom: 30 };

export function boundsOf(dots: readonly Dot[]) {
  const edge = (axis: keyof Point, sign: number) =>
    sign * Math.max(...dots.map((dot) => sign * dot[axis] + dot.radius));
  const [left, top] = [edge('x', -1), edge('y', -1)];
  return { left, top, width: edge('x', 1) - left, height: edge('y', 1) - top };
}

export function fitting(dots: readonly Dot[], size: Size): Viewport {
  if (dots.length === 0) return { zoom: 1, pan: { x: 0, y: 0 } };
  const { left, top, width, height } = boundsOf(dots);
  const room = { width: size.width - 2 * MARGIN.x, height: size.height - MARGIN.top - MARGIN.bottom };
  const zoom = Math.min(CLOSEST_FIT, Math.max(1, room.width) / width, Math.max(1, room.height) / height);
  const x = size.width / 2 - zoom * (left + width / 2);
  return { zoom, pan: { x, y: MARGIN.top + room.height / 2 - zoom * (top + height / 2) } };
}

export function projected(dot: Dot, { zoom, pan }: Viewport, at: Point = dot): Dot {
  return { ...dot, x: pan.x + zoom * at.x, y: pan.y + zoom * at.y, radius: zoom * dot.radius };
}

export function isWithin({ x, y }: Point, { width, height }: Size): boolean {
  return x >= 0 && y >= 0 && x <= width && y <= height;
}

/** The convex hull as SVG path data. A wide, round stroke turns it into a soft shape. */
export function outlineOf(points: readonly Point[]): string {
  const corners = points.map(({ x, y }): [number, number] => [Math.round(x), Math.round(y)]);
  return `M${(polygonHull(corners) ?? corners).join('L')}Z`;
}

/** The dot that an arrow key leads to: near, and as straight ahead as may be. */
export function nextDot(dots: readonly Dot[], from: Point, heading: Point): Dot | undefined {
  const costOf = ({ x, y }: Point) => {
    const ahead = (x - from.x) * heading.x + (y - from.y) * heading.y;
    const aside = Math.abs((x - from.x) * heading.y - (y - from.y) * heading.x);
    return ahead > 0 ? ahead + 2 * aside : Number.POSITIVE_INFINITY;
  };
  return dots.filter((dot) => Number.isFinite(costOf(dot))).sort((one, other) => costOf(one) - costOf(other))[0];
}
