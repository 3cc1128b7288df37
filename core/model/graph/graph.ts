// The graph that is derived from claims and decisions. It is never stored, and never changed once derived.

import { z } from 'zod';
import type { Relation } from '../pages/claims.ts';
import { type AccountKey, METHODS, type Method } from '../pages/evidence.ts';
import { periodSchema } from './period.ts';
import { postSearchSchema } from './posts.ts';

/** The key of the person's leading account. It stays as long as no better account joins, and decisions can name it. */
export type PersonId = AccountKey;

export const COVERAGE_STATES = ['complete', 'cut-short', 'hidden', 'refused', 'gone', 'opted-out'] as const;
export type CoverageState = (typeof COVERAGE_STATES)[number];

/** How much of one list Parea has seen. A list that nobody has mentioned has no coverage, which is not zero either. */
export interface Coverage {
  account: AccountKey;
  relation: Relation;
  state: CoverageState;
  /** The members read. */
  seen: number;
  /** The length that the site states. */
  total: number | null;
}

/** In milliseconds since 1970. */
export interface Sighted {
  firstSeenAt: number;
  lastSeenAt: number;
  /** Only older versions of pages say so. */
  gone: boolean;
}

export interface Person extends Sighted {
  id: PersonId;
  label: string;
  /** The leading account first. */
  accounts: readonly AccountKey[];
  /** Every address of those accounts, the profile address first; empty for somebody without one. */
  urls: readonly string[];
  /** The leading account's first. Somebody without an address belongs to the site that mentions them. */
  sites: readonly string[];
  /** In the order of `METHODS`. */
  methods: readonly Method[];
  /** Each pair once. The values of one name stand in order of trust: the person's own page first. */
  attributes: readonly { name: string; value: string }[];
  /** False for somebody whom others only mention. */
  hasOwnPage: boolean;
  tags: readonly string[];
  /** The analyst's, one at most for each account, so that a merge hides none and a split gives each back. */
  notes: readonly { account: AccountKey; text: string }[];
  coverage: readonly Coverage[];
  /** The words in the addresses of their own pages, without stop words. */
  terms: readonly string[];
  /** Other people with a present tie to this one, from this one, and either way, in the whole graph. */
  contactsIn: number;
  contactsOut: number;
  contacts: number;
  /** The posts that they wrote, each once at however many addresses it is shown. */
  posts: number;
}

/** One for each pair of people, direction and kind. */
export interface PersonTie extends Sighted {
  from: PersonId;
  to: PersonId;
  kind: string;
  /** In the order of `METHODS`; empty for a tie that only the analyst added. */
  methods: readonly Method[];
  /** The best of its evidence, from 0 to 1. */
  confidence: number;
  byHand: boolean;
  /** The number of posts behind it; 1 for a tie that is listed, or added by hand. */
  weight: number;
  /** ISO 8601, as the site tells the time. Null where no post behind it has a date. */
  firstPostDate: string | null;
  lastPostDate: string | null;
}

/** People are ordered by id, and ties by their ends and kind. Both ends of every tie are among the people. */
export interface Graph {
  people: readonly Person[];
  ties: readonly PersonTie[];
}

/** The present graph, with what has gone kept aside. An end of a gone tie may be a present person or a gone one. */
export interface ProjectGraph extends Graph {
  /** Differs whenever the graph may differ, for as long as the project is open. */
  revision: number;
  gone: Graph;
}

/** What the table, the drawing and an export keep. A missing or empty field keeps everything; a list keeps any of it. */
export const filterSchema = z.object({
  /** Keeps ties, and with them only the people at their ends. */
  kinds: z.array(z.string()).optional(),
  /** Keeps ties, as `kinds` does. */
  minConfidence: z.number().min(0).max(1).optional(),
  /** Keeps ties, as `kinds` does, by what they weigh among the posts that are kept. */
  minWeight: z.int().min(0).optional(),
  /** Keeps the ties that are answered by one the other way, among those that the rest of the filter keeps. */
  returned: z.boolean().optional(),
  /** Keeps the posts written then, their authors, and the ties behind which they stand, weighed by them alone. */
  period: periodSchema.optional(),
  /** Beside a period, also keeps what has no date: listed ties, and undated posts. */
  undated: z.boolean().optional(),
  /** Keeps posts, as `period` does: those of the discussions that begin at these addresses. */
  discussions: z.array(z.string()).optional(),
  /** Keeps posts, as `discussions` does: all those of each discussion in which a post matches. */
  about: postSearchSchema.optional(),
  /** Keeps the ties found by these methods, their ends, and the other people found by them. */
  methods: z.array(z.enum(METHODS)).optional(),
  /** Keeps the people and ties whose sightings overlap this span. */
  seenFrom: z.number().optional(),
  seenUntil: z.number().optional(),
  sites: z.array(z.string()).optional(),
  terms: z.array(z.string()).optional(),
  tags: z.array(z.string()).optional(),
  /** Contacts among what the rest of the filter keeps. */
  minDegree: z.number().int().min(0).optional(),
  includeGone: z.boolean().optional(),
});

export type Filter = z.infer<typeof filterSchema>;

/** The fields that ask for something. */
export function askedIn(filter: Filter): Filter {
  const asks = (value: unknown) => (value instanceof Object ? Object.values(value).some(Boolean) : value);
  return Object.fromEntries(Object.entries(filter).filter(([, value]) => asks(value)));
}

export function isFiltered(filter: Filter): boolean {
  return Object.keys(askedIn(filter)).length > 0;
}

/** Names a tie for as long as its ends keep their ids. */
export const tieEndsSchema = z.object({ from: z.string().min(1), to: z.string().min(1), kind: z.string().min(1) });

export type TieEnds = z.infer<typeof tieEndsSchema>;

export function valuesOf(person: Person, name: string): string[] {
  return person.attributes.filter((attribute) => attribute.name === name).map(({ value }) => value);
}

/** No page declares it: only mining found it. */
export function isMined({ methods }: Pick<PersonTie, 'methods'>): boolean {
  return methods[0] === 'depta';
}
