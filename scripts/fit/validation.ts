// Judges each example by weights that never saw its site.

import { weigh } from '../../core/extract/weigh.ts';
import { fit, type Weighted } from './regression.ts';
import type { Task } from './task.ts';

const FOLDS = 10;
const BANDS = 5;

export type Judged = Weighted & { probability: number };

export function leavingSitesOut(examples: readonly Weighted[], directions: Task['directions']): Judged[] {
  const sites = [...new Set(examples.map(({ site }) => site))].sort();
  const foldOf = new Map(sites.map((site, at) => [site, at % FOLDS]));
  return [...new Set(foldOf.values())].flatMap((fold) => {
    const isLeftOut = ({ site }: Weighted) => foldOf.get(site) === fold;
    const weights = fit(
      examples.filter((one) => !isLeftOut(one)),
      directions,
    );
    return examples.filter(isLeftOut).map((one) => {
      const signs = one.signs.map((sign) => ({ ...sign, saw: [] }));
      return { ...one, probability: weigh(weights, signs).probability };
    });
  });
}

function meanOf(judged: readonly Judged[], read: (one: Judged) => number | boolean): number {
  const total = judged.reduce((sum, { weight }) => sum + weight, 0);
  return judged.reduce((sum, one) => sum + one.weight * Number(read(one)), 0) / total;
}

export const isAccepted = ({ probability }: Judged) => probability >= 0.5;

export function measuresOf(judged: readonly Judged[]) {
  const bands = Array.from({ length: BANDS }, (_, band) =>
    judged.filter(({ probability }) => Math.min(BANDS - 1, Math.floor(probability * BANDS)) === band),
  );
  return {
    precision: meanOf(judged.filter(isAccepted), ({ label }) => label),
    recall: meanOf(
      judged.filter(({ label }) => label),
      isAccepted,
    ),
    /** For each band of probability, what was said on average and the share that was so. */
    calibration: bands
      .filter((band) => band.length > 0)
      .map((band) => ({
        examples: band.length,
        said: meanOf(band, ({ probability }) => probability),
        found: meanOf(band, ({ label }) => label),
      })),
  };
}
