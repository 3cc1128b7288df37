// Which pages show one discussion. The rules are in docs/methods/network.md.

import { append, groupBy } from '../collections.ts';
import { DisjointSets } from '../disjoint-sets.ts';
import type { Groups } from '../identity/groups.ts';
import type { DiscussionPart, PostCopy } from '../ledger/posts.ts';
import { flatMapInSlices, inSlices } from '../slices.ts';
import { type Copies, sharing } from './copies.ts';

/** A page with a few posts each of this many discussions is a digest. */
export const MIN_DISCUSSIONS_IN_DIGEST = 2;
/** A post that many pages show is counted as shared with the longest of them only, which keeps the pairs few. */
const HOLDERS_COMPARED = 4;

/** The pages that their addresses put together: a discussion, or one view of it. */
interface View {
  index: number;
  parts: DiscussionPart[];
  postCount: number;
  /** The posts that it has in common with each of the others. */
  shared: Map<View, number[]>;
}

/** Disjoint sets of the parts of discussions. */
export class Discussions {
  readonly #parts: readonly DiscussionPart[];
  readonly #indexes: Map<DiscussionPart, number>;
  readonly #sets: DisjointSets;
  readonly #overlaps = new Map<DiscussionPart, number>();

  constructor(parts: readonly DiscussionPart[]) {
    this.#parts = parts;
    this.#indexes = new Map(parts.map((part, index) => [part, index]));
    this.#sets = new DisjointSets(parts.length);
  }

  rootOf(part: DiscussionPart): number {
    return this.#sets.rootOf(this.#indexes.get(part) ?? 0);
  }

  join(one: DiscussionPart, other: DiscussionPart): void {
    this.#sets.unite(this.rootOf(one), this.rootOf(other));
  }

  all(): Iterable<[DiscussionPart, ...DiscussionPart[]]> {
    return groupBy(this.#parts, (part) => this.rootOf(part)).values();
  }

  /** With how many other discussions it has a few posts in common. A post is at home where they are fewest. */
  overlapsOf(part: DiscussionPart): number {
    return this.#overlaps.get(part) ?? 0;
  }

  isDigest(part: DiscussionPart): boolean {
    return this.overlapsOf(part) >= MIN_DISCUSSIONS_IN_DIGEST;
  }

  /** A view joins the one other that holds most of its posts, unless that is a digest. */
  async joinBySharedPosts(copies: Copies, people: Groups): Promise<void> {
    const views = await this.#views(copies);
    await inSlices(views, (view) => {
      const overlaps = countOverlaps(view);
      if (overlaps > 0) for (const part of view.parts) this.#overlaps.set(part, overlaps);
    });
    await inSlices(views, (view) => {
      const holders = [...view.shared.keys()].filter(
        (other) =>
          isMostlyIn(view, other) &&
          isLonger(other, view) &&
          (isMostlyIn(other, view) || !other.parts.some((part) => this.isDigest(part))) &&
          mayBeginIn(view, other, copies, people),
      );
      const [holder] = holders.sort((one, other) => sharedCount(view, other) - sharedCount(view, one));
      if (view.parts[0] && holder?.parts[0]) this.join(view.parts[0], holder.parts[0]);
    });
  }

  async #views(copies: Copies): Promise<View[]> {
    const viewOf = new Map<DiscussionPart, View>();
    let index = 0;
    const views = await flatMapInSlices(this.all(), (parts) => {
      const posts = new Set(parts.flatMap((part) => part.copies.map((copy) => copies.postOf(copy))));
      const view: View = { index: index++, parts, postCount: posts.size, shared: new Map() };
      for (const part of parts) viewOf.set(part, view);
      return [view];
    });
    await inSlices(await sharing(this.#parts, (copy) => copies.postOf(copy)), (same) => {
      const holders = [...new Set(same.flatMap(({ part }) => viewOf.get(part) ?? []))];
      holders.sort((one, other) => (isLonger(one, other) ? -1 : 1));
      const post = copies.postOf(same[0] as PostCopy);
      for (const [rank, view] of holders.entries()) {
        for (const other of holders.slice(0, Math.min(rank, HOLDERS_COMPARED))) {
          append(view.shared, other, post);
          append(other.shared, view, post);
        }
      }
    });
    return views;
  }
}

function isLonger(one: View, other: View): boolean {
  return (one.postCount - other.postCount || other.index - one.index) > 0;
}

function sharedCount(one: View, other: View): number {
  return one.shared.get(other)?.length ?? 0;
}

function isMostlyIn(one: View, other: View): boolean {
  return 2 * sharedCount(one, other) > one.postCount;
}

/** One greeting that is pasted into many discussions counts once. */
function countOverlaps(view: View): number {
  const overlapping = [...view.shared].filter(([other]) => !isMostlyIn(view, other) && !isMostlyIn(other, view));
  return new Set(overlapping.map(([, [firstShared]]) => firstShared)).size;
}

/** A page may take a later post for the opening one. But two walls with the same greetings on them are still two. */
function mayBeginIn(view: View, other: View, copies: Copies, people: Groups): boolean {
  const [opening, theirs] = [view, other].map(({ parts }) => parts.find(({ opener }) => opener));
  if (!opening?.opener || !theirs?.opener || people.together(opening.opener, theirs.opener)) return true;
  const [first] = opening.copies;
  return first?.author === opening.opener && Boolean(view.shared.get(other)?.includes(copies.postOf(first)));
}
