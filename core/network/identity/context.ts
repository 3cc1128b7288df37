import type { KnownAccount } from '../claims/accounts.ts';
import type { Sites } from '../claims/authority.ts';
import type { AddressBook } from './address-book.ts';
import type { Groups, Hint } from './groups.ts';
import type { Names } from './names.ts';

/** What the steps of `resolveIdentity` share. */
export interface Resolving {
  /** In the order of their keys, so that no step depends on the order of arrival. */
  accounts: readonly KnownAccount[];
  sites: Sites;
  book: AddressBook;
  groups: Groups;
  names: Names;
  /** Collects what was too weak to join. */
  hints: Hint[];
  /** Collects the further addresses that accounts have been granted. */
  aliases: Map<KnownAccount, string[]>;
}
