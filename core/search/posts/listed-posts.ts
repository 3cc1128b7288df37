// The graph's posts as the rows of one table.

import type { Person } from '../../model/graph/graph.ts';
import type { PostSorting } from '../../model/graph/posts.ts';
import type { PageVersion, PostCopy } from '../../network/claims/accounts.ts';
import { compareText } from '../../network/collections.ts';
import type { Derivation } from '../../network/derivation.ts';
import { flatMapInSlices, inSlices, sortInSlices } from '../../network/slices.ts';
import { compareDates } from '../../network/talk/dates.ts';
import type { KnownPost } from '../../network/talk/posts.ts';
import { postKeys } from './post-keys.ts';

export interface ListedPost {
  post: KnownPost;
  author: Person;
  /** The page that shows it best. */
  version: PageVersion;
  /** The index's keys of its copies, the best first. */
  keys: number[];
}

const collator = new Intl.Collator('el', { sensitivity: 'base', numeric: true });

function oldestFirst(one: ListedPost, other: ListedPost): number {
  return (
    compareDates(one.post.date, other.post.date) ||
    compareText(one.version.url, other.version.url) ||
    (one.keys[0] ?? 0) - (other.keys[0] ?? 0)
  );
}

/** Every post that has an author, present or gone, the oldest first and the undated last. */
export async function listPosts({ structure, everybody }: Derivation): Promise<ListedPost[]> {
  const keyOf = new Map<PostCopy, number>();
  await inSlices(structure.versions, (version) => {
    const copies = version?.talk.flatMap((part) => part.copies) ?? [];
    for (const [copy, key] of postKeys(version?.versionId ?? 0, copies)) keyOf.set(copy, key);
  });
  const listed = await flatMapInSlices(everybody.entries(), ([node, author]) =>
    (structure.posts[node] ?? []).map((post) => {
      const keys = post.copies.flatMap((copy) => keyOf.get(copy) ?? []);
      return { post, author, version: post.copies[0].part.version, keys };
    }),
  );
  return sortInSlices(listed, oldestFirst);
}

/** Takes them oldest first, which is how equals stay. */
export async function sortPosts(
  posts: ListedPost[],
  { order, descending }: PostSorting,
  titleOf: (post: ListedPost) => string,
): Promise<ListedPost[]> {
  if (order === 'date') {
    const dated = posts.findLastIndex(({ post }) => post.date !== null) + 1;
    return descending ? posts.slice(0, dated).reverse().concat(posts.slice(dated)) : posts;
  }
  const nameOf = {
    author: ({ author }: ListedPost) => `${author.label} ${author.id}`,
    discussion: (listed: ListedPost) => `${titleOf(listed)} ${listed.post.discussion.version.url}`,
    site: ({ version }: ListedPost) => version.site,
  }[order];
  const byName = new Map<string, ListedPost[]>();
  await inSlices(posts, (post) => byName.get(nameOf(post))?.push(post) ?? byName.set(nameOf(post), [post]));
  const names = await sortInSlices([...byName.keys()], collator.compare);
  return flatMapInSlices(descending ? names.reverse() : names, (name) => byName.get(name) ?? []);
}
