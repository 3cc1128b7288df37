// Taking claims back, and telling whose a spot on the page is.

import type { Account, Claims, Relation, Tie } from '../../model/pages/claims.ts';
import type { AccountKey, Evidence } from '../../model/pages/evidence.ts';
import type { TagNode } from '../records/tag-tree.ts';
import { TIE_KIND } from '../social/claims.ts';
import type { PageDocument } from '../social/page/document.ts';

export function taughtEvidence(doc: PageDocument, rule: string, node: TagNode): Evidence {
  return { method: 'depta', rule, place: doc.placeOf(node), confidence: 1 };
}

/** Their posts stay, as a guest's do. */
export function withoutAccounts(claims: Claims, isGone: (account: Account) => boolean): Claims {
  const gone = new Set(claims.accounts.filter(isGone).flatMap(({ key, urls }) => [key, ...urls]));
  const kept = (key: AccountKey | null) => (key !== null && gone.has(key) ? null : key);
  const stays = ({ account }: { account: AccountKey }) => !gone.has(account);
  return {
    ...claims,
    owner: kept(claims.owner),
    accounts: claims.accounts.filter(({ key }) => !gone.has(key)),
    ties: claims.ties.filter(({ from, to }) => !gone.has(from) && !gone.has(to)),
    sameAs: claims.sameAs.filter(stays),
    lists: claims.lists.filter(stays),
    leads: claims.leads.filter(({ url, list }) => !gone.has(url) && (!list || stays(list))),
    discussions: claims.discussions.map(({ key, opener, posts }) => ({
      key,
      opener: kept(opener),
      posts: posts.map((post) => ({ ...post, author: kept(post.author), addressees: post.addressees.filter(stays) })),
    })),
  };
}

/** Drops those that nothing else on the page speaks of. */
export function withoutUnused(claims: Claims, isDoubted: (account: Account) => boolean): Claims {
  const used = new Set([
    claims.owner,
    ...claims.ties.flatMap(({ from, to }) => [from, to]),
    ...claims.discussions.flatMap(({ opener, posts }) => [
      opener,
      ...posts.flatMap(({ author, addressees }) => [author, ...addressees.map(({ account }) => account)]),
    ]),
  ]);
  return withoutAccounts(claims, (account) => isDoubted(account) && !used.has(account.key));
}

/** Tells whose a leaf is: that of the only person who is named in the smallest node round it that names anybody. */
export function holderFinder(doc: PageDocument, { accounts, owner }: Claims): (leaf: TagNode) => AccountKey | null {
  const byPlace = new Map(accounts.flatMap(({ key, evidence }) => (key === owner ? [] : [[evidence.place, key]])));
  /** Null for a node that names several. */
  const holders = new Map<TagNode, AccountKey | null>();
  for (const leaf of doc.tree.leaves) {
    const key = byPlace.get(doc.placeOf(leaf));
    for (let node: TagNode | null = leaf; key && node && holders.get(node) !== null; node = node.parent) {
      holders.set(node, (holders.get(node) ?? key) === key ? key : null);
    }
  }
  const holderOf = (node: TagNode | null): AccountKey | null =>
    node && (holders.has(node) ? (holders.get(node) ?? null) : holderOf(node.parent));
  return holderOf;
}

export function tieOfList(owner: AccountKey, relation: Relation, { key, evidence }: Account): Tie[] {
  const kind = TIE_KIND[relation];
  const [from, to] = relation === 'followers' ? [key, owner] : [owner, key];
  return kind ? [{ from, to, kind, evidence }] : [];
}
