import { stressablePlaces, stressPlace } from '../../core/greek/lexicon/accents.ts';
import { GREEK_LETTERS } from '../../core/greek/lexicon/alphabet.ts';
import { packTrie, type TrieEntry } from './pack-trie.ts';

const LONGEST_ENDING = 6;
/** Greek stresses one of a word's last three syllables. */
const STRESSABLE_SYLLABLES = 3;

/** For each ending, the syllable that most words with that ending stress. */
export function trainStress(words: TrieEntry[]): Uint32Array {
  const votes = new Map<string, number[]>();
  for (const { key, value } of words) {
    const syllable = stressablePlaces(key).indexOf(stressPlace(value));
    if (syllable < 0 || syllable >= STRESSABLE_SYLLABLES) continue;
    let backwards = '';
    for (const letter of [...key.slice(-LONGEST_ENDING)].reverse()) {
      backwards += letter;
      const tally = votes.get(backwards) ?? [0, 0, 0];
      tally[syllable] = (tally[syllable] ?? 0) + 1;
      votes.set(backwards, tally);
    }
  }
  const endings = [...votes].map(([key, tally]) => ({ key, cost: 0, value: tally.indexOf(Math.max(...tally)) }));
  return packTrie(endings, GREEK_LETTERS);
}
