import type { Grades, Seen } from '../../core/extract/weigh.ts';
import type { Corpus } from './corpus.ts';

export interface TrainingExample {
  /** Examples of one site are left out together, and no site outweighs another. */
  site: string;
  signs: readonly Pick<Seen<string>, 'code' | 'value'>[];
  label: boolean;
  /** What it counts for beside the others of its site; 1 if not given. */
  weight?: number;
  /** Examples with one `id` are rivals, of which at most one answer is right. */
  choice?: { id: string; answer: string };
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

/** From two lists of codes, with spaces between them. */
export function directionsOf(inFavour: string, against: string): Task['directions'] {
  return Object.fromEntries([
    ...inFavour.split(' ').map((code) => [code, 1]),
    ...against.split(' ').map((code) => [code, -1]),
  ]);
}

export function signsIn(grades: Partial<Grades<string>>): TrainingExample['signs'] {
  return Object.entries(grades).map(([code, grade = 0]) => ({ code, value: Number(grade) }));
}
