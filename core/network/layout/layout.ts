// The map: each group is an island. Islands find their places first, and then the people on each.

import { append } from '../collections.ts';
import { groupsOf } from '../measures/groups.ts';
import { at, contract, type Links, type Shape, weightedContactsOf } from '../measures/shape.ts';
import { emptyLayout, islandsOf, type Layout } from './island.ts';
import { placeIslands } from './place-islands.ts';
import { placeMembers } from './place-members.ts';

/** In a larger graph, the people of an island stand in a spiral, and forces act only on the part that is drawn. */
export const MAX_SIMULATED_PEOPLE = 5000;

export interface LayoutRequest {
  shape: Shape;
  /** Where people were, and in which group. */
  before?: Layout;
  /** Given where they are settled: for a part of a graph, or one that has not changed. */
  groups?: Uint32Array;
}

/** From 1, by size. Somebody alone is in group 0. */
function numberedGroupsOf(weighted: Links): Uint32Array {
  const { labels, sizes } = groupsOf(weighted);
  return labels.map((label) => (sizes[label] === 1 ? 0 : label + 1));
}

/** Largest first, and those without a group last. */
function membersByGroup(groups: Uint32Array): number[][] {
  const members = new Map<number, number[]>();
  for (const [person, group] of groups.entries()) append(members, group, person);
  const rankOf = ([group, { length }]: [number, number[]]) => (group === 0 ? 0 : length);
  return [...members].sort((one, other) => rankOf(other) - rankOf(one)).map(([, inGroup]) => inGroup);
}

function layOut(links: Links, groups: Uint32Array, before: Layout): Layout {
  const islands = islandsOf(membersByGroup(groups), before);
  const layout = { groups, x: before.x.slice(), y: before.y.slice() };
  if (islands.every(({ change }) => change === 0)) return layout;
  const islandOf = new Uint32Array(links.order);
  for (const [index, { members }] of islands.entries()) for (const person of members) islandOf[person] = index;
  const loners = groups.includes(0) ? islands.at(-1) : undefined;
  placeIslands(loners ? islands.slice(0, -1) : islands, contract(links, islandOf, islands.length), loners);
  const sea = { links, before, islandOf: (person: number) => islands[at(islandOf, person)] };
  for (const island of islands) {
    for (const { person, x, y } of placeMembers(island, sea, links.order <= MAX_SIMULATED_PEOPLE)) {
      layout.x[person] = Math.round(island.x + x);
      layout.y[person] = Math.round(island.y + y);
    }
  }
  return layout;
}

/** The same request always gives the same layout, and a graph that has not changed keeps the one that it had. */
export function computeLayout({ shape, before = emptyLayout(shape.order), groups }: LayoutRequest): Layout {
  const links = weightedContactsOf(shape);
  const numbered = groups ?? numberedGroupsOf(links);
  // Weights make the groups, and only contacts place them.
  links.weights.fill(1);
  return layOut(links, numbered, before);
}
