export type Language = 'el' | 'en';
export type Gender = 'female' | 'male';

/** Each group has a site of its own. `marketers` are the strangers whom one stray link brings in. */
export type Group = 'hikers' | 'musicians' | 'beekeepers' | 'researchers' | 'radio-amateurs' | 'swimmers' | 'marketers';

/** One node of the graph. */
export interface Person {
  name: string;
  /** The name in lower-case Latin letters, as addresses hold it. */
  slug: string;
  gender: Gender;
  /** The language of the name, and of what the person writes. */
  language: Language;
  group: Group;
  town: string;
  /** As YYYY-MM-DD. */
  birthday: string;
}

/** What sets an account apart from the others on its site. */
export type Quirk =
  | 'no-friends'
  | 'no-page'
  | 'own-domain'
  | 'plain-blogroll'
  | 'hidden-lists'
  | 'refused-lists'
  | 'gone'
  | 'not-discoverable'
  | 'moved-here';

export interface Account {
  person: Person;
  /** The group whose site this is on. */
  site: Group;
  /** From 0, by age: the oldest accounts have the most ties. */
  number: number;
  quirk: Quirk | null;
}

export interface Tie {
  from: Account;
  to: Account;
  kind: string;
}

/** Two nodes that look like one human, on evidence too weak to join them. */
export interface Lookalike {
  account: Account;
  other: Account;
  /** With a claim, `account` names `other` as its own and is not named back. */
  reason: 'one-sided-claim' | 'matching-name';
}

export interface Post {
  id: number;
  /** A member, a guest's name, or null for somebody who gave none. */
  author: Account | string | null;
  /** As YYYY-MM-DD HH:MM. */
  time: string;
  /** Each number in braces stands for the next of `mentioned`. */
  text: string;
  parent: Post | null;
  quoted: Post | null;
  mentioned: Account[];
}

/** A thread on the forum, or the comments under a blog's article. It is on its opener's site. */
export interface Discussion {
  title: string;
  time: string;
  opener: Account;
  posts: Post[];
}

export interface Community {
  accounts: Account[];
  ties: Tie[];
  lookalikes: Lookalike[];
  discussions: Discussion[];
}

export function accountsOn({ accounts }: Pick<Community, 'accounts'>, site: Group): Account[] {
  return accounts.filter((account) => account.site === site);
}

export function tiesFrom({ ties }: Community, account: Account): Tie[] {
  return ties.filter((tie) => tie.from === account);
}

/** The accounts that this one lists, on its own site or another. */
export function contactsOf(community: Community, account: Account): Account[] {
  return tiesFrom(community, account).map((tie) => tie.to);
}

export function followersOf({ ties }: Community, account: Account): Account[] {
  return ties.filter((tie) => tie.to === account && tie.kind === 'follows').map((tie) => tie.from);
}

/** The accounts that this one says are also its own, whether or not they agree. */
export function claimedBy({ accounts, lookalikes }: Community, account: Account): Account[] {
  return [
    ...accounts.filter((other) => other !== account && other.person === account.person),
    ...lookalikes
      .filter((pair) => pair.account === account && pair.reason === 'one-sided-claim')
      .map((pair) => pair.other),
  ];
}
