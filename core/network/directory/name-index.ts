// Finds people by the beginnings of their names' words, in any script, or by a part of their address.

import { fold, soundKey, toGreeklish } from '../../greek/fold.ts';
import type { Person } from '../../model/graph/graph.ts';
import { flatMapInSlices } from '../slices.ts';

const WORD = /[\p{L}\p{M}\p{N}]+/gu;
/** Each form of a word stands behind a mark, so that one `includes` finds its beginning. */
const [AS_WRITTEN, IN_LATIN, BY_SOUND] = [' ', '|', '~'];

const MATCH = { none: 0, bySound: 1, asWritten: 2 } as const;
type MatchRank = (typeof MATCH)[keyof typeof MATCH];

function wordsOf(text: string): string[] {
  return text.match(WORD) ?? [];
}

function formsOf(word: string): string {
  return AS_WRITTEN + fold(word) + IN_LATIN + toGreeklish(word) + BY_SOUND + soundKey(word);
}

function namesOf({ label, attributes }: Person): string {
  const others = attributes.filter(({ name, value }) => (name === 'name' || name === 'nickname') && value !== label);
  return [label, ...others.map(({ value }) => value)].join(' ');
}

function addressTest(text: string): ((person: Person) => boolean) | null {
  if (!/^\S*[^\s.][./@][^\s.]\S*$/.test(text)) return null;
  const [, user, host] = /^@?([^@/]+)@([^@/]+)$/.exec(text) ?? [];
  const typed = host ? `${host}/@${user}` : text.replace(/^(?:https?:\/\/)?(?:www\.)?/i, '').replace(/\/$/, '');
  const spellings = [typed, typed.replace(/\p{L}/gu, encodeURIComponent)].map((part) => part.toLowerCase());
  return ({ urls }) => urls.some((url) => spellings.some((part) => url.toLowerCase().includes(part)));
}

export class NameIndex {
  readonly #people: readonly Person[];
  readonly #forms: readonly string[];

  constructor(people: readonly Person[], forms: readonly string[]) {
    this.#people = people;
    this.#forms = forms;
  }

  /** Says how well the person at a node answers to the text. One whom the analyst renamed answers to both names. */
  matcher(text: string): (person: Person, node: number) => MatchRank {
    const words = wordsOf(text);
    const asWritten = words.map((word) => AS_WRITTEN + fold(word));
    // Half a word may sound unlike the whole: "Ko" begins "Koula".
    const bySound = words.map((word) => [IN_LATIN + toGreeklish(word), BY_SOUND + soundKey(word)]);
    const hasAddress = addressTest(text.trim());
    return (person, node) => {
      if (hasAddress?.(person)) return MATCH.asWritten;
      if (words.length === 0) return person.label.includes(text.trim()) ? MATCH.asWritten : MATCH.none;
      const isRenamed = person.label !== this.#people[node]?.label;
      const forms = this.#forms[node] + (isRenamed ? wordsOf(person.label).map(formsOf).join('') : '');
      if (asWritten.every((form) => forms.includes(form))) return MATCH.asWritten;
      return bySound.every((some) => some.some((form) => forms.includes(form))) ? MATCH.bySound : MATCH.none;
    };
  }
}

export async function indexNames(people: readonly Person[]): Promise<NameIndex> {
  const known = new Map<string, string>();
  const rememberedForms = (word: string) => {
    const forms = known.get(word) ?? formsOf(word);
    known.set(word, forms);
    return forms;
  };
  const forms = await flatMapInSlices(people, (person) => [wordsOf(namesOf(person)).map(rememberedForms).join('')]);
  return new NameIndex(people, forms);
}
