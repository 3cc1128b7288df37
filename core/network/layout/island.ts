import type { Point } from '../../model/graph/scene.ts';
import { PERSON_SPACING } from '../../model/graph/scene.ts';
import { at } from '../measures/shape.ts';

/** For each person, a group (0 for none) and a position (NaN for none). */
export interface Layout {
  groups: Uint32Array;
  x: Float64Array;
  y: Float64Array;
}

export interface Island extends Point {
  members: number[];
  radius: number;
  /** The members who were together before, and keep their places. */
  settled: Set<number>;
  /** Their middle, or null for a new island. */
  was: Point | null;
  /** The share of members who came or left, from 0 to 1. */
  change: number;
}

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

export function emptyLayout(order: number): Layout {
  const nowhere = new Float64Array(order).fill(Number.NaN);
  return { groups: new Uint32Array(order), x: nowhere, y: nowhere.slice() };
}

export function radiusFor(people: number): number {
  return 0.62 * PERSON_SPACING * Math.sqrt(people);
}

/** Vogel's sunflower: the point at the rim of a disc of `filled` people. */
export function spiralPoint(turn: number, filled: number): Point {
  const radius = radiusFor(filled);
  return { x: radius * Math.cos(turn * GOLDEN_ANGLE), y: radius * Math.sin(turn * GOLDEN_ANGLE) };
}

export function middleOf(points: readonly Point[]): Point {
  const mean = (axis: keyof Point) => points.reduce((sum, point) => sum + point[axis], 0) / (points.length || 1);
  return { x: mean('x'), y: mean('y') };
}

export function pointOf({ x, y }: Layout, person: number): Point {
  return { x: at(x, person), y: at(y, person) };
}

function tally<Value>(values: Iterable<Value>): Map<Value, number> {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

export function commonest<Value>(values: Iterable<Value>): [value: Value, count: number] | undefined {
  return [...tally(values)].sort(([, one], [, other]) => other - one)[0];
}

export function islandsOf(memberLists: number[][], before: Layout): Island[] {
  const isPlaced = (person: number) => !Number.isNaN(before.x[person]);
  const sizesBefore = tally(before.groups.filter((_, person) => isPlaced(person)));
  return memberLists.map((members) => {
    const placed = members.filter(isPlaced);
    const [ancestor = 0] = commonest(placed.map((person) => at(before.groups, person))) ?? [];
    const settled = placed.filter((person) => before.groups[person] === ancestor);
    const was = settled.length > 0 ? middleOf(settled.map((person) => pointOf(before, person))) : null;
    const change = 1 - settled.length / Math.max(members.length, sizesBefore.get(ancestor) ?? 0);
    return { x: 0, y: 0, members, radius: radiusFor(members.length), settled: new Set(settled), was, change };
  });
}
