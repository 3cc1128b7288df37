import { type Focus, MAX_PATHS, type Paths } from '../../model/graph/scene.ts';
import { indexInSorted } from '../collections.ts';
import type { Derivation } from '../derivation.ts';
import { shortestPaths } from '../measures/paths.ts';
import { at, stepsFrom } from '../measures/shape.ts';
import type { FilteredGraph } from './filtered-graphs.ts';

export interface Focused {
  /** By their numbers in the view. */
  members: number[];
  /** How far each person is from the heart of the focus. The nearest are drawn first. */
  steps?: Int32Array;
  paths?: Paths;
}

export function focusOn(view: FilteredGraph, focus: Focus, derivation: Derivation): Focused {
  const everybody = [...view.people.keys()];
  const find = (keys: string[]) =>
    keys
      .map((key) => indexInSorted(view.people, derivation.personOf(key)?.id ?? key, ({ id }) => id))
      .filter((index) => index >= 0);
  switch (focus.kind) {
    case 'all':
      return { members: everybody };
    case 'group':
      return { members: everybody.filter((person) => view.layout.groups[person] === focus.group) };
    case 'around': {
      const steps = stepsFrom(view.links, find(focus.people), focus.steps);
      return { members: everybody.filter((person) => at(steps, person) >= 0), steps };
    }
    case 'paths': {
      const [from, to] = find([focus.from, focus.to]);
      const isAsked = from !== undefined && to !== undefined;
      const paths = isAsked ? shortestPaths(view.links, from, to, MAX_PATHS) : { count: 0, listed: [] };
      return { members: [...new Set(paths.listed.flat())], paths };
    }
  }
}
