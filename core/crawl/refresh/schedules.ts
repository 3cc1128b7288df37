// Which pages to visit again, after Cho and Garcia-Molina. A page's changes are taken for a Poisson process.

import type { ScheduleName } from '../../model/harvest/settings.ts';

/** Times are in any one unit. */
export interface Checks {
  firstAt: number;
  lastAt: number;
  revisits: number;
  /** The revisits that found the page changed. */
  changes: number;
}

/**
 * Changes for each unit of time. A visit sees several changes as one, so counting them would fall short; this is the
 * estimator of "Estimating frequency of change", with half a change assumed so that no page is written off for good.
 */
function changeRate({ firstAt, lastAt, revisits, changes }: Checks, now: number): number {
  const interval = revisits > 0 ? (lastAt - firstAt) / revisits : now - lastAt;
  return -Math.log((revisits - changes + 0.5) / (revisits + 1)) / Math.max(interval, Number.EPSILON);
}

/** How much a visit is worth to a page that changes at `rate` and was last seen `age` ago. Highest goes first. */
const URGENCY: Record<ScheduleName, (rate: number, age: number) => number> = {
  uniform: (_rate, age) => age,
  proportional: (rate, age) => rate * age,
  // The freshness gained by one more visit. It never passes 1 / rate, so a page that changes too fast is given up.
  freshness: (rate, age) => (1 - Math.exp(-rate * age) * (1 + rate * age)) / rate,
};

export function mostUrgent<Page extends Checks>(pages: Page[], schedule: ScheduleName, now: number, count: number) {
  return pages
    .map((page) => ({ page, urgency: URGENCY[schedule](changeRate(page, now), now - page.lastAt) }))
    .sort((one, other) => other.urgency - one.urgency)
    .slice(0, count)
    .map(({ page }) => page);
}
