// A Metropolis-Hastings walk over people (Gjoka, Kurant, Butts and Markopoulou, "Walking in Facebook"). It moves to a
// contact with the chance own contacts / their contacts, so that it visits everybody equally often and not hubs most.

import { pageOfAddress } from '../../url/normalise.ts';
import { peopleFirst } from './people.ts';
import { type ReadPage, type Strategy, type StrategyParts, WANTED } from './strategy.ts';

/** Steps among people who are already known cost no request. A walk that takes this many in a row is shut in. */
const MAX_FREE_STEPS = 500;

interface WalkNode {
  contacts: Set<string>;
  /** The pages that the walk still needs, to know all their contacts. */
  unread: Set<number>;
}

class Walk implements Strategy {
  readonly #parts: StrategyParts;
  readonly #fallback = peopleFirst();
  readonly #people = new Map<string, WalkNode>();
  /** Whose page each one is. A page that redirects is theirs too. */
  readonly #personOfPage = new Map<number, WalkNode>();
  #here: WalkNode | null = null;
  #proposed: WalkNode | null = null;
  #steps = 0;
  #contactsSeen = 0;

  constructor(parts: StrategyParts) {
    this.#parts = parts;
  }

  priorityOf: Strategy['priorityOf'] = (candidate, roleOf) => {
    if (this.#proposed?.unread.has(candidate.id)) return 2 * WANTED;
    // Pages of other people go only as far ahead of the rest as is needed to find somebody to start from.
    return Math.min(WANTED - 1, this.#fallback.priorityOf(candidate, roleOf) - 1_000);
  };

  learn({ id, owner, contacts, targets }: ReadPage): number[] {
    const person = this.#personOfPage.get(id) ?? (owner ? this.#named(owner) : null);
    if (!person) return [];
    if (owner && !this.#people.has(owner)) this.#people.set(owner, person);
    const idOfUrl = new Map(targets.map((target) => [target.url, target.id]));
    for (const key of contacts) {
      person.contacts.add(key);
      const pageId = idOfUrl.get(pageOfAddress(key));
      if (pageId && !this.#people.has(key)) this.#expect(this.#named(key), pageId);
    }
    for (const target of targets) if (target.isOwners) this.#expect(person, target.id);
    if (!this.#here && !this.#proposed) this.#proposed = person;
    return this.miss(id);
  }

  miss(pageId: number, movedTo?: number): number[] {
    const person = this.#personOfPage.get(pageId);
    person?.unread.delete(pageId);
    if (person && movedTo) this.#expect(person, movedTo);
    for (let step = 0; step < MAX_FREE_STEPS && this.#proposed?.unread.size === 0; step++) this.#step(this.#proposed);
    if (this.#proposed?.unread.size === 0) this.#here = this.#proposed = null;
    return [...(this.#proposed?.unread ?? [])];
  }

  sample() {
    return this.#steps > 0 ? { steps: this.#steps, meanContacts: this.#contactsSeen / this.#steps } : null;
  }

  #step(proposed: WalkNode): void {
    const { random } = this.#parts;
    const theirs = proposed.contacts.size;
    if (theirs > 0 && random() * theirs < (this.#here?.contacts.size ?? theirs)) this.#here = proposed;
    const contacts = [...(this.#here?.contacts ?? [])];
    const next = contacts[Math.floor(random() * contacts.length)];
    this.#proposed = next ? this.#named(next) : null;
    // Staying put is a step too: that is what evens the visits out.
    this.#steps += Math.sign(contacts.length);
    this.#contactsSeen += contacts.length;
  }

  #named(key: string): WalkNode {
    const person = this.#people.get(key) ?? { contacts: new Set(), unread: new Set() };
    this.#people.set(key, person);
    return person;
  }

  #expect(person: WalkNode, pageId: number): void {
    if (this.#personOfPage.has(pageId) || !this.#parts.isQueued(pageId)) return;
    this.#personOfPage.set(pageId, person);
    person.unread.add(pageId);
  }
}

export function walk(parts: StrategyParts): Strategy {
  return new Walk(parts);
}
