import { type Account, addressOfKey, type Claims, firstValue, type ListClaim } from '../model/pages/claims.ts';
import type { AccountKey } from '../model/pages/evidence.ts';

export function nameOf(account: Account): string | null {
  return firstValue(account, 'name') ?? firstValue(account, 'nickname');
}

/** The first item of each identity, in order. */
export function distinctBy<Item>(items: readonly Item[], identityOf: (item: Item) => string): Item[] {
  const firsts = new Map<string, Item>();
  for (const item of items) {
    const identity = identityOf(item);
    if (!firsts.has(identity)) firsts.set(identity, item);
  }
  return [...firsts.values()];
}

export function groupBy<Item>(items: readonly Item[], labelsOf: (item: Item) => string[]): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    for (const label of labelsOf(item)) {
      const group = groups.get(label);
      if (group) group.push(item);
      else groups.set(label, [item]);
    }
  }
  return groups;
}

type SameAccounts = [Account, ...Account[]];

/** The accounts that shared labels connect, each group in the order given. */
function connectedGroups(accounts: Account[], labelsOf: (account: Account) => string[]): SameAccounts[] {
  const labels = new Map(accounts.map((account) => [account, [`key ${account.key}`, ...labelsOf(account)]]));
  const unvisited = groupBy(accounts, (account) => labels.get(account) ?? []);
  const groupOf = new Map<Account, SameAccounts>();
  const groups: SameAccounts[] = [];
  for (const account of labels.keys()) {
    const known = groupOf.get(account);
    if (known) {
      known.push(account);
      continue;
    }
    const group: SameAccounts = [account];
    groups.push(group);
    const reached = new Set(group);
    for (const member of reached) {
      groupOf.set(member, group);
      for (const label of labels.get(member) ?? []) {
        for (const other of unvisited.get(label) ?? []) reached.add(other);
        unvisited.delete(label);
      }
    }
  }
  return groups;
}

function joinGroup(group: SameAccounts, owner: AccountKey | null): Account {
  const [first] = group;
  if (group.length === 1) return first;
  const addressed = group.filter((account) => addressOfKey(account.key));
  // Site generators make up ids such as `/#/schema/person/1`, which lead to no page of the person's.
  const keyed =
    addressed.find(({ key }) => key === owner) ??
    addressed.find(({ key }) => !key.includes('#/')) ??
    addressed[0] ??
    first;
  const giverOf = new Map<string, Account>();
  const attributes = group.flatMap((account) =>
    account.attributes.filter(({ name }) => {
      if (!giverOf.has(name)) giverOf.set(name, account);
      return giverOf.get(name) === account;
    }),
  );
  return {
    key: keyed.key,
    urls: [...new Set([keyed, ...group].flatMap((account) => account.urls))],
    attributes,
    identifiers: distinctBy(
      group.flatMap((account) => account.identifiers),
      ({ property, value }) => `${property} ${value}`,
    ),
    evidence: first.evidence,
    ...(group.some((account) => account.optedOut) && { optedOut: true }),
  };
}

function joinLists(earlier: ListClaim, later: ListClaim): ListClaim {
  return { ...earlier, total: earlier.total ?? later.total, next: earlier.next ?? later.next };
}

/**
 * Makes one account of those that share a key or a label, and states each fact once. An attribute comes from the
 * earliest account that has it. The key is the owner's address, or else the earliest address.
 */
export function joinAccounts(claims: Claims, labelsOf: (account: Account) => string[]): Claims {
  const newKeys = new Map<AccountKey, AccountKey>();
  const accounts = connectedGroups(claims.accounts, labelsOf).map((group) => {
    const joined = joinGroup(group, claims.owner);
    for (const { key } of group) newKeys.set(key, joined.key);
    return joined;
  });
  const keyOf = (key: AccountKey) => newKeys.get(key) ?? key;
  const rekeyed = <Claim extends { account: AccountKey }>(claim: Claim) => ({
    ...claim,
    account: keyOf(claim.account),
  });
  const ties = claims.ties.map((tie) => ({ ...tie, from: keyOf(tie.from), to: keyOf(tie.to) }));
  const lists = groupBy(claims.lists.map(rekeyed), ({ account, relation }) => [`${relation} ${account}`]);
  const leads = claims.leads.map((lead) => (lead.list ? { ...lead, list: rekeyed(lead.list) } : lead));
  return {
    owner: claims.owner && keyOf(claims.owner),
    accounts,
    ties: distinctBy(
      ties.filter(({ from, to }) => from !== to),
      ({ from, to, kind }) => `${from}\n${to}\n${kind}`,
    ),
    sameAs: distinctBy(claims.sameAs.map(rekeyed), ({ account, url, kind }) => `${kind} ${url} ${account}`),
    lists: [...lists.values()].map((sameList) => sameList.reduce(joinLists)),
    discussions: claims.discussions.map(({ key, opener, posts }) => ({
      key,
      opener: opener && keyOf(opener),
      posts: posts.map((post) => ({
        ...post,
        author: post.author && keyOf(post.author),
        addressees: post.addressees.map(rekeyed),
      })),
    })),
    leads: distinctBy(leads, ({ url }) => url),
    notPeople: [...new Set(claims.notPeople)],
  };
}
