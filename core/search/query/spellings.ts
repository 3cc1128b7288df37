// Which indexed words a typed word stands for.

import { soundKey } from '../../greek/fold.ts';
import { type Form, guessedForms, Inflection, isSameForm } from '../../greek/inflection.ts';
import type { LexiconRoom } from '../../greek/lexicon/files.ts';
import { isEnglish, loadWords } from '../../greek/lexicon/lexicon.ts';
import type { Trie } from '../../greek/lexicon/trie.ts';
import { casesOf } from '../../greek/name-spotter.ts';
import { foldWord, formOf, isGreek, startOf, tokenOf } from '../index/tokens.ts';
import type { Vocabulary } from '../index/vocabulary.ts';
import type { Phrase } from './parse.ts';

export interface Spellings {
  /** Patterns for every form of the word, in either script. */
  forms: string[];
  /** The tokens of the very form that was typed, which score higher. */
  exact: string[];
}

/** The endings of Greek nouns and adjectives, by sound. */
const ENDINGS = ['os', 'as', 'is', 'es', 'us', 'on', 'a', 'e', 'i', 'o', 'u'];
const MIN_ROOT_LETTERS = 3;
const MIN_COMPLETED_LETTERS = 2;
const MAX_COMPLETIONS = 12;
const MAX_ENDINGS = 100;

/** Greeklish has no stemmer, so a form that no page has is tried with the other endings. */
function otherCases(sound: string): string[] {
  const ending = ENDINGS.find((one) => sound.endsWith(one) && sound.length >= MIN_ROOT_LETTERS + one.length);
  return ending ? ENDINGS.map((other) => sound.slice(0, -ending.length) + other) : [];
}

const distinct = (tokens: string[]) => [...new Set(tokens)];

/** A word of a name in its cases and spellings, by sound. */
export function nameForms(vocabulary: Vocabulary, word: string): string[] {
  const folded = foldWord(word);
  return /[a-zα-ω]/.test(folded) ? vocabulary.tokensSounding(casesOf(folded)) : [tokenOf(word)];
}

export class Speller {
  readonly inflection: Inflection;
  readonly #foreignWords: Trie;

  constructor(lexiconFolder: string, room?: LexiconRoom) {
    this.inflection = new Inflection(loadWords(lexiconFolder, 'greek-words.bin', room));
    this.#foreignWords = loadWords(lexiconFolder, 'foreign-words.bin', room);
  }

  /** For each word of a phrase. An unfinished last word that no page has stands for the words that begin so. */
  spell(vocabulary: Vocabulary, { words, unfinished }: Phrase): Spellings[] {
    return words.map((word, at) => this.#spellingsOf(vocabulary, word, unfinished && at === words.length - 1));
  }

  #spellingsOf(vocabulary: Vocabulary, word: string, unfinished: boolean): Spellings {
    const token = tokenOf(word);
    const { folded } = formOf(token);
    const mayGrow = unfinished && folded.length >= MIN_COMPLETED_LETTERS;
    const found = isGreek(token) ? this.#greek(vocabulary, token, mayGrow) : this.#other(vocabulary, token);
    return mayGrow && found.forms.length === 0 ? { forms: this.#completions(vocabulary, folded), exact: [] } : found;
  }

  #greek(vocabulary: Vocabulary, token: string, mayGrow: boolean): Spellings {
    const typed = formOf(token);
    const alike = vocabulary.tokensSounding([soundKey(typed.folded)]);
    const exact = alike.filter((one) => formOf(one).folded === typed.folded);
    if (this.#isListed(typed)) return { forms: this.#formsOf(vocabulary, token), exact };
    if (mayGrow && exact.length === 0 && vocabulary.tokensBeginning(typed.folded, 1).length > 0) {
      return { forms: [], exact };
    }
    // A misspelling, or a word that the lexicon lacks: it may mean whatever sounds the same.
    const meant = [token, ...alike.filter(isGreek)];
    const listed = meant.flatMap((one) => this.inflection.readingsOf({ ...formOf(one), stress: 0 }));
    const forms = [...meant.map(formOf), ...listed].flatMap((form) => this.#tokensOfForms(vocabulary, form));
    return { forms: distinct(forms), exact };
  }

  #other(vocabulary: Vocabulary, token: string): Spellings {
    const { folded } = formOf(token);
    const sound = soundKey(folded);
    const own = vocabulary.tokensBeginning(startOf(token), MAX_ENDINGS);
    const greek = vocabulary.tokensSounding([sound]).filter(isGreek);
    const meant = greek.length + own.length > 0 ? greek : vocabulary.tokensSounding(otherCases(sound)).filter(isGreek);
    // Two Latin spellings are one word only if a Greek word sounds like both: `latter` is not `later`.
    const forms = [...own, ...meant.flatMap((one) => this.#formsOf(vocabulary, one))];
    return { forms: distinct(forms), exact: [token, ...greek] };
  }

  #completions(vocabulary: Vocabulary, folded: string): string[] {
    if (isGreek(folded)) return [`${folded}*`];
    const greekAfter = (sound: string) => vocabulary.tokensWhoseSoundBegins(sound, MAX_COMPLETIONS).filter(isGreek);
    const greek = greekAfter(soundKey(folded));
    // The last letter may be half of a pair, as the `o` of `ou`.
    const tokens = greek.length > 0 || !/[aeocptkmn]$/.test(folded) ? greek : greekAfter(soundKey(folded.slice(0, -1)));
    return [`${folded}*`, ...distinct(tokens.flatMap((one) => this.#formsOf(vocabulary, one)).filter(isGreek))];
  }

  #isListed(form: Form): boolean {
    return this.inflection.readingsOf(form).length > 0;
  }

  #formsOf(vocabulary: Vocabulary, token: string): string[] {
    return this.#tokensOfForms(vocabulary, formOf(token));
  }

  /** The indexed tokens that are forms of a Greek word: rightly accented or not, and in Greeklish. */
  #tokensOfForms(vocabulary: Vocabulary, word: Form): string[] {
    const { inflection } = this;
    const lexemes = inflection.readingsOf(word).flatMap((reading) => inflection.lexemesOf(reading));
    const forms = lexemes.flat();
    const guessed = lexemes.every((lexeme) => lexeme.length === 1) ? guessedForms(word.folded) : [];
    const spellings = new Set([word.folded, ...forms.map(({ folded }) => folded), ...guessed]);
    const ownSound = soundKey(word.folded);
    return vocabulary.tokensSounding([...spellings].map(soundKey)).filter((token) => {
      const form = formOf(token);
      // `melon` sounds like μελών, and is no form of μέλος.
      if (!isGreek(token)) return soundKey(form.folded) === ownSound || !isEnglish(this.#foreignWords, form.folded);
      const readings = inflection.readingsOf(form);
      // What is no word itself is a misspelling of this one.
      return readings.length === 0 || readings.some((reading) => forms.some((one) => isSameForm(one, reading)));
    });
  }
}
