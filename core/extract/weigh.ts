// Logistic regression over graded, named signs. `npm run fit` writes the weights.

import { UNMEASURED } from '../model/pages/confidence.ts';
import type { Ruling, Sign, Weighing } from '../model/pages/signs.ts';

const MAX_EXAMPLES = 3;
const MAX_EXAMPLE_CHARS = 120;

export type Seen<Code extends string> = Omit<Sign<Code>, 'weight'>;

export interface Weights<Code extends string> {
  bias: number;
  signs: Partial<Record<Code, number>>;
}

export function seen<Code extends string>(
  code: Code,
  value: number | boolean,
  saw: readonly string[] = [],
): Seen<Code> {
  const examples = [...new Set(saw.slice(0, 20).filter(Boolean))].slice(0, MAX_EXAMPLES);
  return { code, value: Number(value), saw: examples.map((words) => words.slice(0, MAX_EXAMPLE_CHARS)) };
}

export function weigh<Code extends string>(weights: Weights<Code>, observed: readonly Seen<Code>[]): Weighing<Code> {
  const signs = observed.map((sign) => ({ ...sign, weight: weights.signs[sign.code] ?? 0 }));
  const logOdds = signs.reduce((sum, { value, weight }) => sum + value * weight, weights.bias);
  return { signs, bias: weights.bias, probability: 1 / (1 + Math.exp(-logOdds)) };
}

/** Signs with no words to show, for a choice that is made too often to keep any. */
export type Grades<Code extends string> = Record<Code, number | boolean>;

export function logOddsOf<Code extends string>({ bias, signs }: Weights<Code>, grades: Partial<Grades<Code>>): number {
  let logOdds = bias;
  for (const code in grades) if (grades[code]) logOdds += Number(grades[code]) * (signs[code] ?? 0);
  return logOdds;
}

/** The signs that hold, for the Inspector. */
export function laidOpen<Code extends string>(weights: Weights<Code>, grades: Partial<Grades<Code>>): Sign<Code>[] {
  const holding = (Object.keys(grades) as Code[]).flatMap((code) => (grades[code] ? seen(code, grades[code]) : []));
  return weigh(weights, holding).signs;
}

export function ruling<Code extends string>(observed: readonly Seen<Code>[]): Ruling<Code> {
  return {
    signs: observed.filter(({ value }) => value > 0).map(({ code, saw }) => ({ code, saw })),
    confidence: UNMEASURED,
  };
}

/** For a mined fact, which is never certain. */
export function confidenceOf(probability: number): number {
  return Math.min(0.99, Math.round(100 * probability) / 100);
}
