import type { Seen } from '../../core/extract/weigh.ts';
import type { Corpus } from './corpus.ts';

export interface TrainingExample {
  /** Examples of one site are left out together, and no site outweighs another. */
  site: string;
  signs: readonly Pick<Seen<string>, 'code' | 'value'>[];
  label: boolean;
  /** What it counts for beside the others of its site; 1 if not given. */
  weight?: number;
  /** Says where it is, for `--misses`. */
  where?: string;
}

/** One verdict to fit. */
export interface Task {
  /** Its weights go to `resources/weights/NAME.json`. */
  name: string;
  /** A sign that is named here may only speak for the verdict (1), or against it (-1). */
  directions: Readonly<Record<string, 1 | -1>>;
  examplesIn(corpus: Corpus): Iterable<TrainingExample> | AsyncIterable<TrainingExample>;
}
