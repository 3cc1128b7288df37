// Which copies are one post. The rules are in docs/methods/network.md.

import type { DiscussionPart, PostCopy } from '../claims/accounts.ts';
import { append, groupBy, NONE } from '../collections.ts';
import { DisjointSets } from '../disjoint-sets.ts';
import { inSlices } from '../slices.ts';
import { compareDates } from './dates.ts';

/** Of an author's many equal posts, only the nearest in time can be a copy's own. */
const POSTS_COMPARED = 8;

/** Equal for the copies of one author, even where only some of them link to the account. */
export type AuthorOf = (copy: PostCopy) => string;

type NumberOf = (copy: PostCopy) => number | null;

/** Sorting a million numbers is several times as fast as putting them in a map. */
async function repeatedNumbers(parts: readonly DiscussionPart[], numberOf: NumberOf): Promise<Set<number>> {
  const numbers = new Float64Array(parts.reduce((sum, { copies }) => sum + copies.length, 0));
  let count = 0;
  await inSlices(parts, ({ copies }) => {
    for (const copy of copies) {
      const number = numberOf(copy);
      if (number !== null) numbers[count++] = number;
    }
  });
  const sorted = numbers.subarray(0, count).sort();
  const repeated = new Set<number>();
  for (let at = 1; at < count; at++) if (sorted[at] === sorted[at - 1]) repeated.add(sorted[at] as number);
  return repeated;
}

/** The copies that have the same number, where there are several. Most have none in common, and cost no list. */
export async function sharing(parts: readonly DiscussionPart[], numberOf: NumberOf): Promise<Iterable<PostCopy[]>> {
  const repeated = await repeatedNumbers(parts, numberOf);
  const firsts = new Map<number, PostCopy>();
  const shared = new Map<number, PostCopy[]>();
  await inSlices(repeated.size > 0 ? parts : NONE, ({ copies }) => {
    for (const copy of copies) {
      const number = numberOf(copy);
      if (number === null || !repeated.has(number)) continue;
      const first = firsts.get(number);
      if (!first) firsts.set(number, copy);
      else if (shared.has(number)) append(shared, number, copy);
      else shared.set(number, [first, copy]);
    }
  });
  return shared.values();
}

export class Copies {
  readonly #sets: DisjointSets;
  readonly #authorOf: AuthorOf;

  constructor(count: number, authorOf: AuthorOf) {
    this.#sets = new DisjointSets(count);
    this.#authorOf = authorOf;
  }

  /** The same number for the copies of one post. */
  postOf({ id }: PostCopy): number {
    return this.#sets.rootOf(id);
  }

  /** Takes copies with one address. An anchor that counts posts can come to stand at another, by somebody else. */
  joinByAddress(copies: readonly PostCopy[]): void {
    const mayBeOne = (one: PostCopy, other: PostCopy) =>
      one.fingerprint === null ||
      other.fingerprint === null ||
      one.fingerprint === other.fingerprint ||
      this.#authorOf(one) === this.#authorOf(other);
    this.#join(copies, mayBeOne);
  }

  /** Joins those of one author that `areOne`. */
  joinByAuthor(copies: readonly PostCopy[], areOne: (one: PostCopy, other: PostCopy) => boolean): void {
    for (const own of copies.length < 2 ? NONE : groupBy(copies, this.#authorOf).values()) {
      own.sort((one, other) => compareDates(one.date, other.date));
      this.#join(own, areOne);
    }
  }

  /** What one page shows as two posts stays two. */
  #join(copies: readonly PostCopy[], areOne: (one: PostCopy, other: PostCopy) => boolean): void {
    if (copies.length < 2) return;
    const posts: { first: PostCopy; parts: Set<DiscussionPart> }[] = [];
    for (const same of groupBy(copies, (copy) => this.postOf(copy)).values()) {
      const [copy] = same;
      const known = posts
        .slice(-POSTS_COMPARED)
        .find(({ first, parts }) => !same.some(({ part }) => parts.has(part)) && areOne(first, copy));
      if (known) this.#sets.unite(copy.id, known.first.id);
      else posts.push({ first: copy, parts: new Set() });
      for (const { part } of same) (known ?? posts.at(-1))?.parts.add(part);
    }
  }
}
