import type { SampleCommunity } from './model.ts';
import { inventAccounts } from './people.ts';
import { seededRandom } from './random.ts';
import { inventTalk } from './talk.ts';
import { inventTies } from './ties.ts';

const SEED = 693;

/** The same community at every call. */
export function inventCommunity(): SampleCommunity {
  const random = seededRandom(SEED);
  const { accounts, lookalikes } = inventAccounts(random);
  return { accounts, lookalikes, ties: inventTies(random, accounts), discussions: inventTalk(accounts) };
}
