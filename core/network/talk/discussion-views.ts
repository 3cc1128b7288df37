// A view is the pages that their addresses put together: a discussion, one way of showing it, or a digest of many.

import type { DiscussionPart, PostCopy } from '../claims/accounts.ts';
import { append } from '../collections.ts';
import { flatMapInSlices, inSlices } from '../slices.ts';
import { type Copies, sharing } from './copies.ts';

/** A page that shares posts with this many other discussions is a digest. */
const MIN_DISCUSSIONS_IN_DIGEST = 2;
/** A post that many pages show is counted as shared with the longest of them only, which keeps the pairs few. */
const HOLDERS_COMPARED = 4;

export interface DiscussionView {
  index: number;
  parts: readonly [DiscussionPart, ...DiscussionPart[]];
  postCount: number;
  /** The first of its pages that names an opener. */
  opening: DiscussionPart | undefined;
  /** The post with which each of its pages begins. */
  beginnings: ReadonlySet<number>;
  /** The posts that it has in common with each of the others. */
  shared: Map<DiscussionView, number[]>;
}

export function isLonger(one: DiscussionView, other: DiscussionView): boolean {
  return (one.postCount - other.postCount || other.index - one.index) > 0;
}

export function sharedCount(one: DiscussionView, other: DiscussionView): number {
  return one.shared.get(other)?.length ?? 0;
}

export function isMostlyIn(one: DiscussionView, other: DiscussionView): boolean {
  return 2 * sharedCount(one, other) > one.postCount;
}

export async function viewsOf(groups: Iterable<DiscussionView['parts']>, copies: Copies): Promise<DiscussionView[]> {
  const viewOf = new Map<DiscussionPart, DiscussionView>();
  const postsIn = (some: readonly PostCopy[]) => new Set(some.map((copy) => copies.postOf(copy)));
  let count = 0;
  const views = await flatMapInSlices(groups, (parts) => {
    const view: DiscussionView = {
      index: count++,
      parts,
      postCount: postsIn(parts.flatMap((part) => part.copies)).size,
      opening: parts.find(({ opener }) => opener),
      beginnings: postsIn(parts.flatMap((part) => part.copies.slice(0, 1))),
      shared: new Map(),
    };
    for (const part of parts) viewOf.set(part, view);
    return [view];
  });
  await inSlices(await sharing([...viewOf.keys()], (copy) => copies.postOf(copy)), (same) => {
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

/** A wall or an article: its opener is known from more than the order of its posts. */
function isOwned({ opening }: DiscussionView): boolean {
  return Boolean(opening && ![opening.copies[0], opening.copies.at(-1)].some((one) => one?.author === opening.opener));
}

/** The two only overlap; or `other` is a discussion of its own that lies in the middle of the view's pages. */
function isForeign(view: DiscussionView, other: DiscussionView): boolean {
  if (isMostlyIn(view, other)) return false;
  if (!isMostlyIn(other, view)) return true;
  return (
    other.postCount > 1 && Boolean(other.opening) && ![...other.beginnings].some((one) => view.beginnings.has(one))
  );
}

/** One greeting that is pasted into many discussions counts once. */
export function isDigest(view: DiscussionView): boolean {
  const foreign = [...view.shared].filter(([other]) => isForeign(view, other));
  return new Set(foreign.map(([, [post]]) => post)).size >= MIN_DISCUSSIONS_IN_DIGEST && !isOwned(view);
}

/** Lists of recent posts run backwards, and lists of a member's have one author. */
export function looksLikeList({ parts, opening }: DiscussionView): boolean {
  const { copies } = opening ?? parts[0];
  const [first, last] = [copies[0], copies.at(-1)];
  const runsBackwards = Boolean(first?.date && last?.date && first.date > last.date);
  return runsBackwards || (copies.length > 1 && copies.every(({ author }) => author === first?.author));
}
