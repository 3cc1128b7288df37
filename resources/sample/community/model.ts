export type SampleLanguage = 'el' | 'en';
export type Gender = 'female' | 'male';

/** Each group has a site of its own. `marketers` are the strangers whom one stray link brings in. */
export type SampleGroup =
  'hikers' | 'musicians' | 'beekeepers' | 'researchers' | 'radio-amateurs' | 'swimmers' | 'marketers';

/** One node of the graph. */
export interface SamplePerson {
  name: string;
  /** The name in lower-case Latin letters, as addresses hold it. */
  slug: string;
  gender: Gender;
  /** The language of the name, and of what the person writes. */
  language: SampleLanguage;
  group: SampleGroup;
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

export interface SampleAccount {
  person: SamplePerson;
  /** The group whose site this is on. */
  site: SampleGroup;
  /** From 0, by age: the oldest accounts have the most ties. */
  number: number;
  quirk: Quirk | null;
}

export interface SampleTie {
  from: SampleAccount;
  to: SampleAccount;
  kind: string;
}

/** Two nodes that look like one human, on evidence too weak to join them. */
export interface Lookalike {
  account: SampleAccount;
  other: SampleAccount;
  /** With a claim, `account` names `other` as its own and is not named back. */
  reason: 'one-sided-claim' | 'matching-name';
}

export interface SamplePost {
  id: number;
  /** A member, a guest's name, or null for somebody who gave none. */
  author: SampleAccount | string | null;
  /** As YYYY-MM-DD HH:MM. */
  time: string;
  /** Each number in braces stands for the next of `mentioned`. */
  text: string;
  parent: SamplePost | null;
  quoted: SamplePost | null;
  mentioned: SampleAccount[];
}

/** A thread on the forum, or the comments under a blog's article. It is on its opener's site. */
export interface SampleDiscussion {
  title: string;
  time: string;
  opener: SampleAccount;
  posts: SamplePost[];
}

export interface SampleCommunity {
  accounts: SampleAccount[];
  ties: SampleTie[];
  lookalikes: Lookalike[];
  discussions: SampleDiscussion[];
}

export function accountsOn({ accounts }: Pick<SampleCommunity, 'accounts'>, site: SampleGroup): SampleAccount[] {
  return accounts.filter((account) => account.site === site);
}

export function tiesFrom({ ties }: SampleCommunity, account: SampleAccount): SampleTie[] {
  return ties.filter((tie) => tie.from === account);
}

/** The accounts that this one lists, on its own site or another. */
export function contactsOf(community: SampleCommunity, account: SampleAccount): SampleAccount[] {
  return tiesFrom(community, account).map((tie) => tie.to);
}

export function followersOf({ ties }: SampleCommunity, account: SampleAccount): SampleAccount[] {
  return ties.filter((tie) => tie.to === account && tie.kind === 'follows').map((tie) => tie.from);
}

/** The accounts that this one says are also its own, whether or not they agree. */
export function claimedBy({ accounts, lookalikes }: SampleCommunity, account: SampleAccount): SampleAccount[] {
  return [
    ...accounts.filter((other) => other !== account && other.person === account.person),
    ...lookalikes
      .filter((pair) => pair.account === account && pair.reason === 'one-sided-claim')
      .map((pair) => pair.other),
  ];
}
