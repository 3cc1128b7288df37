// The refresh schedules on simulated pages. The figures do not depend on speed.

import { SCHEDULES } from '../../core/model/harvest/settings.ts';
import { seededRandom } from '../strategies/web.ts';
import { simulate } from './simulate.ts';

const simulation = { pages: 1_000, days: 730, visitsADay: 50 };
console.log(`${simulation.pages} pages, ${simulation.days} days, ${simulation.visitsADay} visits a day`);
for (const schedule of SCHEDULES) {
  const { freshness, ageDays } = simulate(schedule, simulation, seededRandom(1));
  console.log(`${schedule.padEnd(13)} ${(100 * freshness).toFixed(1)}% fresh, mean age ${ageDays.toFixed(1)} days`);
}
