import { hash } from 'node:crypto';
import type { Discussion } from '../../model/pages/discussion.ts';
import { plainAddress } from '../../url/normalise.ts';

const DIGEST_BYTES = 6;

/** Stands for the address of a post or a discussion, in a fifteenth of the room. */
export function addressDigest(address: string): number {
  return hash('sha1', plainAddress(address), 'buffer').readIntBE(0, DIGEST_BYTES);
}

/** The posts of a page in one run, in which `parent` counts too. */
export function numberedPosts(discussions: readonly Discussion[]) {
  let count = 0;
  return discussions.flatMap(({ posts }, discussion) => {
    const first = count;
    count += posts.length;
    return posts.map((post) => ({ post, discussion, parent: post.parent === null ? null : first + post.parent }));
  });
}
