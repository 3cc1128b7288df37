// A card under a period or a search. Ties from lists have no date, and stay.

import type { PersonTie } from '../../model/graph/graph.ts';
import { isTalkKind } from '../../model/pages/discussion.ts';
import type { AccountKey } from '../../model/pages/evidence.ts';
import type { Derivation } from '../derivation.ts';
import { tiesOf } from '../evidence/ties.ts';
import type { Filtered } from '../filtering.ts';
import type { PostSighting } from '../talk/spots.ts';

export function isFromPosts({ kind, methods }: PersonTie): boolean {
  return isTalkKind(kind) && methods.length > 0;
}

/** Somebody's ties, the present ones first. Those from posts weigh what they do on the map. */
export function keptTiesOf(derivation: Derivation, key: AccountKey, kept?: Filtered): PersonTie[] {
  const all = tiesOf(derivation, key);
  if (!kept?.keepsPost) return all;
  const id = derivation.personOf(key)?.id;
  const talk = kept.graph.ties.filter((tie) => (tie.from === id || tie.to === id) && isFromPosts(tie));
  return [...all.filter((tie) => !isFromPosts(tie)), ...talk].sort(
    (one, other) => Number(one.gone) - Number(other.gone),
  );
}

export function keptAmong(posts: PostSighting[], { keepsPost }: Filtered): PostSighting[] {
  return keepsPost ? posts.filter(({ post }) => keepsPost(post)) : posts;
}
