import { indexesOf } from '../../core/greek/lexicon/alphabet.ts';
import { CONTEXTS, contextAfter, START_CONTEXT, SYMBOLS, WORD_EDGE } from '../../core/greek/lexicon/letter-model.ts';
import { toSteps } from './pack-trie.ts';

/** How many sightings each kind of follower lends to the shorter context. Names are odd, so this is above 1. */
const SMOOTHING = 3;

/** Letter 4-gram costs with Witten-Bell smoothing, as `LetterModel` reads them. */
export function trainLetters(foldedWords: Iterable<string>, alphabet: string): Uint8Array {
  const counts = new Float64Array(CONTEXTS * SYMBOLS);
  for (const word of foldedWords) {
    let context = START_CONTEXT;
    for (const symbol of [...indexesOf(word, alphabet), WORD_EDGE]) {
      const gram = context * SYMBOLS + symbol;
      counts[gram] = (counts[gram] ?? 0) + 1;
      context = contextAfter(context, symbol);
    }
  }
  return Uint8Array.from(smooth(counts), (probability) => toSteps(-Math.log(probability)));
}

function smooth(counts: Float64Array): Float64Array {
  if (counts.length === 1) return Float64Array.of(1 / SYMBOLS);
  const shorterCounts = new Float64Array(counts.length / SYMBOLS);
  counts.forEach((count, gram) => {
    const shorterGram = gram % shorterCounts.length;
    shorterCounts[shorterGram] = (shorterCounts[shorterGram] ?? 0) + count;
  });
  const shorter = smooth(shorterCounts);
  const probabilities = new Float64Array(counts.length);
  for (let first = 0; first < counts.length; first += SYMBOLS) {
    const followers = counts.subarray(first, first + SYMBOLS);
    const lent = SMOOTHING * (followers.filter(Boolean).length || 1);
    const total = followers.reduce((sum, count) => sum + count, lent);
    followers.forEach((count, symbol) => {
      probabilities[first + symbol] = (count + lent * (shorter[(first + symbol) % shorter.length] ?? 0)) / total;
    });
  }
  return probabilities;
}
