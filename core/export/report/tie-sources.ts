import type { PersonTie } from '../../model/graph/graph.ts';
import { sourcedPost } from '../../network/evidence/posts.ts';
import type { Records, Sighting } from '../../network/evidence/sightings.ts';
import { tieSightings } from '../../network/evidence/ties.ts';

/** Two regulars have hundreds of posts between them. */
const POSTS_PER_TIE = 3;

/** A list's entry, or a post with its date. */
export type TieSource = Sighting & { postDate?: string | null };

export function isPost(source: TieSource): boolean {
  return source.postDate !== undefined;
}

/** The lists that show a tie, and the newest of the posts behind it. */
export function tieSources(records: Records, tie: PersonTie, maxSources = Infinity): TieSource[] {
  const posts = records.derivation.postsBehind(tie).slice(0, Math.min(POSTS_PER_TIE, maxSources));
  return [
    ...tieSightings(records, tie, maxSources),
    ...posts.map((post) => ({ ...sourcedPost(records, post).sighting, postDate: post.date })),
  ];
}
