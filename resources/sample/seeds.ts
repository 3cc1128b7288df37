import { ORIGINS, usernameOf } from './community/addresses.ts';
import { inventCommunity } from './community/community.ts';
import { accountAt } from './community/people.ts';

const FIRST_SWIMMER = accountAt(inventCommunity().accounts, ['swimmers', 0]);

export const SAMPLE_SEEDS: readonly string[] = [
  `${ORIGINS.magazine}/`,
  `${ORIGINS.forum}/`,
  `${ORIGINS.musicians}/`,
  `${ORIGINS.lab}/`,
  `${ORIGINS.radio}/`,
  `${ORIGINS.shop}/`,
  `@${usernameOf(FIRST_SWIMMER)}@${new URL(ORIGINS.fediverse).host}`,
];
