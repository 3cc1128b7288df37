// How a site was read, kind of page by kind of page.

import type { Role, SaidRole } from '../decisions/said-role.ts';

export interface KindCounts {
  people: number;
  posts: number;
  ties: number;
}

export interface KindOfPages extends Role, Pick<SaidRole, 'pattern' | 'except'> {
  /** The pattern as an address, such as `/members/…/friends`. No two kinds of a site have the same. */
  address: string;
  isSaid: boolean;
  /** Whether a step of the address can say whose page it is. */
  mayBeOwned: boolean;
  /** What to ask the analyst that it is, where its pages leave that open. */
  doubt: Role | null;
  /** A few pages. The first shows best what is asked. */
  examples: { versionId: number; url: string }[];
}

export interface KindReading extends KindOfPages, KindCounts {
  pages: number;
}

export interface SiteReading {
  /** The doubtful first, and then those that gave most. */
  kinds: KindReading[];
  /** Of no kind, and so each read by itself. */
  otherPages: number;
}
