// How mining read one page, for the Inspector. Codes are stable: the screens turn them into sentences.

import type { AccountKey, Place, Relation } from './claims.ts';
import type { Correction, Statement, TableLocator } from './correction.ts';
import type { Table } from './findings.ts';
import type { Weighing } from './signs.ts';

/** A list of people passes every one of these. */
export type ContactRule =
  /** Share of records that name somebody: the classic "column of links", or a column of personal names. */
  | 'link-column'
  /** Share of records that lead somewhere of their own. */
  | 'distinct-links'
  /** Median length of the names, in characters; at most the threshold. */
  | 'short-names'
  /** Median length of a record's longest text, in characters; at most the threshold. */
  | 'short-texts'
  /** Share of records that are about a thread, product or post and only credit a person; at most the threshold. */
  | 'about-the-person'
  /** 1 when the table is no menu and stands outside the footer. */
  | 'not-a-menu'
  /** The points of the signs that passed. */
  | 'enough-signs';

/** Each sign that passes adds its points. The value is a share of the records, or 1 for yes and 0 for no. */
export type Sign =
  | 'profile-addresses'
  | 'addresses-like-owner'
  | 'personal-sites'
  | 'avatars'
  | 'person-markup'
  | 'personal-names'
  | 'person-columns'
  | 'mail-addresses'
  | 'relation-word'
  | 'thing-addresses'
  | 'prices';

/** These decide whose list it is. */
export type ListRule =
  /** The table's score over the best table's: the classic "covers a real share of the page" and "best-scoring". */
  | 'main-list'
  /** 1 unless the heading speaks of suggestions, visitors, comments or the like. */
  | 'not-bystanders'
  /** 1 when the page has an owner for ties to start from. */
  | 'has-owner';

/** Signs that a page is one person's own. */
export type ProfileRule =
  | 'profile-address'
  | 'profile-title'
  /** Number of known labels, such as "Location", that stand beside a value. */
  | 'profile-labels'
  /** Number of links to the same person's lists. */
  | 'same-person'
  | 'contact-box'
  | 'thing-address'
  | 'enough-signs';

export interface RuleResult<Code extends string> {
  code: Code;
  passed: boolean;
  value: number;
  threshold: number;
  /** Whether the value must reach the threshold or stay within it. */
  bound: 'at-least' | 'at-most';
  /** What a sign adds when it passes; below 0 for a sign against. Null for a rule that must pass. */
  points: number | null;
  /** A few of the words or addresses that the rule saw. */
  saw: string[];
}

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

export interface Verdict {
  /** `bystanders` are people whom the page only shows, such as visitors; nothing is claimed about them. */
  outcome: 'contacts' | 'directory' | 'bystanders' | 'not-people';
  relation: RelationFinding | null;
  nameColumn: number | null;
  linkColumn: number | null;
  confidence: number;
  rules: RuleResult<ContactRule | Sign | ListRule>[];
  /** What the analyst said about this table, oldest first. It overrules the rules. */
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
  verdict: Verdict;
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
  profileRules: RuleResult<ProfileRule>[];
  /** Why the page's posts are posts. Null if it has none, or their reader weighs no signs. */
  talk: Weighing<string> | null;
}

export function correctionOf(explanation: Explanation, table: ExplainedTable, statement: Statement): Correction {
  const { site, template, similarity } = explanation;
  return { site, template, similarity, table: table.locator, statement };
}
