import { fold } from '../../core/greek/fold.ts';
import { marksOf, stressablePlaces, withFinalSigma, withMarks } from '../../core/greek/lexicon/accents.ts';
import { GREEK_LETTERS } from '../../core/greek/lexicon/alphabet.ts';
import { Trie } from '../../core/greek/lexicon/trie.ts';
import { Counts, shareAtRank } from './counts.ts';
import { type Entry, packTrie } from './pack-trie.ts';
import { greekDictionary, rankedWords, webText } from './sources.ts';
import { trainLetters } from './train-letters.ts';
import { type Pair, packPairs, trainAgreement } from './train-neighbours.ts';
import { trainStress } from './train-stress.ts';

const GREEK_WORD = /^[α-ωάέήίόύώϊϋΐΰ]{1,40}$/;
/** Weights are on the scale of the number of web pairs that a word is in. */
const WEIGHTS = { listedOnWeb: 0.7, spokenInAll: 40_000, dictionaryForm: 0.01, dictionaryName: 0.04, family: 0.03 };

export function compileGreek() {
  const web = webText('ell');
  const dictionary = greekDictionary();
  const seen = new Counts();
  const seenPairs = web.pairs.map((pair) => pair.split(' ').map(tidy));
  for (const word of seenPairs.flat()) seen.add(word);
  for (const word of web.words) seen.add(tidy(word), WEIGHTS.listedOnWeb);
  for (const [rank, word] of rankedWords('greek').entries())
    seen.add(tidy(word), WEIGHTS.spokenInAll * shareAtRank(rank));
  seen.delete('');

  const weights = weighDictionary(dictionary, seen);
  const respell = spellChecker(weights, seen);
  for (const [word, count] of seen) weights.add(respell(word), count);
  const total = weights.total();
  const entryOf = (word: string): Entry => ({
    key: fold(word),
    cost: Math.log(total / weights.of(word)),
    value: marksOf(word),
  });

  const words = packTrie([...weights.keys()].map(entryOf), GREEK_LETTERS);
  const pairs = seenPairs.flatMap(([first, second]): Pair[] =>
    first && second ? [[respell(first), respell(second)]] : [],
  );
  const { classes, agreement } = trainAgreement(pairs);
  // A word that no list has is more like a name or a web word than like the dictionary's many verb forms.
  const models = [...new Set([...[...seen.keys()].map(respell), ...dictionary.filter(isName).map(tidy)])]
    .filter(Boolean)
    .map(entryOf);
  return {
    'greek-words.bin': words,
    'greek-letters.bin': trainLetters(new Set(models.map(({ key }) => key)), GREEK_LETTERS),
    'greek-stress.bin': trainStress(models),
    'greek-pairs.bin': packPairs(pairs, new Trie(words)),
    'greek-classes.json': JSON.stringify(classes),
    'greek-agreement.bin': agreement,
  };
}

/** A word in small letters, without the punctuation round it; empty for what is no Greek word. */
function tidy(text: string): string {
  const word = text.toLowerCase().replace(/^[("«]+|[.,:;!)"»]+$/g, '');
  return GREEK_WORD.test(word) ? withFinalSigma(word) : '';
}

function isName(word: string): boolean {
  return word !== word.toLowerCase();
}

/** The dictionary has no counts, but a form is likelier when other forms of its stem were seen. */
function weighDictionary(dictionary: string[], seen: Counts): Counts {
  const familyOf = (word: string) => fold(word).replace(/(?<=...)[αεηιουω]+[νσ]?$/, '');
  const families = new Counts();
  for (const [word, count] of seen) families.add(familyOf(word), count);
  const weights = new Counts();
  for (const form of dictionary) {
    const word = tidy(form);
    if (!word) continue;
    const own = isName(form) ? WEIGHTS.dictionaryName : WEIGHTS.dictionaryForm;
    weights.add(word, own + WEIGHTS.family * Math.sqrt(families.of(familyOf(word))));
  }
  return weights;
}

/** The web writes capitals and haste without accents. Such a word counts for its commonest proper spelling. */
function spellChecker(dictionary: Counts, seen: Counts): (word: string) => string {
  const lacksStress = (word: string) => marksOf(word) === 0 && stressablePlaces(fold(word)).length > 1;
  const merit = (word: string) => seen.of(word) + dictionary.of(word);
  const proper = new Map<string, string>([...seen.keys()].map((word) => [fold(word), '']));
  for (const word of [...dictionary.keys(), ...seen.keys()]) {
    const rival = proper.get(fold(word));
    if (rival === undefined || (lacksStress(word) && !dictionary.has(word))) continue;
    if (merit(word) > merit(rival)) proper.set(fold(word), word);
  }
  const listed = new Set([...seen.keys()].filter((word) => dictionary.has(word)));
  return (word) => {
    if (listed.has(word)) return word;
    const best = proper.get(fold(word)) || word;
    return withMarks(fold(best), marksOf(best));
  };
}
