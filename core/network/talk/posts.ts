import type { KnownAccount, PageVersion, PostCopy } from '../claims/accounts.ts';

/** A discussion, across all of its pages. */
export interface KnownDiscussion {
  /** The page that shows its beginning or, failing that, the earliest of it. */
  version: PageVersion;
  opener: KnownAccount | null;
}

/** One post, at however many addresses it is shown. */
export interface KnownPost {
  /** The best to show it by first: present, at home in the discussion, and with its words. */
  copies: readonly [PostCopy, ...PostCopy[]];
  author: KnownAccount | null;
  date: string | null;
  discussion: KnownDiscussion;
  /** The author of the post that it replies to. */
  repliesTo: KnownAccount | null;
}

export function isPresent({ copies }: KnownPost): boolean {
  return copies[0].part.version.present;
}
