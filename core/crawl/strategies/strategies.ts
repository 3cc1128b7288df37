import type { StrategyName } from '../../model/harvest/settings.ts';
import { addressShape } from './address-shape.ts';
import { breadthFirst } from './breadth-first.ts';
import { lottery } from './lottery.ts';
import { mostLinked } from './most-linked.ts';
import { pageRank } from './pagerank.ts';
import { peopleFirst } from './people.ts';
import { uniformRandom } from './random.ts';
import type { Strategy, StrategyParts } from './strategy.ts';
import { byTopic } from './topic.ts';
import { walk } from './walk.ts';

export const STRATEGY_OF_NAME: Record<StrategyName, (parts: StrategyParts) => Strategy> = {
  people: peopleFirst,
  'breadth-first': breadthFirst,
  'most-linked': mostLinked,
  lottery,
  random: uniformRandom,
  pagerank: pageRank,
  'address-shape': addressShape,
  topic: byTopic,
  walk,
};
