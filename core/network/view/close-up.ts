import type { PersonId } from '../../model/graph/graph.ts';
import type { Point, SceneLine } from '../../model/graph/scene.ts';
import { pointOf } from '../layout/island.ts';
import { at } from '../measures/shape.ts';
import type { FilteredGraph } from './filtered-graphs.ts';
import type { Runner } from './tasks.ts';

/** Lays out a part of a project whose own map is only spirals. Each part starts from the one that was drawn before. */
export class CloseUp {
  readonly #runner: Runner;
  #last = new Map<PersonId | undefined, Point>();

  constructor(runner: Runner) {
    this.#runner = runner;
  }

  async place(view: FilteredGraph, drawn: number[], lines: SceneLine[], signal?: AbortSignal): Promise<Point[]> {
    const ids = drawn.map((person) => view.people[person]?.id);
    const ends = (end: 'one' | 'other') => Uint32Array.from(lines, (line) => line[end]);
    const last = (axis: keyof Point) => Float64Array.from(ids, (id) => this.#last.get(id)?.[axis] ?? Number.NaN);
    const groups = Uint32Array.from(drawn, (person) => at(view.layout.groups, person));
    const shape = { order: drawn.length, from: ends('one'), to: ends('other') };
    const before = { groups, x: last('x'), y: last('y') };
    const layout = await this.#runner.run('layout', { shape, groups, before }, signal);
    this.#last = new Map(ids.map((id, place) => [id, pointOf(layout, place)]));
    return [...this.#last.values()];
  }

  forget(): void {
    this.#last.clear();
  }
}
