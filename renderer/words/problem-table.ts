import type { ProblemDetails } from '../../core/model/problem.ts';

type Sentences = Record<string, (details: ProblemDetails) => string>;

/** Sentences by a problem's code. English needs one only where the engine's own message does not suit a screen. */
export interface ProblemTable {
  el: Sentences;
  en?: Sentences;
}
