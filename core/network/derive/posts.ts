import { added, NONE } from '../collections.ts';
import { inSlices } from '../slices.ts';
import { PostRows } from '../talk/post-rows.ts';
import { isPresent, type KnownPost } from '../talk/posts.ts';
import type { KnownTalk } from '../talk/talk.ts';
import type { NodeIndex } from './ties.ts';

/** The posts of each person, and those that count: for somebody gone, what they once had. It fills in that count. */
export async function numberPosts(talk: KnownTalk, { people, nodeOf }: NodeIndex) {
  const byNode = people.map((): readonly KnownPost[] => NONE);
  await inSlices(talk.posts, (post) => {
    const node = post.author ? nodeOf(post.author) : -1;
    if (node >= 0) byNode[node] = added(byNode[node] ?? NONE, post);
  });
  const countedPosts = new PostRows();
  await inSlices(people.entries(), ([node, person]) => {
    const own = byNode[node] ?? NONE;
    countedPosts.addRow(person.gone ? own : own.filter(isPresent));
    person.posts = countedPosts.sizeOf(node);
  });
  return { posts: byNode, countedPosts };
}
