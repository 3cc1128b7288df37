// What the copies of a post, and the pages of a discussion, say between them.

import type { DiscussionPart, PostCopy } from '../claims/accounts.ts';
import { added, NONE } from '../collections.ts';
import { inSlices } from '../slices.ts';
import type { Copies } from './copies.ts';
import { compareDates, finestDate } from './dates.ts';
import type { Discussions } from './discussions.ts';
import type { KnownDiscussion, KnownPost } from './posts.ts';

const FEW_COPIES = 4;

interface Joined {
  parts: readonly DiscussionPart[];
  discussions: Discussions;
  copies: Copies;
  /** By their address. */
  parents: ReadonlyMap<number | null, PostCopy>;
}

type CopiesOf = (copy: PostCopy) => readonly PostCopy[];

/** A copy with a link to the account tells namesakes apart. */
function authorAmong(copies: readonly PostCopy[]) {
  if (copies.length === 1) return copies[0]?.author ?? null;
  const present = copies[0]?.part.version.present;
  const named = copies.filter(({ author, part }) => author && part.version.present === present);
  return (named.find(({ author }) => author?.loose) ?? named[0])?.author ?? null;
}

/** A post may be on every page of a site, and its copies are then gone through once, not for each page or reply. */
function oncePerPost<Value>(copiesOf: CopiesOf, read: (same: readonly PostCopy[]) => Value): (copy: PostCopy) => Value {
  const known = new Map<readonly PostCopy[], Value>();
  return (copy) => {
    const same = copiesOf(copy);
    if (same.length <= FEW_COPIES) return read(same);
    if (!known.has(same)) known.set(same, read(same));
    return known.get(same) as Value;
  };
}

function beginningOf(same: readonly PostCopy[]) {
  return {
    date: finestDate(same.map(({ date }) => date)),
    // Without dates, a page whose first post follows another somewhere is not the beginning.
    follows: same.some((copy) => copy !== copy.part.copies[0]),
  };
}

/** The one post from which all the others descend, across pages. On one page, its reader would have said so. */
function rootOf(parts: readonly DiscussionPart[], copiesOf: CopiesOf, { parents }: Joined): PostCopy | undefined {
  const all = parts.flatMap((part) => part.copies);
  const replies = all.filter(({ parentAddress }) => parentAddress !== null);
  if (replies.length === 0 || replies.some(({ parentAddress }) => !parents.has(parentAddress))) return undefined;
  const [root, ...others] = [...new Set(all.map(copiesOf))].filter((same) =>
    same.every(({ parent, parentAddress }) => !parent && parentAddress === null),
  );
  return others.length === 0 ? root?.[0] : undefined;
}

/** An index of mails lists many discussions without their words, so it stands for one only if no other page can. */
function pageOf(part: DiscussionPart, opening: readonly PostCopy[], parts: readonly DiscussionPart[]) {
  const hasWords = ({ fingerprint }: PostCopy) => fingerprint !== null;
  if (part.copies.some(hasWords)) return part.version;
  return (opening.find(hasWords)?.part ?? parts.find(({ copies }) => copies.some(hasWords)) ?? part).version;
}

function discussionOf(
  parts: [DiscussionPart, ...DiscussionPart[]],
  copiesOf: CopiesOf,
  beginningAt: (copy: PostCopy) => ReturnType<typeof beginningOf>,
  joined: Joined,
): KnownDiscussion {
  const begins = ({ copies: [first] }: DiscussionPart) => (first ? beginningAt(first).date : null);
  const follows = ({ copies: [first] }: DiscussionPart) => Number(first !== undefined && beginningAt(first).follows);
  const [first] = parts.sort(
    (one, other) =>
      Number(!one.opener) - Number(!other.opener) ||
      compareDates(begins(one), begins(other)) ||
      follows(one) - follows(other) ||
      Number(!one.opener?.loose) - Number(!other.opener?.loose),
  );
  if (joined.discussions.isDigest(first) && joined.discussions.looksLikeList(first))
    return { version: first.version, opener: null };
  const root = first.opener ? undefined : rootOf(parts, copiesOf, joined);
  if (root) return { version: pageOf(root.part, copiesOf(root), parts), opener: authorAmong(copiesOf(root)) };
  const [opening] = first.copies;
  return { version: pageOf(first, opening ? copiesOf(opening) : NONE, parts), opener: first.opener };
}

export async function knownPosts(joined: Joined): Promise<KnownPost[]> {
  const { parts, discussions, copies, parents } = joined;
  const byPost = new Array<readonly PostCopy[]>(parts.reduce((sum, part) => sum + part.copies.length, 0)).fill(NONE);
  const copiesOf: CopiesOf = (copy) => byPost[copies.postOf(copy)] ?? NONE;
  await inSlices(parts, (part) => {
    for (const copy of part.copies) byPost[copies.postOf(copy)] = added(copiesOf(copy), copy);
  });
  const [beginningAt, authorOf] = [oncePerPost(copiesOf, beginningOf), oncePerPost(copiesOf, authorAmong)];
  const known = new Map<number, KnownDiscussion>();
  await inSlices(discussions.all(), (own) =>
    known.set(discussions.rootOf(own[0]), discussionOf(own, copiesOf, beginningAt, joined)),
  );

  // A reply's own page tells less than its thread, even one that members' timelines make seem a digest.
  const isAdrift = (part: DiscussionPart) => part.copies.length === 1 && !known.get(discussions.rootOf(part))?.opener;
  const doubtOf = ({ part }: PostCopy) =>
    4 * Number(discussions.looksLikeList(part)) + 2 * Number(isAdrift(part)) + Number(discussions.isDigest(part));
  const byFitness = (one: PostCopy, other: PostCopy) =>
    Number(other.part.version.present) - Number(one.part.version.present) ||
    doubtOf(one) - doubtOf(other) ||
    Number(one.fingerprint === null) - Number(other.fingerprint === null) ||
    Number(!one.author?.loose) - Number(!other.author?.loose) ||
    Number(!one.part.opener) - Number(!other.part.opener);
  const parentOf = ({ parent, parentAddress }: PostCopy) => parent ?? parents.get(parentAddress);
  const postOf = (same: KnownPost['copies']): KnownPost => {
    const reply = same.find(parentOf);
    const parent = reply && parentOf(reply);
    return {
      copies: same,
      author: authorAmong(same),
      date: finestDate(same.map(({ date }) => date)),
      discussion: known.get(discussions.rootOf(same[0].part)) as KnownDiscussion,
      repliesTo: parent ? authorOf(parent) : null,
    };
  };
  const posts: KnownPost[] = [];
  await inSlices(parts, (part) => {
    for (const copy of part.copies) {
      const same = copiesOf(copy);
      if (same[0] !== copy) continue;
      posts.push(postOf((same.length > 1 ? same.toSorted(byFitness) : same) as KnownPost['copies']));
    }
  });
  return posts;
}
