// Which pages show one discussion. The rules are in docs/methods/network.md.

import type { DiscussionPart } from '../claims/accounts.ts';
import { groupBy } from '../collections.ts';
import { DisjointSets } from '../disjoint-sets.ts';
import type { Groups } from '../identity/groups.ts';
import { inSlices } from '../slices.ts';
import type { Copies } from './copies.ts';
import {
  type DiscussionView,
  isDigest,
  isLonger,
  isMostlyIn,
  looksLikeList,
  sharedCount,
  viewsOf,
} from './discussion-views.ts';

/** A page may take a later post for the opening one. But two walls with the same greetings on them are still two. */
function mayBeginIn(view: DiscussionView, other: DiscussionView, copies: Copies, people: Groups): boolean {
  const [opener, theirs] = [view.opening?.opener, other.opening?.opener];
  if (!opener || !theirs || people.together(opener, theirs)) return true;
  const first = view.opening?.copies[0];
  return first?.author === opener && Boolean(view.shared.get(other)?.includes(copies.postOf(first)));
}

/** Disjoint sets of the parts of discussions. */
export class Discussions {
  readonly #parts: readonly DiscussionPart[];
  readonly #indexes: Map<DiscussionPart, number>;
  readonly #sets: DisjointSets;
  readonly #inDigests = new Set<DiscussionPart>();
  readonly #inLists = new Set<DiscussionPart>();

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

  /** A thread that several digests draw on seems one itself, but does not look like a list. */
  isDigest(part: DiscussionPart): boolean {
    return this.#inDigests.has(part);
  }

  looksLikeList(part: DiscussionPart): boolean {
    return this.#inLists.has(part);
  }

  /** A view joins the one other that holds most of its posts. A digest joins none. */
  async joinBySharedPosts(copies: Copies, people: Groups): Promise<void> {
    const views = (await viewsOf(this.all(), copies)).filter(({ shared }) => shared.size > 0);
    await inSlices(views, (view) => {
      if (isDigest(view)) for (const part of view.parts) this.#inDigests.add(part);
      if (looksLikeList(view)) for (const part of view.parts) this.#inLists.add(part);
    });
    const isSurelyDigest = ({ parts: [part] }: DiscussionView) => this.isDigest(part) && this.looksLikeList(part);
    const mayHold = (view: DiscussionView, other: DiscussionView) =>
      !isSurelyDigest(view) && !isSurelyDigest(other) && (!this.isDigest(other.parts[0]) || isMostlyIn(other, view));
    await inSlices(views, (view) => {
      const [holder] = [...view.shared.keys()]
        .filter((other) => isMostlyIn(view, other) && isLonger(other, view))
        .filter((other) => mayHold(view, other) && mayBeginIn(view, other, copies, people))
        .sort((one, other) => sharedCount(view, other) - sharedCount(view, one));
      if (holder) this.join(view.parts[0], holder.parts[0]);
    });
  }
}
