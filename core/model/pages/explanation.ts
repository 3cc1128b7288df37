// How mining read one page, for the Inspector. Codes are stable: the screens turn them into sentences.

import type { Correction, Statement, TableLocator } from '../decisions/correction.ts';
import type { Authorship } from './authorship.ts';
import type { Relation } from './claims.ts';
import type { TalkSign } from './discussion.ts';
import type { AccountKey, Place } from './evidence.ts';
import type { Table } from './findings.ts';
import type { Ruling, Weighing } from './signs.ts';

/** The signs that a table lists people (1), or does not (-1). Most are a share of its records. */
export const LIST_SIGNS = {
  'relation-word': 1,
  'members-word': 1,
  'blogroll-word': 1,
  'own-heading': 1,
  'main-list': 1,
  'profile-addresses': 1,
  'addresses-like-owner': 1,
  'personal-sites': 1,
  blogs: 1,
  'on-a-blog': 1,
  avatars: 1,
  pictures: 1,
  'person-markup': 1,
  'personal-names': 1,
  'given-names': 1,
  'person-labels': 1,
  'mail-addresses': 1,
  'wordy-heading': -1,
  unlinked: -1,
  'bare-links': -1,
  nameless: -1,
  repeats: -1,
  'long-names': -1,
  'long-texts': -1,
  'other-subject': -1,
  'post-markup': -1,
  'in-menu': -1,
  'menu-words': -1,
  'thing-addresses': -1,
  'mixed-addresses': -1,
  'thing-column': -1,
  organisations: -1,
  prices: -1,
  'field-rows': -1,
  'in-sentences': -1,
  'few-records': -1,
  'on-a-card': -1,
  'holds-lists': -1,
  'unlike-main-list': -1,
} as const;

export type ListSign = keyof typeof LIST_SIGNS;

/** The signs that a page is one person's own (1), or is not (-1). */
export const PROFILE_SIGNS = {
  'profile-address': 1,
  'own-lists': 1,
  'own-tabs': 1,
  'said-profile': 1,
  'declared-person': 1,
  'profile-title': 1,
  'member-labels': 1,
  'birth-labels': 1,
  'office-labels': 1,
  'agreed-name': 1,
  'name-in-address': 1,
  'personal-name': 1,
  'given-name': 1,
  portrait: 1,
  'named-picture': 1,
  handle: 1,
  'contact-box': 1,
  'contact-counts': 1,
  'contact-button': 1,
  'profile-markup': 1,
  'account-page': -1,
  price: -1,
  'thing-address': -1,
  'list-page': -1,
  'said-article': -1,
  'organisation-name': -1,
  headline: -1,
  directory: -1,
  discussion: -1,
  'profiles-elsewhere': -1,
} as const;

export type ProfileSign = keyof typeof PROFILE_SIGNS;

export interface RelationFinding {
  relation: Relation;
  /** `default` is a page's main list of people, with no word for what they are. */
  source: 'correction' | 'heading' | 'markup' | 'address' | 'tab' | 'title' | 'model' | 'default';
  saw: string;
  place: Place | null;
}

export interface OwnerFinding {
  key: AccountKey;
  /** `link` is a link to the profile, by the same-person rule; `pattern` is the owner's id in a contact's address. */
  source: 'address' | 'canonical' | 'link' | 'pattern' | 'heading' | 'site' | 'model';
  saw: string;
  place: Place | null;
}

export interface TableVerdict {
  /** `bystanders` are people whom the page only shows, such as visitors; nothing is claimed about them. */
  outcome: 'contacts' | 'directory' | 'bystanders' | 'not-people';
  relation: RelationFinding | null;
  nameColumn: number | null;
  linkColumn: number | null;
  /** How likely it is to list people, whatever the analyst said. */
  weighing: Weighing<ListSign>;
  /** What the analyst said about this table, oldest first. It overrules the signs. */
  corrections: Statement[];
}

/** A node of the seed tree. The nodes are listed in preorder, and node 0 stands for the record as a whole. */
export interface SeedNode {
  /** `#text` for text. */
  tag: string;
  depth: number;
  /** Null for a node that holds no data itself. */
  column: number | null;
  /** The record that brought this node into the seed. */
  record: number;
}

export interface ExplainedRecord {
  /** Its elements: several when it is spread over siblings or rows. */
  places: Place[];
  /**
   * For each seed node, the place of this record's node (for text, of the element around it), or null where it is
   * missing. A node is inserted when the seed node's `record` is this one and not `seedRecord`, and else matched.
   */
  nodes: (Place | null)[];
  /** Its similarity to the seed record, from 0 to 1. */
  similarity: number;
}

export interface ExplainedColumn {
  /** The text of the header cell above it. */
  heading: string | null;
  locator: string;
}

export interface ExplainedTable extends Table {
  locator: TableLocator;
  /** How records were cut from the region; `lone` is a list of one. */
  layout: 'list' | 'grid' | 'spread' | 'groups' | 'lone';
  score: number;
  columns: ExplainedColumn[];
  seed: SeedNode[];
  seedRecord: number;
  /** One for each row. */
  records: ExplainedRecord[];
  verdict: TableVerdict;
}

export interface Explanation {
  site: string;
  template: string;
  similarity: number;
  /** In the order of `Findings.tables`. */
  tables: ExplainedTable[];
  owner: OwnerFinding | null;
  /** What the page as a whole says that it lists. */
  relation: RelationFinding | null;
  /** How likely it is to be somebody's profile. Null for a page that cannot be. */
  profile: Weighing<ProfileSign> | null;
  /** Why the page's posts are posts. Null if it has none. */
  talk: Weighing<string> | Ruling<TalkSign> | null;
  /** Null where no fitted model named the posts' authors. */
  authorship: Authorship | null;
}

export function correctionOf(explanation: Explanation, table: ExplainedTable, statement: Statement): Correction {
  const { site, template, similarity } = explanation;
  return { site, template, similarity, table: table.locator, statement };
}
