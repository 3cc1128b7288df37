/** Chooses one reading for each token of a URL, in the light of its neighbours (Viterbi's algorithm). */
import type { Lexicon } from '../lexicon/lexicon.ts';
import { NO_NODE } from '../lexicon/trie.ts';
import { FUNCTION_WORD_COST, IN_FOREIGN_URL, IN_GREEK_URL, linkCost, type Switches } from './links.ts';
import type { Token } from './tokens.ts';
import type { Segmentation, Word } from './word.ts';

export interface ReadToken {
  token: Token;
  /** Never empty. */
  readings: Segmentation[];
}

export interface Choice extends ReadToken {
  reading: Segmentation;
}

interface ChoicePath extends Choice {
  before: ChoicePath | undefined;
  cost: number;
}

/** A made-up host name, a guess and a word that English has too can all look Greek by chance. */
const WEAK_EVIDENCE_COST = 3;

/** The cost of a URL's being Greek at all, by its top-level domain. */
function doubtUnder(topDomain: string): number {
  if (/^(?:gr|cy|ελ|ευ)$/.test(topDomain)) return 0;
  const isAnotherCountry = /^[a-z]{2}$/.test(topDomain) && !/^(?:eu|tv|fm|io|me|co)$/.test(topDomain);
  return isAnotherCountry ? 6 : 2;
}

/** Unless its words outweigh the doubt that its domain casts, no word of a URL is read as Greek. */
export function choose(lexicon: Lexicon, tokens: ReadToken[], topDomain: string): Choice[] {
  const doubt = doubtUnder(topDomain);
  const greek = bestPath(lexicon, tokens, IN_GREEK_URL);
  const choices = phrasesOf(unwind(greek)).flatMap(keepEnglish);
  if (doubt === 0 || !greek) return choices;
  const foreign = bestPath(lexicon, tokens, IN_FOREIGN_URL);
  const greekCost = choices.reduce((cost, choice) => cost + evidenceAdjustment(choice), greek.cost + doubt);
  return foreign && foreign.cost < greekCost ? unwind(foreign) : choices;
}

function phrasesOf(choices: Choice[]): Choice[][] {
  const phrases: Choice[][] = [];
  for (const choice of choices) {
    if (choice.token.startsPhrase) phrases.push([]);
    phrases.at(-1)?.push(choice);
  }
  return phrases;
}

/** `me` and `to` are Greek only in a phrase with other Greek in it, so not in `contact-me`. */
function keepEnglish(phrase: Choice[]): Choice[] {
  const isCommonEnglish = ({ words, first }: Segmentation) =>
    words.length === 1 && first.origin === 'english' && first.cost < FUNCTION_WORD_COST;
  if (phrase.some(({ reading, readings }) => reading.hasGreek && !readings.some(isCommonEnglish))) return phrase;
  return phrase.map((choice) => ({ ...choice, reading: choice.readings.find(isCommonEnglish) ?? choice.reading }));
}

function evidenceAdjustment({ token, reading, readings }: Choice): number {
  // Greek sites name their hosts and sections in English so often that this says nothing against them.
  if (!reading.hasGreek) return token.startsPhrase && !token.inSlug ? -IN_GREEK_URL.start.english : 0;
  const isAlsoEnglish = readings.some(({ words, first }) => words.length === 1 && first.origin === 'english');
  const isWeak = ({ origin, node }: Word) =>
    origin === 'greek' && (token.part === 'host' || node === NO_NODE || isAlsoEnglish);
  return WEAK_EVIDENCE_COST * reading.words.filter(isWeak).length;
}

function bestPath(lexicon: Lexicon, tokens: ReadToken[], switches: Switches): ChoicePath | undefined {
  let paths: ChoicePath[] = [];
  for (const { token, readings } of tokens) {
    const befores = paths.length > 0 ? paths : [undefined];
    const afresh = token.startsPhrase && switches === IN_GREEK_URL;
    paths = readings.map((reading) => {
      const ownCost = reading.hasGreek && switches === IN_FOREIGN_URL ? Infinity : reading.cost;
      const path: ChoicePath = { token, readings, reading, before: befores[0], cost: Infinity };
      for (const before of befores) {
        const link = linkCost(lexicon, switches, afresh ? undefined : before?.reading.last, reading.first);
        const cost = (before?.cost ?? 0) + link + ownCost;
        if (cost >= path.cost) continue;
        path.before = before;
        path.cost = cost;
      }
      return path;
    });
  }
  return paths.sort((a, b) => a.cost - b.cost)[0];
}

function unwind(last: ChoicePath | undefined): Choice[] {
  const choices: Choice[] = [];
  for (let path = last; path; path = path.before) choices.push(path);
  return choices.reverse();
}
