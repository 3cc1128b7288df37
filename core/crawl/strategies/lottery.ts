import { LinkCounts } from './link-counts.ts';
import { Race } from './race.ts';
import type { Strategy, StrategyParts } from './strategy.ts';

/** A page holds a ticket for each link to it. */
export function lottery({ random }: StrategyParts): Strategy {
  const counts = new LinkCounts();
  const race = new Race(random);
  return {
    priorityOf: ({ id }) => race.enter(id, counts.of(id)),
    learn(page) {
      race.leave(page.id);
      return counts.add(page);
    },
  };
}
