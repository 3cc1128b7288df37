// Wilson's interval with continuity correction (Newcombe 1998), at the sample's effective size (Kish 1965).

import type { Estimate } from '../../model/decisions/audit.ts';

const Z = 1.959964;

function sum<Item>(items: readonly Item[], amountOf: (item: Item) => number): number {
  return items.reduce((total, item) => total + amountOf(item), 0);
}

/** The variance that is left when a sample is a large part of its population; none when it is all of it. */
function unsampled(sampled: number, size: number): number {
  return sampled >= size ? 0 : (size - sampled) / (size - 1);
}

/** `step` is how far one answer can move the share. */
function wilson(share: number, count: number, step: number): Estimate {
  if (count === Number.POSITIVE_INFINITY) return { share, low: share, high: share };
  const bound = (p: number, sign: number) =>
    (2 * count * p + Z ** 2 + sign * Z * Math.sqrt(Z ** 2 + 4 * count * p * (1 - p))) / (2 * (count + Z ** 2));
  const [lower, upper] = [share - step / 2, share + step / 2];
  return { share, low: lower <= 0 ? 0 : bound(lower, -1), high: upper >= 1 ? 1 : bound(upper, 1) };
}

export interface JudgedStratum {
  size: number;
  right: number;
  wrong: number;
}

/** Each stratum weighs as it does in the population. One with no answer may be all right or all wrong. */
export function stratifiedShare(strata: readonly JudgedStratum[]): Estimate | null {
  const judged = strata.filter(({ right, wrong }) => right + wrong > 0);
  const judgedSize = sum(judged, ({ size }) => size);
  if (judgedSize === 0) return null;
  const parts = judged.map(({ size, right, wrong }) => {
    const [count, weight] = [right + wrong, size / judgedSize];
    return { weight, count, share: right / count, spread: (weight ** 2 * unsampled(count, size)) / count };
  });
  const share = sum(judged, ({ size, right, wrong }) => (size * right) / (right + wrong)) / judgedSize;
  // A stratum whose few answers agree shows no variance, so the strata's own variances may only widen the interval.
  const byWeights = 1 / sum(parts, ({ spread }) => spread);
  const variance = sum(parts, (part) => part.spread * part.share * (1 - part.share));
  const count = variance > 0 ? Math.min(byWeights, (share * (1 - share)) / variance) : byWeights;
  const step = sum(parts, (part) => part.weight ** 2 / part.count);
  const { low, high } = wilson(share, count, step);
  const covered = judgedSize / sum(strata, ({ size }) => size);
  return { share, low: low * covered, high: 1 - (1 - high) * covered };
}

/** The people of one page tend to be found or missed together, so the pages are what is counted, by their weights. */
export function clusteredShare(pages: readonly { found: number; missed: number }[], size: number): Estimate | null {
  const people = sum(pages, ({ found, missed }) => found + missed);
  if (people === 0) return null;
  const step = sum(pages, ({ found, missed }) => ((found + missed) / people) ** 2);
  return wilson(sum(pages, ({ found }) => found) / people, 1 / (step * unsampled(pages.length, size)), step);
}
