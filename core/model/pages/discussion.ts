// What a page shows of people talking. Ties are derived from posts, across a discussion's pages.

import type { AccountKey, Evidence, Place } from './evidence.ts';

/** The ways in which one post addresses somebody. */
export const ADDRESSING_KINDS = ['reply', 'quote', 'mention'] as const;
export type AddressingKind = (typeof ADDRESSING_KINDS)[number];

/** The kinds of tie that come from posts. `answer` goes to whoever opened the discussion. */
export const TALK_KINDS = [...ADDRESSING_KINDS, 'answer'] as const;
export type TalkKind = (typeof TALK_KINDS)[number];

export function isTalkKind(kind: string): kind is TalkKind {
  return TALK_KINDS.some((one) => one === kind);
}

/** The signs by which mail and signed talk are known (1), or doubted (-1). */
export const TALK_SIGNS = {
  'mail-fields': 1,
  'mail-address': 1,
  'mail-plain-text': 1,
  'mail-marks': 1,
  'mail-several': 1,
  'mail-indexes': 1,
  'mail-parent': 1,
  'mail-follow-ups': 1,
  'mail-other-title': -1,
  'mail-other-prose': -1,
  'mail-profiles': -1,
  'mail-bylines': 1,
  'mail-subjects': 1,
  'mail-between': -1,
  signatures: 1,
} as const;
export type TalkSign = keyof typeof TALK_SIGNS;

/** Which of the two numbers in a date such as 03/04/2020 a site writes first. */
export type DateOrder = 'day-first' | 'month-first';

/** Somebody whom a post quotes or mentions, or replies to by name where the page does not show the parent. */
export interface Addressee {
  account: AccountKey;
  kind: AddressingKind;
  place: Place;
  /** The address of the quoted post, where that is on another page. */
  postUrl?: string;
}

export interface Post {
  /** Null for "Guest" and "Anonymous", who are nobody. */
  author: AccountKey | null;
  /** Its own normalised address, with the fragment, if the page gives one. */
  url: string | null;
  /** Its own words, without quotations, signature or furniture; empty in an index of mails. Only the search index keeps them. */
  text: string;
  /** ISO 8601, as the site tells the time: a day, or a day and a time. */
  date: string | null;
  /** The index, among the discussion's posts on this page, of the one that it replies to. */
  parent: number | null;
  /** The address of the post that it replies to, where that is on another page. */
  parentUrl: string | null;
  addressees: Addressee[];
  /** `place` is the post's first element. */
  evidence: Evidence;
  /** Its last element: the same as the first, unless the post is spread over siblings. */
  lastPlace: Place;
}

/** One page's part of a thread, of an article's comments, of a wall or of a run of mails. */
export interface Discussion {
  /** The same on all of its pages, as far as one page can tell: the address of the first. */
  key: string;
  /** Who opened it, wrote the article or owns the wall. Null where this page does not show that, as on a second page. */
  opener: AccountKey | null;
  /** In document order. */
  posts: Post[];
}
