import type { PersonId } from './graph.ts';
import type { Scene } from './scene.ts';

export interface PersonStyle {
  x: number;
  /** Down, as on a screen. */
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

/** What analysis adds to a graph. It holds only numbers and colours, so it names nobody. */
export interface Annotations {
  measures: readonly MeasureColumn[];
  marks: ReadonlyMap<PersonId, PersonStyle>;
}

export type AnalysisSummary = Scene['measured'] & {
  groups: number;
  /** Of those groups, on the weighted ties that the filter keeps. */
  modularity: number;
  /** The number of people from whom betweenness is estimated. Null where it is exact. */
  sample: number | null;
};
