import type { TalkKind } from '../../model/pages/discussion.ts';
import type { Place } from '../../model/pages/evidence.ts';
import type { ClaimedTie, KnownAccount, PostCopy } from '../claims/accounts.ts';
import type { KnownPost } from './posts.ts';

/** A sighting of a tie, in one copy of a post. */
export interface TalkTie extends Omit<ClaimedTie, 'from'> {
  post: KnownPost;
  copy: PostCopy;
  /** The quotation or the mention. Null where the post as a whole makes the tie. */
  place: Place | null;
}

function sightingOf(post: KnownPost, copy: PostCopy, to: KnownAccount, kind: TalkKind, place: Place | null): TalkTie {
  const { part, methods, permille } = copy;
  return { to, kind, methods, confidence: permille / 1000, version: part.version, post, copy, place };
}

/** Whom a post addresses, its own author included. */
export function talkTiesOf(post: KnownPost): TalkTie[] {
  const { repliesTo, discussion } = post;
  const ties: TalkTie[] = [];
  for (const copy of post.copies) {
    if (discussion.opener) ties.push(sightingOf(post, copy, discussion.opener, 'answer', null));
    if (repliesTo) ties.push(sightingOf(post, copy, repliesTo, 'reply', null));
    for (const { account, kind, place } of copy.addressees) ties.push(sightingOf(post, copy, account, kind, place));
  }
  return ties;
}
