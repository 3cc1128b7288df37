// The way back from people and ties to their posts.

import type { TieEnds } from '../../model/graph/graph.ts';
import type { AccountKey, Place } from '../../model/pages/evidence.ts';
import type { PageVersion, PostCopy } from '../claims/accounts.ts';
import { NONE } from '../collections.ts';
import type { GraphStructure } from '../derive/derive.ts';
import { compareDates } from './dates.ts';
import type { KnownDiscussion, KnownPost } from './posts.ts';
import { talkTiesOf } from './ties.ts';

/** Where a post is best seen. */
export interface PostSighting {
  post: KnownPost;
  /** The version, with its page's address. If it is not present, the post has gone. */
  version: PageVersion;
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

function spotOf(post: KnownPost, copy: PostCopy, addresseePlace: Place | null): PostSighting {
  const { date, discussion, author } = post;
  const { part, place, lastPlace, permille } = copy;
  return {
    post,
    version: part.version,
    place,
    lastPlace,
    addresseePlace,
    date,
    confidence: permille / 1000,
    discussion,
    author,
  };
}

function newestFirst(one: PostSighting, other: PostSighting): number {
  return (
    Number(other.version.present) - Number(one.version.present) ||
    Number(!one.date) - Number(!other.date) ||
    compareDates(other.date, one.date)
  );
}

export function postsOf({ posts, nodeOfKey }: GraphStructure, key: AccountKey): PostSighting[] {
  return (posts[nodeOfKey(key)] ?? NONE).map((post) => spotOf(post, post.copies[0], null)).sort(newestFirst);
}

/** The posts behind any of the ties, each once. */
export function postsBehind({ posts, nodeOf, nodeOfKey }: GraphStructure, ...ties: TieEnds[]): PostSighting[] {
  const spots = new Map<KnownPost, PostSighting>();
  for (const { from, to, kind } of ties) {
    const node = nodeOfKey(to);
    for (const post of node < 0 ? NONE : (posts[nodeOfKey(from)] ?? NONE)) {
      const tie = talkTiesOf(post).find((one) => one.kind === kind && nodeOf(one.to) === node);
      if (tie) spots.set(post, spotOf(post, tie.copy, tie.place));
    }
  }
  return [...spots.values()].sort(newestFirst);
}
