// The words that set some posts apart from others, by the log-likelihood ratio (Dunning, 1993). A word counts once in a
// post, so that one long post decides nothing.

import { isTopical } from '../../greek/chat-words.ts';
import type { Inflection } from '../../greek/inflection.ts';
import { withMarks } from '../../greek/lexicon/accents.ts';
import { wordsOfName } from '../../greek/name-spotter.ts';
import type { KeyWord } from '../../model/graph/posts.ts';
import { compareText } from '../../network/collections.ts';
import { inSlices } from '../../network/slices.ts';
import { formOf, isGreek, startOf, tokenOf } from '../index/tokens.ts';

/** Chance gives this much one time in twenty. */
const MIN_KEYNESS = 3.84;
const MIN_USES = 2;
const MAX_KEY_WORDS = 40;
const ADDRESS = /(?:https?:\/\/|www\.|@)\S*/g;

export interface Texts {
  posts: Iterable<string>;
  /** The terms of each discussion's address. Each counts as one more post. */
  addresses: Iterable<string>;
}

interface WordCounts {
  posts: number;
  addresses: number;
  spellings: Map<string, number>;
}

/** G² of a table of two by two: how many have the word, of how many, on each side. */
export function keyness(has: number, of: number, otherHas: number, otherOf: number): number {
  const share = (has + otherHas) / (of + otherOf);
  const term = (seen: number, expected: number) => (seen > 0 ? seen * Math.log(seen / expected) : 0);
  const side = (count: number, total: number) => term(count, total * share) + term(total - count, total * (1 - share));
  return 2 * (side(has, of) + side(otherHas, otherOf));
}

/** What all the forms of a word share, and how this one is rightly spelt. */
function identify(inflection: Inflection, word: string): { id: string; spelling: string } {
  const token = tokenOf(word);
  const spelling = word === word.toUpperCase() && isGreek(token) ? word.toLowerCase() : word;
  if (!isGreek(token)) return { id: startOf(token), spelling };
  const form = formOf(token);
  const [reading] = inflection.readingsOf(form);
  const head = reading && inflection.lexemesOf(reading)[0]?.[0];
  if (!head) return { id: form.folded, spelling };
  return {
    id: head.folded + head.stress,
    spelling: form.stress === reading.stress ? spelling : withMarks(form.folded, reading.stress),
  };
}

/** A capital is kept only if the word always has it, as a name does. */
function commonest(spellings: Map<string, number>): string {
  const all = [...spellings].sort(([one, uses], [other, otherUses]) => otherUses - uses || compareText(one, other));
  const word = all[0]?.[0] ?? '';
  return all.some(([one]) => one === one.toLowerCase()) ? word.toLowerCase() : word;
}

export async function keyWords(inflection: Inflection, chosen: Texts, others: Texts): Promise<KeyWord[]> {
  const known = new Map<string, ReturnType<typeof identify> | null>();
  async function count(texts: Texts) {
    const tallies = new Map<string, WordCounts>();
    let total = 0;
    for (const kind of ['posts', 'addresses'] as const) {
      await inSlices(texts[kind], (text) => {
        total++;
        const counted = new Set<WordCounts>();
        for (const word of wordsOfName(text.replace(ADDRESS, ' '))) {
          if (!known.has(word)) known.set(word, isTopical(word) ? identify(inflection, word) : null);
          const found = known.get(word);
          if (!found) continue;
          const tally = tallies.get(found.id) ?? { posts: 0, addresses: 0, spellings: new Map() };
          tallies.set(found.id, tally);
          tally.spellings.set(found.spelling, (tally.spellings.get(found.spelling) ?? 0) + 1);
          counted.add(tally);
        }
        for (const tally of counted) tally[kind]++;
      });
    }
    return { tallies, total };
  }

  const [own, rest] = [await count(chosen), await count(others)];
  const words = [...own.tallies].flatMap(([id, { posts, addresses, spellings }]) => {
    const other = rest.tallies.get(id) ?? { posts: 0, addresses: 0 };
    const [uses, otherUses] = [posts + addresses, other.posts + other.addresses];
    if (uses < MIN_USES || !(uses / own.total > otherUses / rest.total)) return [];
    const score = keyness(uses, own.total, otherUses, rest.total);
    if (score < MIN_KEYNESS) return [];
    return { word: commonest(spellings), posts, otherPosts: other.posts, addresses, keyness: score };
  });
  return words
    .sort((one, other) => other.keyness - one.keyness || compareText(one.word, other.word))
    .slice(0, MAX_KEY_WORDS);
}
