// What a graph file takes over from the screen.

import type { Annotations, MeasureColumn } from '../../model/graph/annotations.ts';
import { colouringOf, highestOf, LIGHT_COLOURS } from '../../model/graph/colouring.ts';
import { isTalkMeasure, type MeasureName, radiusOf, type Scene, type ScenePerson } from '../../model/graph/scene.ts';
import type { Appearance } from '../../model/graph/view.ts';
import type { Scores } from '../measures/measure.ts';
import { MEASURES } from '../measures/measures.ts';
import type { FilteredGraph } from './filtered-graphs.ts';

/** Positions are the screen's, with y pointing down. */
export function marksOf(
  people: readonly ScenePerson[],
  { groups }: Scene,
  { colourBy, isSized }: Appearance,
): Annotations['marks'] {
  const numbers = groups.map(({ group }) => group);
  const { colourOf } = colouringOf(people, numbers, colourBy, LIGHT_COLOURS);
  const highest = highestOf(people);
  return new Map(
    people.map((person) => {
      const { id, x, y, value } = person;
      return [id, { x, y, size: Number(radiusOf(value, highest, isSized).toFixed(1)), colour: colourOf(person) }];
    }),
  );
}

export function columnsOf(
  { people, layout }: FilteredGraph,
  components: Uint32Array,
  scored: [MeasureName, Scores][],
): MeasureColumn[] {
  const column = (name: string, type: MeasureColumn['type'], values: ArrayLike<number>): MeasureColumn => ({
    name,
    type,
    values: new Map(people.map(({ id }, index) => [id, values[index] ?? 0])),
  });
  const numbered = components.map((component) => component + 1);
  return [
    column('group', 'integer', layout.groups),
    column('component', 'integer', numbered),
    ...scored.map(([measure, { values, sample }]) =>
      column(
        sample ? `${measure}_estimate` : measure,
        isTalkMeasure(measure) ? 'integer' : MEASURES[measure].type,
        values,
      ),
    ),
  ];
}
