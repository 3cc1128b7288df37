import { fold } from '../../core/greek/fold.ts';
import { marksOf, withFinalSigma, withMarks } from '../../core/greek/lexicon/accents.ts';
import { GREEK_LETTERS } from '../../core/greek/lexicon/alphabet.ts';
import { Trie } from '../../core/greek/lexicon/trie.ts';
import { Frequencies } from './counts.ts';
import { packTrie, type TrieEntry } from './pack-trie.ts';
import { greekDictionary, webText } from './sources.ts';
import { trainLetters } from './train-letters.ts';
import { packPairs, trainAgreement, type WordPair } from './train-neighbours.ts';
import { trainStress } from './train-stress.ts';

const GREEK_WORD = /^[α-ωάέήίόύώϊϋΐΰ]{1,40}$/;
/** Weights are on the scale of the number of web pairs that a word is in. */
const WEIGHTS = { listedOnWeb: 0.7, dictionaryForm: 0.01, dictionaryName: 0.04, stem: 0.03 };

/** A word in small letters, and how much of running text it is taken to be. */
interface WeightedForm {
  word: string;
  key: string;
  weight: number;
  /** Whether a word that no list has may be expected to look like it: true of names and web words. */
  isModel: boolean;
}

export function compileGreek() {
  const web = webText('ell');
  const seenPairs = web.pairs.map((pair) => pair.split(' ').map(tidy));
  const seen = new Frequencies();
  for (const pair of seenPairs) for (const word of pair) seen.add(word);
  for (const word of web.words) seen.add(tidy(word), WEIGHTS.listedOnWeb);
  seen.delete('');

  const forms = dictionaryForms(seen);
  const formOf = addSeenWords(forms, seen);
  const allForms = [...forms.values()].flat();
  const total = allForms.reduce((sum, { weight }) => sum + weight, 0);
  const entryOf = ({ word, key, weight }: WeightedForm): TrieEntry => ({
    key,
    cost: Math.log(total / weight),
    value: marksOf(word),
  });

  const words = packTrie(allForms.map(entryOf), GREEK_LETTERS);
  const models = allForms.filter(({ isModel }) => isModel).map(entryOf);
  const pairs = seenPairs.flatMap((pair): WordPair[] => {
    const [first, second] = pair.map((word) => formOf.get(word)?.word);
    return first && second ? [[first, second]] : [];
  });
  const { classes, agreement } = trainAgreement(pairs);
  return {
    'greek-words.bin': words,
    'greek-letters.bin': trainLetters(
      models.map(({ key }) => key),
      GREEK_LETTERS,
    ),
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

/** The forms of each folded key. The dictionary has no counts, but a form is likelier when its stem was seen. */
function dictionaryForms(seen: Frequencies): Map<string, WeightedForm[]> {
  const stemOf = (key: string) => key.replace(/(?<=...)[αεηιουω]+[νσ]?$/, '');
  const stems = new Frequencies();
  for (const [word, count] of seen) stems.add(stemOf(fold(word)), count);
  const forms = new Map<string, WeightedForm[]>();
  for (const line of greekDictionary()) {
    const word = line.toLowerCase();
    if (!GREEK_WORD.test(word)) continue;
    const [key, isName] = [fold(word), word !== line];
    const own = isName ? WEIGHTS.dictionaryName : WEIGHTS.dictionaryForm;
    const weight = own + WEIGHTS.stem * Math.sqrt(stems.of(stemOf(key)));
    const homographs = forms.get(key) ?? [];
    const twin = homographs.find((form) => form.word === word);
    if (twin) twin.weight += own;
    else forms.set(key, [...homographs, { word, key, weight, isModel: isName }]);
  }
  return forms;
}

/**
 * Adds the seen words' counts, and says which form each went to. The web writes capitals and haste without accents,
 * so a spelling that the dictionary lacks counts for the commonest one that it has.
 */
function addSeenWords(forms: Map<string, WeightedForm[]>, seen: Frequencies): Map<string, WeightedForm> {
  const formOf = new Map<string, WeightedForm>();
  const merit = ({ word, weight }: WeightedForm) => weight + seen.of(word);
  const ranked = seen.commonest(seen.size);
  const [marked, unmarked] = [ranked.filter(marksOf), ranked.filter((word) => !marksOf(word))];
  for (const word of [...marked, ...unmarked]) {
    const key = fold(word);
    const homographs = forms.get(key) ?? [];
    let form = homographs.find((other) => other.word === word) ?? homographs.toSorted((a, b) => merit(b) - merit(a))[0];
    if (!form) {
      form = { word: withMarks(key, marksOf(word)), key, weight: 0, isModel: true };
      forms.set(key, [form]);
    }
    form.weight += seen.of(word);
    form.isModel = true;
    formOf.set(word, form);
  }
  return formOf;
}
