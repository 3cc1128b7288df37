// Groups in brief: for the legend, and in place of people where there are too many to draw.

import type { Point, Scene, SceneGroup } from '../../model/graph/scene.ts';
import { groupBy } from '../collections.ts';
import { commonest, type Layout, radiusFor } from '../layout/island.ts';
import { add, at, contract, degreeOf, forEachLink } from '../measures/shape.ts';
import type { FilteredGraph } from './filtered-graphs.ts';

/** Each group shows its strongest few, which keeps the overview from turning into a mesh. */
const BRIDGES_PER_GROUP = 3;

/** By group. Of all its members, so that no filter moves it. */
function middlesIn({ groups, x, y }: Layout): (group: number) => Point {
  const count = groups.reduce((most, group) => Math.max(most, group), 0) + 1;
  const [sizes, sumsOfX, sumsOfY] = [new Uint32Array(count), new Float64Array(count), new Float64Array(count)];
  groups.forEach((group, person) => {
    add(sizes, group, 1);
    add(sumsOfX, group, at(x, person));
    add(sumsOfY, group, at(y, person));
  });
  return (group) => ({ x: at(sumsOfX, group) / at(sizes, group), y: at(sumsOfY, group) / at(sizes, group) });
}

/** Largest first. */
export function groupsAmong({ people, links, layout, wholeLayout }: FilteredGraph, members: number[]): SceneGroup[] {
  const middleOf = middlesIn(wholeLayout);
  return [...groupBy(members, (person) => at(layout.groups, person))]
    .map(([group, inGroup]) => {
      const leader = inGroup.reduce((best, next) => (degreeOf(links, next) > degreeOf(links, best) ? next : best));
      const [site, onSite = 0] = commonest(inGroup.map((person) => people[person]?.sites[0])) ?? [];
      return {
        group,
        people: inGroup.length,
        leader: people[leader]?.label ?? '',
        site: group > 0 && site && 2 * onSite >= inGroup.length ? site : null,
        ...middleOf(group),
        radius: radiusFor(inGroup.length),
      };
    })
    .sort((one, other) => other.people - one.people || one.group - other.group);
}

export function bridgesBetween({ links, layout }: FilteredGraph, groups: SceneGroup[]): NonNullable<Scene['bridges']> {
  const places = new Map(groups.map(({ group }, place) => [group, place]));
  const placeOf = layout.groups.map((group) => places.get(group) ?? groups.length);
  const bridges: NonNullable<Scene['bridges']> = [];
  forEachLink(contract(links, placeOf, groups.length + 1), (one, other, pairs) => {
    if (one < other && other < groups.length) bridges.push({ one, other, pairs });
  });
  const met = groups.map(() => 0);
  return bridges
    .sort((one, other) => other.pairs - one.pairs)
    .filter(({ one, other }) => Math.min(...[one, other].map((place) => (met[place] as number)++)) < BRIDGES_PER_GROUP);
}
