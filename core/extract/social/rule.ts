import type { RuleResult } from '../../model/explanation.ts';

/** The rules judge a table by so many of its records, however long it is. */
export const SAMPLE_SIZE = 30;
const MAX_EXAMPLES = 3;
const MAX_EXAMPLE_CHARS = 120;

function examples(saw: readonly string[]): string[] {
  return [...new Set(saw.slice(0, 20).filter(Boolean))]
    .slice(0, MAX_EXAMPLES)
    .map((words) => words.slice(0, MAX_EXAMPLE_CHARS));
}

export function atLeast<Code extends string>(
  code: Code,
  value: number,
  threshold: number,
  saw: readonly string[] = [],
  points: number | null = null,
): RuleResult<Code> {
  return { code, passed: value >= threshold, value, threshold, bound: 'at-least', points, saw: examples(saw) };
}

export function pointsOf(signs: readonly RuleResult<string>[]): number {
  return signs.reduce((sum, sign) => sum + (sign.passed ? (sign.points ?? 0) : 0), 0);
}

export function hasPassed<Code extends string>(rules: readonly RuleResult<Code>[], code: Code): boolean {
  return rules.some((rule) => rule.code === code && rule.passed);
}

/** From 0.6 at the threshold towards 0.95: a mined fact is never certain. */
export function confidenceOf(points: number, threshold: number): number {
  return Math.round(100 * (0.95 - 0.35 * 0.7 ** Math.max(0, points - threshold))) / 100;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}

export function shareOf<Item>(items: readonly Item[], test: (item: Item) => unknown): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}
