import { type Account, nameKey } from '../../../model/pages/claims.ts';
import type { AccountKey, Evidence } from '../../../model/pages/evidence.ts';
import { addAttribute, addMailboxHash, mailboxHashOf, newAccount } from '../../declared/account.ts';
import type { Sender } from './sender.ts';

/** The accounts of one page's senders. An address that the site has hidden from robots is kept only as its hash. */
export class Senders {
  readonly #pageUrl: string;
  readonly #accounts = new Map<AccountKey, Account>();

  constructor(pageUrl: string) {
    this.#pageUrl = pageUrl;
  }

  get accounts(): Account[] {
    return [...this.#accounts.values()];
  }

  keyOf({ name, handle, isAddress, mailbox, maskedAddress }: Sender, evidence: Evidence): AccountKey {
    const key = nameKey(this.#pageUrl, handle);
    if (this.#accounts.has(key)) return key;
    const account = { ...newAccount([], evidence), key };
    addAttribute(account, isAddress ? 'nickname' : 'name', name);
    addAttribute(account, 'nickname', maskedAddress);
    if (mailbox) addMailboxHash(account, mailboxHashOf(mailbox));
    this.#accounts.set(key, account);
    return key;
  }
}
