import { type Checks, mostUrgent } from '../../core/crawl/refresh/schedules.ts';
import type { ScheduleName } from '../../core/model/harvest/settings.ts';

export interface Simulation {
  pages: number;
  days: number;
  visitsADay: number;
}

/** Pages change from once a year to ten times a day, evenly on a logarithmic scale. */
function rateOf(share: number): number {
  return (1 / 365) * 3_650 ** share;
}

/**
 * Freshness is the share of copies that are current, and age the days for which the mean copy has been stale. Both are
 * taken over the second half of the time. A schedule knows only what its own visits saw.
 */
export function simulate(schedule: ScheduleName, { pages, days, visitsADay }: Simulation, random: () => number) {
  const nextChange = (rate: number, now: number) => now - Math.log(1 - random()) / rate;
  const copies = Array.from({ length: pages }, (_, index) => {
    const rate = rateOf(index / pages);
    const checks: Checks = { firstAt: 0, lastAt: 0, revisits: 0, changes: 0 };
    return { ...checks, rate, staleAt: nextChange(rate, 0) };
  });
  let [fresh, age, looks] = [0, 0, 0];
  for (let day = 1; day <= days; day++) {
    for (const copy of mostUrgent(copies, schedule, day, visitsADay)) {
      copy.revisits++;
      copy.changes += Number(copy.staleAt <= day);
      copy.lastAt = day;
      copy.staleAt = nextChange(copy.rate, day);
    }
    for (const { staleAt } of day > days / 2 ? copies : []) {
      const staleFor = day + random() - staleAt;
      fresh += Number(staleFor < 0);
      age += Math.max(0, staleFor);
      looks++;
    }
  }
  return { freshness: fresh / looks, ageDays: age / looks };
}
