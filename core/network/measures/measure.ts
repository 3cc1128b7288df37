import type { Shape } from './shape.ts';

export interface Scores {
  /** One for each person. */
  values: Float64Array;
  /** The number of people from whom an estimate was made. Missing when the values are exact. */
  sample?: number;
}

/** A number for each person. The screens name it for the question that it answers. */
export interface Measure {
  type: 'integer' | 'double';
  score(shape: Shape): Scores;
}
