import type { Annotations, Mark, MeasureColumn } from '../../model/annotations.ts';
import type { Graph } from '../../model/graph.ts';
import { GROUP_COLOURS, MEASURE_NAMES, NO_GROUP_COLOUR, PERSON_RADIUS } from '../../model/scene.ts';
import { MEASURES } from '../measures/measures.ts';
import { type Charted, spotOf } from './atlas.ts';
import { indexed } from './indexed.ts';
import type { Runner } from './tasks.ts';

/** Measures are those of `graph`. Groups and positions are the project's, so that a file looks like the screen. */
export async function annotationsOf(
  graph: Graph,
  charted: Charted,
  runner: Runner,
  signal?: AbortSignal,
): Promise<Annotations> {
  const { people, shape } = await indexed(graph);
  const column = (name: string, type: MeasureColumn['type'], values: ArrayLike<number>): MeasureColumn => ({
    name,
    type,
    values: new Map(people.map(({ id }, index) => [id, values[index] ?? 0])),
  });
  const [components, ...scored] = await Promise.all([
    runner.run('components', shape, signal),
    ...MEASURE_NAMES.map(async (measure) => {
      const { values, sample } = await runner.run('score', { shape, measure }, signal);
      return column(sample ? `${measure}_estimate` : measure, MEASURES[measure].type, values);
    }),
  ]);

  const degrees = scored[MEASURE_NAMES.indexOf('degree')]?.values ?? new Map<string, number>();
  const highest = [...degrees.values()].reduce((one, other) => Math.max(one, other), 1);
  const marks = new Map<string, Mark>();
  const groups = people.map(({ id }) => {
    const { x, y, group } = spotOf(charted, id);
    const { least, most } = PERSON_RADIUS;
    const size = least + (most - least) * Math.sqrt((degrees.get(id) ?? 0) / highest);
    // A graph file's y axis points up, and the screen's down.
    marks.set(id, { x, y: 0 - y, size: Number(size.toFixed(1)), colour: GROUP_COLOURS[group - 1] ?? NO_GROUP_COLOUR });
    return group;
  });
  const numbered = components.map((component) => component + 1);
  return { marks, measures: [column('group', 'integer', groups), column('component', 'integer', numbered), ...scored] };
}
