import type { Place } from '../../model/claims.ts';
import type { TalkKind } from '../../model/discussion.ts';
import type { Entry, TieEntry } from '../ledger/entries.ts';
import type { PostCopy } from '../ledger/posts.ts';
import type { KnownPost } from './posts.ts';

/** A sighting of a tie, in one copy of a post. */
export interface TalkTie extends Omit<TieEntry, 'from'> {
  post: KnownPost;
  copy: PostCopy;
  /** The quotation or the mention. Null where the post as a whole makes the tie. */
  place: Place | null;
}

/** Whom a post addresses, its own author included. */
export function talkTiesOf(post: KnownPost): TalkTie[] {
  const { repliesTo, discussion } = post;
  const ties: TalkTie[] = [];
  for (const copy of post.copies) {
    const { part, methods, permille } = copy;
    const add = (to: Entry, kind: TalkKind, place: Place | null) =>
      ties.push({ to, kind, methods, confidence: permille / 1000, sheet: part.sheet, post, copy, place });
    if (discussion.opener) add(discussion.opener, 'answer', null);
    if (repliesTo) add(repliesTo, 'reply', null);
    for (const { entry, kind, place } of copy.addressees) add(entry, kind, place);
  }
  return ties;
}
