import { fold } from '../../core/greek/fold.ts';
import { LATIN_LETTERS } from '../../core/greek/lexicon/alphabet.ts';
import { ENGLISH } from '../../core/greek/lexicon/lexicon.ts';
import { Frequencies, shareAtRank } from './counts.ts';
import { packTrie, type TrieEntry } from './pack-trie.ts';
import { rankedWords, webText } from './sources.ts';
import { trainLetters } from './train-letters.ts';

/** Known only so that their words are not taken for Greeklish. */
const OTHER_LANGUAGES =
  'albanian catalan czech danish dutch finnish french german hungarian indonesian italian polish portuguese romanian serbian spanish swedish turkish';
/** The web's pairs count a word's different neighbours, which understates those that are mostly said in set phrases. */
const PRONOUNS = { words: 'i me my you your we us he him she her', extraCount: 7_000 };

export function compileForeign() {
  const english = countEnglish();
  const total = english.total();
  const entries: TrieEntry[] = [
    ...[...english].map(([key, count]) => ({ key, cost: Math.log(total / count), value: ENGLISH })),
    ...[...otherLanguageShares()].map(([key, share]) => ({ key, cost: -Math.log(share), value: 0 })),
  ];
  return {
    'foreign-words.bin': packTrie(entries, LATIN_LETTERS),
    'foreign-letters.bin': trainLetters(new Set(entries.map(({ key }) => key)), LATIN_LETTERS),
  };
}

/** A word as a URL would have it; empty for what is no word in Latin letters. */
function tidy(text: string): string {
  const word = fold(text).replace("'", '');
  return /^[a-z]{1,40}$/.test(word) ? word : '';
}

function countEnglish(): Frequencies {
  const web = webText('eng');
  const asWritten = new Frequencies();
  for (const word of web.words) asWritten.add(word);
  for (const pair of web.pairs) for (const word of pair.split(' ')) asWritten.add(word);
  for (const word of PRONOUNS.words.split(' ')) asWritten.add(word, PRONOUNS.extraCount);
  const counts = new Frequencies();
  for (const [word, count] of asWritten) counts.add(tidy(word), count);
  counts.delete('');
  return counts;
}

/** Each word's share of the language in which it is commonest. */
function otherLanguageShares(): Frequencies {
  const shares = new Frequencies();
  for (const language of OTHER_LANGUAGES.split(' ')) {
    for (const [rank, word] of rankedWords(language).map(tidy).entries()) {
      if (word.length > 1) shares.set(word, Math.max(shares.of(word), shareAtRank(rank)));
    }
  }
  return shares;
}
