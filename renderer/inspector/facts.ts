import type { Examination } from '../../core/inspect/examine.ts';
import { type Account, addressOfKey, firstValue } from '../../core/model/pages/claims.ts';
import type { AccountKey, Evidence } from '../../core/model/pages/evidence.ts';
import { readableAddress } from '../parts/readable-address.ts';

export function nameOf(account: Account): string {
  const address = addressOfKey(account.key);
  return firstValue(account, 'name') ?? firstValue(account, 'nickname') ?? (address ? readableAddress(address) : '?');
}

export function nameAt({ accounts }: Examination, key: AccountKey | null): string {
  const account = accounts.find((one) => one.key === key);
  return account ? nameOf(account) : '?';
}

/** The evidence of every fact on a page: ties and posts first, then people, then what is said of them. */
export function allEvidence({ accounts, ties, sameAs, discussions }: Examination): Evidence[] {
  const posts = discussions.flatMap(({ posts }) => posts);
  return [...ties, ...posts, ...accounts, ...sameAs, ...accounts.flatMap(({ attributes }) => attributes)].map(
    ({ evidence }) => evidence,
  );
}
