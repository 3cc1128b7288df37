import type { Place } from '../../model/pages/evidence.ts';

const KEYS_A_PLACE = 2 ** 10;
export const KEYS_A_VERSION = 2 ** 20 * KEYS_A_PLACE;

/**
 * The number by which the graph and the index both know each post of a version: from the version, the place, and its
 * turn among the posts at that place, as the mails in one block of text are.
 */
export function postKeys<Post extends { place: Place | null }>(versionId: number, posts: readonly Post[]) {
  const counts = new Map<Place | null, number>();
  return posts.map((post): [Post, number] => {
    const turn = counts.get(post.place) ?? 0;
    counts.set(post.place, turn + 1);
    return [post, versionId * KEYS_A_VERSION + ((post.place ?? -1) + 1) * KEYS_A_PLACE + turn];
  });
}

export function versionOfKey(key: number): number {
  return Math.floor(key / KEYS_A_VERSION);
}
