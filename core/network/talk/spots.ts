// The way back from people and ties to their posts.

import type { TieEnds } from '../../model/graph/graph.ts';
import type { AccountKey, Place } from '../../model/pages/claims.ts';
import { NONE } from '../collections.ts';
import type { Structure } from '../derive/derive.ts';
import type { Sheet } from '../ledger/entries.ts';
import type { PostCopy } from '../ledger/posts.ts';
import { compareDates } from './dates.ts';
import type { KnownDiscussion, KnownPost } from './posts.ts';
import { talkTiesOf } from './ties.ts';

/** Where a post is best seen. */
export interface PostSpot {
  /** The version, with its page's address. If it is not present, the post has gone. */
  sheet: Sheet;
  /** The post's first and last elements. */
  place: Place | null;
  lastPlace: Place;
  /** Behind a tie, the quotation or mention that makes it. */
  addresseePlace: Place | null;
  date: string | null;
  confidence: number;
  /** The same object for all the posts of one discussion. */
  discussion: KnownDiscussion;
  author: KnownPost['author'];
}

function spotOf({ date, discussion, author }: KnownPost, copy: PostCopy, addresseePlace: Place | null): PostSpot {
  const { part, place, lastPlace, permille } = copy;
  return { sheet: part.sheet, place, lastPlace, addresseePlace, date, confidence: permille / 1000, discussion, author };
}

function newestFirst(one: PostSpot, other: PostSpot): number {
  return (
    Number(other.sheet.present) - Number(one.sheet.present) ||
    Number(!one.date) - Number(!other.date) ||
    compareDates(other.date, one.date)
  );
}

export function postsOf({ posts, seatOfKey }: Structure, key: AccountKey): PostSpot[] {
  return (posts[seatOfKey(key)] ?? NONE).map((post) => spotOf(post, post.copies[0], null)).sort(newestFirst);
}

/** The posts behind any of the ties, each once. */
export function postsBehind({ posts, seatOf, seatOfKey }: Structure, ...ties: TieEnds[]): PostSpot[] {
  const spots = new Map<KnownPost, PostSpot>();
  for (const { from, to, kind } of ties) {
    const seat = seatOfKey(to);
    for (const post of seat < 0 ? NONE : (posts[seatOfKey(from)] ?? NONE)) {
      const tie = talkTiesOf(post).find((one) => one.kind === kind && seatOf(one.to) === seat);
      if (tie) spots.set(post, spotOf(post, tie.copy, tie.place));
    }
  }
  return [...spots.values()].sort(newestFirst);
}
