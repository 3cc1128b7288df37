// Logistic regression with a ridge penalty, by coordinate descent, which holds a weight to one side of 0 at no cost.
// Rivals share one probability with "none of them", as in McFadden's conditional logit.

import { groupBy } from '../../core/extract/join.ts';
import type { Weights } from '../../core/extract/weigh.ts';
import type { Task, TrainingExample } from './task.ts';

/** A site of a thousand pages repeats a few templates, and tells no more than so many examples would. */
const MAX_SITE_WEIGHT = 20;
/** As if each weight were drawn from a normal distribution round its direction, with a deviation of about 3. */
const RIDGE = 0.1;
const MAX_ROUNDS = 2_000;
const SETTLED_STEP = 1e-3;
/** Far from the optimum, a whole Newton step can overshoot. */
const MAX_STEP = 1;

export type Weighted = TrainingExample & { weight: number };

/** An example with no rivals is a choice of its own. */
export function choicesAmong<Example extends TrainingExample>(examples: readonly Example[]): Example[][] {
  const rivals = groupBy(examples, ({ site, choice }) => (choice ? [`${site} ${choice.id}`] : []));
  return [...examples.flatMap((one) => (one.choice ? [] : [[one]])), ...rivals.values()];
}

export function balanced(examples: TrainingExample[]): Weighted[] {
  return [...groupBy(examples, ({ site }) => [site]).values()].flatMap((own) => {
    const total = choicesAmong(own).reduce((sum, [first]) => sum + (first?.weight ?? 1), 0);
    return own.map((one) => ({ ...one, weight: (one.weight ?? 1) * Math.min(1, MAX_SITE_WEIGHT / total) }));
  });
}

export function fit(examples: readonly Weighted[], directions: Task['directions']): Weights<string> {
  const rows = choicesAmong(examples).flatMap((rivals) => {
    // The odds of all rivals, and of the right ones.
    const choice = { all: rivals.length, right: rivals.filter(({ label }) => label).length };
    return rivals.map(({ label, weight, signs }) => ({ label, weight, signs, choice, odds: 1 }));
  });
  const cells = rows.flatMap((row) => row.signs.map(({ code, value }) => ({ code, value, row })));
  const bias = { code: '', weight: 0, cells: rows.map((row) => ({ value: 1, row })) };
  const columns = [...groupBy(cells, ({ code }) => [code])].map(([code, own]) => ({
    code,
    weight: 0,
    cells: own.filter(({ value }) => value !== 0),
  }));
  for (let round = 0, longest = 1; round < MAX_ROUNDS && longest > SETTLED_STEP; round++) {
    longest = 0;
    for (const column of [bias, ...columns]) {
      const ridge = column === bias ? RIDGE / 100 : RIDGE;
      let [slope, curvature] = [ridge * (column.weight - (directions[column.code] ?? 0)), ridge];
      for (const { value, row } of column.cells) {
        const probability = row.odds / (1 + row.choice.all);
        slope += row.weight * value * (probability - (row.label ? row.odds / row.choice.right : 0));
        curvature += row.weight * value ** 2 * probability * (1 - probability);
      }
      const wanted = column.weight - Math.max(-MAX_STEP, Math.min(MAX_STEP, slope / curvature));
      const step = (wanted * (directions[column.code] ?? 0) < 0 ? 0 : wanted) - column.weight;
      column.weight += step;
      for (const { value, row } of column.cells) {
        const gain = row.odds * Math.expm1(step * value);
        row.odds += gain;
        row.choice.all += gain;
        if (row.label) row.choice.right += gain;
      }
      longest = Math.max(longest, Math.abs(step));
    }
  }
  const rounded = (weight: number) => Math.round(weight * 10) / 10 + 0;
  return {
    bias: rounded(bias.weight),
    signs: Object.fromEntries(columns.map(({ code, weight }) => [code, rounded(weight)])),
  };
}
