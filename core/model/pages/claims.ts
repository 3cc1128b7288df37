// What a page says about people. Plain data, so that it crosses threads and machines unchanged.

import type { Discussion } from './discussion.ts';
import type { AccountKey, Evidence } from './evidence.ts';

/** The attributes that Parea has a name for. Any other is kept under the label that the page gave it. */
export const KNOWN_ATTRIBUTES = [
  'name',
  'nickname',
  'location',
  'gender',
  'birthday',
  'age',
  'email',
  'homepage',
  'joined',
  'photo',
  'organisation',
  'role',
  'phone',
  'note',
] as const;
export type KnownAttribute = (typeof KNOWN_ATTRIBUTES)[number];

export interface Attribute {
  name: KnownAttribute | (string & {});
  /** As the page shows it. */
  value: string;
  evidence: Evidence;
}

/**
 * A value that only one person can have. `mbox` holds the SHA-1 of the `mailto:` address, so that a mailbox and its
 * hash meet. `document` is the address of a page or file about the person (`rdfs:seeAlso`, `<link rel="meta">`).
 */
export interface Identifier {
  property: 'mbox' | 'homepage' | 'weblog' | 'openid' | 'document';
  value: string;
}

export interface Account {
  key: AccountKey;
  /** Absolute, the profile address first; empty for an account without an address. */
  urls: string[];
  attributes: Attribute[];
  identifiers: Identifier[];
  evidence: Evidence;
  /** Its `discoverable` flag is off, by choice or never set. Extraction only reports this; storing acts on it. */
  optedOut?: boolean;
}

export interface Tie {
  /** A follower points at the one followed. */
  from: AccountKey;
  to: AccountKey;
  /** Lower case: `friend`, `follows`, `knows`, `blogroll`, `colleague`, `contact`, or an XFN or Relationship term. */
  kind: string;
  evidence: Evidence;
}

/** One side of a claim that two addresses are one person. */
export interface SameAs {
  account: AccountKey;
  url: string;
  /** `same-profile` is another page of the account on its own site, such as its friend list. */
  kind: 'rel-me' | 'same-as' | 'also-known-as' | 'moved-to' | 'same-profile';
  evidence: Evidence;
}

export const RELATIONS = ['friends', 'followers', 'following', 'blogroll', 'members'] as const;
export type Relation = (typeof RELATIONS)[number];

/** Whose list a page is. A page of a collection does not always say so itself. */
export interface ListOf {
  account: AccountKey;
  relation: Relation;
}

/** What one page says about one list. The pages of a list add up to its coverage. */
export interface ListClaim extends ListOf {
  /** The length that the site states. */
  total: number | null;
  /** Where the list starts or goes on; null on its last page. */
  next: string | null;
  /** The site counts the list and will not show it. */
  hidden: boolean;
}

/** An address that is worth a visit because it leads to people. */
export interface Lead {
  url: string;
  /** A person's page; a list of contacts or its next page; a file about a person, such as FOAF or an actor; talk. */
  role: 'profile' | 'contacts' | 'document' | 'discussion';
  list?: ListOf;
}

export interface Claims {
  /** The account whose page this is. It is one of `accounts`. */
  owner: AccountKey | null;
  /** Each key once. Both ends of every tie are here. */
  accounts: Account[];
  ties: Tie[];
  sameAs: SameAs[];
  lists: ListClaim[];
  /** Their authors, openers and addressees are among `accounts`. */
  discussions: Discussion[];
  leads: Lead[];
  /** Addresses that the page declares to be a group, an organisation or a bot, which a list may name among people. */
  notPeople: string[];
}

export function noClaims(): Claims {
  return { owner: null, accounts: [], ties: [], sameAs: [], lists: [], discussions: [], leads: [], notPeople: [] };
}

/** The key of an account without an address. A normalised address holds no space, so the two never collide. */
export function localKey(pageUrl: string, identifyingValue: string): AccountKey {
  return `${pageUrl} ${identifyingValue}`;
}

/** The key of somebody whom a site knows by name alone, such as a guest. It is the same on all pages of an origin. */
export function nameKey(pageUrl: string, name: string): AccountKey {
  return localKey(pageUrl.replace(/^(\w+:\/\/[^/]*).*/s, '$1/'), `by ${name}`);
}

export function isNameKey(key: AccountKey): boolean {
  return /^\S*\/ by /.test(key);
}

export function addressOfKey(key: AccountKey): string | null {
  return key.includes(' ') ? null : key;
}

export function firstValue(account: Account, name: KnownAttribute): string | null {
  return account.attributes.find((attribute) => attribute.name === name)?.value ?? null;
}

/** An @name in a post that is nobody's on its page. Only the whole site can tell whether it is a person. */
export function isBareHandle({ evidence }: Account): boolean {
  return evidence.rule === 'post:handle';
}
