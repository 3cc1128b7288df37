import { added, NONE } from '../collections.ts';
import { inSlices } from '../slices.ts';
import { isPresent, type KnownPost } from '../talk/posts.ts';
import type { Talk } from '../talk/talk.ts';
import type { Seating } from './ties.ts';

/** The posts of each person. It also fills in their count, which for somebody gone is of what they once had. */
export async function seatPosts(talk: Talk, { people, seatOf }: Seating): Promise<(readonly KnownPost[])[]> {
  const bySeat = people.map((): readonly KnownPost[] => NONE);
  await inSlices(talk.posts, (post) => {
    const seat = post.author ? seatOf(post.author) : -1;
    const person = people[seat];
    if (!person) return;
    bySeat[seat] = added(bySeat[seat] ?? NONE, post);
    if (person.gone || isPresent(post)) person.posts++;
  });
  return bySeat;
}
