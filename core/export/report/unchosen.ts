import { soundKey } from '../../greek/fold.ts';
import { casesOf, NameSpotter, REDACTED, wordsOfName } from '../../greek/name-spotter.ts';
import { type Person, type PersonId, valuesOf } from '../../model/graph/graph.ts';
import type { Derivation } from '../../network/derivation.ts';
import type { Sighting } from '../../network/evidence/sightings.ts';
import { withLetters } from '../../words/address.ts';

/** Anything shorter is an initial, or a word of every sentence. */
const MIN_NAME_CHARS = 3;
const CAPITALISED = /(?<![\p{L}\p{M}\p{N}])\p{Lu}[\p{L}\p{M}]+/gu;
const ADDRESS = /(https?:\/\/[^\s<>"]*[^\s<>".,;:!?)])/;

function namesOf(person: Person): string[] {
  const names = [person.label, ...valuesOf(person, 'name'), ...valuesOf(person, 'nickname')];
  return names.filter((name) => name.length >= MIN_NAME_CHARS || /\p{Lo}{2}/u.test(name));
}

function keyOf(name: string): string {
  return wordsOfName(name).map(soundKey).join(' ');
}

/** An address, and then each one above it. */
function* withParents(url: string): Generator<string> {
  yield url;
  for (const { index } of [...url.matchAll(/(?<!:|:\/)[/?&#]/g)].reverse()) yield url.slice(0, index);
}

/** Everybody whom a report is not about, and the ways in which it could give them away. */
export class Unchosen {
  readonly #derivation: Derivation;
  readonly #chosen: ReadonlySet<PersonId>;
  readonly #spotter: NameSpotter;
  /** By sound. People call those whom they know by a first name or a surname alone. */
  readonly #contactWords: Set<string>;

  constructor(derivation: Derivation, chosen: readonly Person[]) {
    this.#derivation = derivation;
    this.#chosen = new Set(chosen.map(({ id }) => id));
    // Not all their names: the words of a link to them can hold anybody's.
    const ownNames = chosen.flatMap((one) => [one.label, ...valuesOf(one, 'nickname')]);
    const own = new Set(ownNames.flatMap((name) => [name, ...wordsOfName(name)].map(keyOf)));
    const others = derivation.everybody.filter(({ id }) => !this.#chosen.has(id));
    this.#spotter = new NameSpotter(new Set(others.flatMap(namesOf).filter((name) => !own.has(keyOf(name)))));
    const { ties, gone } = derivation.graph;
    const near = [...ties, ...gone.ties].filter(({ from, to }) => this.#chosen.has(from) || this.#chosen.has(to));
    const contacts = new Set(near.flatMap(({ from, to }) => [from, to]));
    const words = others.flatMap((one) => (contacts.has(one.id) ? valuesOf(one, 'name').flatMap(wordsOfName) : []));
    const cases = words.flatMap((word) => (word.length < MIN_NAME_CHARS ? [] : [...casesOf(word)]));
    this.#contactWords = new Set(cases.filter((sound) => !own.has(sound)));
  }

  /** Whether the address is one of theirs, lies beneath one, or spells a name of theirs. */
  areAt(url: string): boolean {
    const owners = Array.from(withParents(url), (address) => this.#derivation.personOf(address));
    const owner = owners.find(Boolean);
    if (owner) return !this.#chosen.has(owner.id);
    return this.#spotter.foundIn(withLetters(url).replace(/^\w+:\/\/[^/]*/, ''));
  }

  ownPage({ versionId, url }: Pick<Sighting, 'versionId' | 'url'>): boolean {
    const key = this.#derivation.structure.versions[versionId]?.owner?.key;
    const owner = key && this.#derivation.personOf(key);
    return owner ? !this.#chosen.has(owner.id) : this.areAt(url);
  }

  hiddenIn(text: string): string {
    const pieces = text.split(ADDRESS).map((piece, at) => {
      if (at % 2 === 1) return this.areAt(piece) ? REDACTED : piece;
      const left = this.#spotter.redact(piece);
      return left.replace(CAPITALISED, (word) => (this.#contactWords.has(soundKey(word)) ? REDACTED : word));
    });
    return pieces.join('');
  }
}
