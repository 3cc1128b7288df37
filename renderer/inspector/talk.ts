// The posts of a page, as the overlay and the panel show them.

import type { Examination } from '../../core/inspect/examine.ts';
import type { AddressingKind, Post } from '../../core/model/pages/discussion.ts';
import type { AccountKey, Place } from '../../core/model/pages/evidence.ts';
import type { Replica } from '../../core/model/pages/replica.ts';
import { nameOf } from './facts.ts';
import { lineageOf } from './tables.ts';

/** Stands among the tables' keys for the page's posts. */
export const TALK_KEY = 'talk';

export interface ShownPost extends Pick<Post, 'text' | 'date' | 'lastPlace'> {
  /** From 1, through all of the page's discussions. */
  number: number;
  place: Place | null;
  /** Null for a guest with no name. */
  author: string | null;
  parent: { number: number; author: string | null } | 'elsewhere' | null;
  addressees: { name: string; kind: AddressingKind; place: Place }[];
}

export class MappedTalk {
  readonly discussions: { key: string; opener: string | null; posts: ShownPost[] }[] = [];
  readonly posts: ShownPost[] = [];
  readonly #replica: Replica | null;
  readonly #postsByPlace = new Map<Place, ShownPost>();

  constructor({ discussions, accounts, handles }: Examination, replica: Replica | null) {
    this.#replica = replica;
    const names = new Map<AccountKey | null, string>(
      [...accounts, ...handles].map((account) => [account.key, nameOf(account)]),
    );
    const nameAt = (key: AccountKey | null = null) => names.get(key) ?? null;
    for (const { key, opener, posts } of discussions) {
      const first = this.posts.length + 1;
      const parentOf = ({ parent, parentUrl }: Post): ShownPost['parent'] => {
        if (parent !== null) return { number: first + parent, author: nameAt(posts[parent]?.author) };
        return parentUrl === null ? null : 'elsewhere';
      };
      const shown = posts.map((post, at) => ({
        number: first + at,
        place: post.evidence.place,
        lastPlace: post.lastPlace,
        author: nameAt(post.author),
        text: post.text,
        date: post.date,
        parent: parentOf(post),
        addressees: post.addressees.map(({ account, kind, place }) => ({ name: nameAt(account) ?? '?', kind, place })),
      }));
      this.discussions.push({ key, opener: nameAt(opener), posts: shown });
      for (const post of shown) this.#add(post);
    }
  }

  /** The innermost post around a place. */
  postAt(place: Place | null | undefined): ShownPost | undefined {
    if (place === null || place === undefined || !this.#replica) return undefined;
    return lineageOf(this.#replica, place)
      .map((around) => this.#postsByPlace.get(around))
      .find(Boolean);
  }

  /** Its outermost elements: several when it is spread over siblings. */
  placesOf({ place, lastPlace }: ShownPost): Place[] {
    if (place === null) return [];
    const between = Array.from({ length: Math.max(0, lastPlace - place) + 1 }, (_, at) => place + at);
    return between.filter((one) => (this.#replica?.elements[one]?.parent ?? -1) < place);
  }

  #add(post: ShownPost): void {
    this.posts.push(post);
    for (const place of this.placesOf(post)) this.#postsByPlace.set(place, post);
  }
}
