import { Problem } from '../../model/problem.ts';

/** Steps of work on one page. A list of 5,000 ordinary records takes under a tenth of it. */
const MAX_STEPS = 20_000_000;

/** Counts steps and not time, so that a page gives the same result on every machine. */
export class StepBudget {
  #stepsLeft: number;

  constructor(steps = MAX_STEPS) {
    this.#stepsLeft = steps;
  }

  /** Throws the problem `too-complex` once the steps are used up. */
  spend(steps: number): void {
    this.#stepsLeft -= steps;
    if (this.#stepsLeft < 0) throw new Problem('too-complex', 'The page is too complex to search for lists.');
  }
}
