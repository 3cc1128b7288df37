/** The cost of one word's following another. */
import type { Lexicon } from '../lexicon/lexicon.ts';
import { NO_NODE } from '../lexicon/trie.ts';
import type { Word, WordOrigin } from './word.ts';

/** The cost of each origin, at the start of a phrase and after each other origin. */
export type Switches = Record<WordOrigin | 'start', Record<WordOrigin, number>>;

export const IN_GREEK_URL: Switches = {
  start: { greek: 0.3, english: 2.5, other: 8, name: 2.5 },
  greek: { greek: 0, english: 3, other: 10, name: 3 },
  english: { greek: 0.7, english: 0.7, other: 8, name: 0.7 },
  other: { greek: 0.7, english: 3, other: 4, name: 2 },
  name: { greek: 0.7, english: 0.7, other: 8, name: 0.7 },
};

export const IN_FOREIGN_URL: Switches = {
  start: { greek: Infinity, english: 0, other: 5, name: 0 },
  greek: { greek: Infinity, english: 0, other: 5, name: 0 },
  english: { greek: Infinity, english: 0, other: 10, name: 0 },
  other: { greek: Infinity, english: 2, other: 1.5, name: 0 },
  name: { greek: Infinity, english: 0, other: 4, name: 0 },
};

/** Below this cost an English word is a function word. Greek borrows nouns, so `to` is no likelier than they are. */
export const FUNCTION_WORD_COST = 7;
/** Two words whose costs add up to this would be among the seen pairs by chance alone. */
const CHANCE_PAIR_COST = 12;
const MOST_PAIR_GAIN = 5;
/** The pairs are counted once each however common, which understates how strictly Greek words agree. */
const AGREEMENT_WEIGHT = 1.4;

export function linkCost(
  { greekWords, neighbours }: Lexicon,
  switches: Switches,
  before: Word | undefined,
  word: Word,
): number {
  const cost = switches[before?.origin ?? 'start'][word.origin];
  const entersEnglish = switches === IN_GREEK_URL && word.origin === 'english' && before?.origin !== 'english';
  if (entersEnglish) return cost + Math.max(0, FUNCTION_WORD_COST - word.cost);
  if (before?.origin !== 'greek' || word.origin !== 'greek') return cost;
  const agreement = AGREEMENT_WEIGHT * neighbours.agreement(before.wordClass, word.wordClass);
  const listed = before.node !== NO_NODE && word.node !== NO_NODE;
  if (!listed || !neighbours.wereSeenTogether(before.node, word.node)) return cost - agreement;
  const surprise = greekWords.cost(before.node) + greekWords.cost(word.node) - CHANCE_PAIR_COST;
  // A pair is listed once however common, so two very common words seem to disagree when they do not.
  return cost - Math.max(0, agreement, Math.min(surprise, MOST_PAIR_GAIN));
}
