import { Race } from './race.ts';
import type { Strategy, StrategyParts } from './strategy.ts';

/** Every waiting page is as likely to be next. */
export function uniformRandom({ random }: StrategyParts): Strategy {
  const race = new Race(random);
  return {
    priorityOf: ({ id }) => race.enter(id, 1),
    learn({ id }) {
      race.leave(id);
      return [];
    },
  };
}
