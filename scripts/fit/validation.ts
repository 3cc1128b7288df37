// Judges each example by weights that never saw its site.

import { groupBy } from '../../core/extract/join.ts';
import { logOddsOf, type Weights } from '../../core/extract/weigh.ts';
import type { Corpus } from './corpus.ts';
import { balanced, choicesAmong, fit, type Weighted } from './regression.ts';
import type { Task, TrainingExample } from './task.ts';

const FOLDS = 10;

export type Judged = Weighted & { probability: number };

/** `canFit` asks for two sites, and for examples of both answers. */
export async function examplesOf({ name, examplesIn }: Task, corpus: Corpus) {
  const found: TrainingExample[] = [];
  for await (const example of examplesIn(corpus)) found.push(example);
  const positives = found.filter(({ label }) => label).length;
  const sites = new Set(found.map(({ site }) => site)).size;
  return {
    examples: balanced(found),
    summary: `${name}: ${found.length} examples of ${sites} sites, ${positives} of them true`,
    canFit: sites > 1 && positives > 0 && positives < found.length,
  };
}

/** One example for each answer, which has the odds of all that give it. */
function judge(rivals: readonly Weighted[], weights: Weights<string>): Judged[] {
  const oddsOf = (some: readonly Weighted[]) =>
    some.reduce((sum, { signs }) => {
      const grades = Object.fromEntries(signs.map(({ code, value }) => [code, value]));
      return sum + Math.exp(logOddsOf(weights, grades));
    }, 0);
  const all = 1 + oddsOf(rivals);
  return [...groupBy(rivals, ({ choice }) => [choice?.answer ?? '']).values()].flatMap((same) =>
    same.slice(0, 1).map((one) => ({ ...one, probability: oddsOf(same) / all })),
  );
}

export function leavingSitesOut(examples: readonly Weighted[], directions: Task['directions']): Judged[] {
  const sites = [...new Set(examples.map(({ site }) => site))].sort();
  const foldOf = new Map(sites.map((site, at) => [site, at % FOLDS]));
  return [...new Set(foldOf.values())].flatMap((fold) => {
    const isLeftOut = ({ site }: Weighted) => foldOf.get(site) === fold;
    const weights = fit(
      examples.filter((one) => !isLeftOut(one)),
      directions,
    );
    return choicesAmong(examples.filter(isLeftOut)).flatMap((rivals) => judge(rivals, weights));
  });
}

export function meanOf(judged: readonly Judged[], read: (one: Judged) => number | boolean): number {
  const total = judged.reduce((sum, { weight }) => sum + weight, 0);
  return judged.reduce((sum, one) => sum + one.weight * Number(read(one)), 0) / total;
}

export const isAccepted = ({ probability }: Judged) => probability >= 0.5;

export function measuresOf(judged: readonly Judged[]) {
  return {
    precision: meanOf(judged.filter(isAccepted), ({ label }) => label),
    recall: meanOf(
      judged.filter(({ label }) => label),
      isAccepted,
    ),
  };
}
