import type { Person } from '../../model/graph/graph.ts';
import {
  MAX_DRAWN_GROUPS,
  MAX_DRAWN_PEOPLE,
  type Point,
  type Ranked,
  type Scene,
  type SceneLine,
  type ScenePerson,
  type SceneRequest,
} from '../../model/graph/scene.ts';
import { inColumns } from '../layout/columns.ts';
import { pointOf } from '../layout/island.ts';
import type { Scores } from '../measures/measure.ts';
import { at, degreeOf } from '../measures/shape.ts';
import type { FilteredGraph } from './filtered-graphs.ts';
import type { Focused } from './focus.ts';
import { linesOf, tiesAmong } from './lines.ts';
import { bridgesBetween, groupsAmong } from './overview.ts';

const RANKED_PEOPLE = 10;

export interface SceneParts {
  view: FilteredGraph;
  focused: Focused;
  scores: Scores;
  /** A point for each of `drawn`. */
  place(drawn: number[], lines: SceneLine[]): Promise<Point[]>;
}

function chooseDrawn({ links }: FilteredGraph, { members, steps }: Focused): number[] {
  if (members.length <= MAX_DRAWN_PEOPLE) return members;
  const stepsTo = (person: number) => steps?.[person] ?? 0;
  return members
    .toSorted((one, other) => stepsTo(one) - stepsTo(other) || degreeOf(links, other) - degreeOf(links, one))
    .slice(0, MAX_DRAWN_PEOPLE);
}

/** Only those who beat the last of the best so far are sorted. */
function topAmong(members: number[], { values }: Scores): number[] {
  let top: number[] = [];
  for (const person of members) {
    const last = top[RANKED_PEOPLE - 1];
    if (at(values, person) <= (last === undefined ? 0 : at(values, last))) continue;
    top = [...top, person].sort((one, other) => at(values, other) - at(values, one)).slice(0, RANKED_PEOPLE);
  }
  return top;
}

export function measuredIn({ people, kinds }: FilteredGraph): Scene['measured'] {
  return { people: people.length, kinds, hasPosts: people.some(({ posts }) => posts > 0) };
}

export function scenePersonOf({ people, layout }: FilteredGraph, index: number, { values }: Scores): ScenePerson {
  const { id, label, sites, methods, tags, gone } = people[index] as Person;
  const [group, value] = [at(layout.groups, index), at(values, index)];
  return {
    id,
    label,
    group,
    value,
    ...pointOf(layout, index),
    site: sites[0] ?? null,
    method: methods[0] ?? null,
    tags,
    gone,
  };
}

export async function sceneOf({ focus, measure }: SceneRequest, parts: SceneParts): Promise<Scene> {
  const { view, focused, scores } = parts;
  const { members, paths } = focused;
  const ranked = (index: number): Ranked => {
    const { id, label } = view.people[index] as Person;
    return { id, label, group: at(view.layout.groups, index), value: at(scores.values, index) };
  };
  const top = topAmong(members, scores);
  const ties = await tiesAmong(view, members);
  const allGroups = groupsAmong(view, members);
  const groups = allGroups.slice(0, MAX_DRAWN_GROUPS);
  const common = {
    focus,
    groups,
    held: { people: members.length, ties: ties.length, groups: allGroups.filter(({ group }) => group > 0).length },
    measured: measuredIn(view),
    ranking: { measure, top: top.map(ranked), sample: scores.sample ?? null },
  };
  if (focus.kind === 'all' && members.length > MAX_DRAWN_PEOPLE) {
    const drawn = { people: groups.reduce((sum, { people }) => sum + people, 0), ties: 0 };
    return { ...common, people: [], lines: [], bridges: bridgesBetween(view, groups), paths: null, drawn };
  }

  const drawn = chooseDrawn(view, focused);
  const lines = await linesOf(view, drawn, ties);
  const columns = paths && inColumns(paths.listed);
  const points = columns ? drawn.map((person) => columns.get(person)) : await parts.place(drawn, lines);
  return {
    ...common,
    people: drawn.map((index, place) => ({ ...scenePersonOf(view, index, scores), ...points[place] })),
    lines,
    bridges: null,
    paths: paths ? { ...paths, listed: paths.listed.map((path) => path.map((one) => drawn.indexOf(one))) } : null,
    drawn: { people: drawn.length, ties: lines.reduce((sum, { forth, back }) => sum + forth.length + back.length, 0) },
  };
}
