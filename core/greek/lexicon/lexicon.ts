import { fold } from '../fold.ts';
import { GREEK_LETTERS, indexesOf, LATIN_LETTERS } from './alphabet.ts';
import { type LexiconFile, type LexiconRoom, readLexiconFile } from './files.ts';
import { LetterModel } from './letter-model.ts';
import { Neighbours } from './neighbours.ts';
import { NO_NODE, ROOT, Trie } from './trie.ts';

/** The value of an English word among the foreign ones. */
export const ENGLISH = 1;

export interface Lexicon {
  /** Folded word forms; the value is the word's marks. */
  greekWords: Trie;
  greekLetters: LetterModel;
  /** Endings, spelt backwards; the value is the syllable that is usually stressed, counted from the last. */
  greekStress: Trie;
  neighbours: Neighbours;
  foreignWords: Trie;
  foreignLetters: LetterModel;
}

function numbersIn({ buffer, byteOffset, length }: Buffer): Uint32Array {
  return new Uint32Array(buffer, byteOffset, length / Uint32Array.BYTES_PER_ELEMENT);
}

export function loadWords(folder: string, file: 'greek-words.bin' | 'foreign-words.bin', room?: LexiconRoom): Trie {
  return new Trie(numbersIn(readLexiconFile(folder, file, room)));
}

export function loadLexicon(folder: string, room?: LexiconRoom): Lexicon {
  const bytes = (file: LexiconFile) => readLexiconFile(folder, file, room);
  const numbers = (file: LexiconFile) => numbersIn(bytes(file));
  return {
    greekWords: new Trie(numbers('greek-words.bin')),
    greekLetters: new LetterModel(bytes('greek-letters.bin')),
    greekStress: new Trie(numbers('greek-stress.bin')),
    neighbours: new Neighbours(
      numbers('greek-pairs.bin'),
      JSON.parse(bytes('greek-classes.json').toString()),
      new Int8Array(bytes('greek-agreement.bin')),
    ),
    foreignWords: new Trie(numbers('foreign-words.bin')),
    foreignLetters: new LetterModel(bytes('foreign-letters.bin')),
  };
}

export function isListed({ greekWords, foreignWords }: Lexicon, word: string): boolean {
  const isIn = (words: Trie, alphabet: string) => {
    const letters = indexesOf(fold(word), alphabet);
    const node = letters.includes(-1) ? NO_NODE : words.follow(ROOT, letters);
    return node !== NO_NODE && words.cost(node) < Infinity;
  };
  return isIn(greekWords, GREEK_LETTERS) || isIn(foreignWords, LATIN_LETTERS);
}

export function isEnglish(foreignWords: Trie, folded: string): boolean {
  const letters = indexesOf(folded, LATIN_LETTERS);
  const node = letters.includes(-1) ? NO_NODE : foreignWords.follow(ROOT, letters);
  return node !== NO_NODE && foreignWords.value(node) === ENGLISH;
}
