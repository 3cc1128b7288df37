import type { PersonId } from './graph.ts';

export interface Mark {
  x: number;
  y: number;
  size: number;
  /** `#rrggbb`. */
  colour: string;
}

export interface MeasureColumn {
  /** A column name such as `pagerank` or `group`. */
  name: string;
  type: 'integer' | 'double';
  values: ReadonlyMap<PersonId, number>;
}

/** What analysis adds to a graph. It comes from the graph's shape, so it says nothing of who anybody is. */
export interface Annotations {
  measures: readonly MeasureColumn[];
  marks: ReadonlyMap<PersonId, Mark>;
}
