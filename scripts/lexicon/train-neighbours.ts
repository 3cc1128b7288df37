import { fold } from '../../core/greek/fold.ts';
import { marksOf } from '../../core/greek/lexicon/accents.ts';
import { GREEK_LETTERS, indexesOf } from '../../core/greek/lexicon/alphabet.ts';
import { endingOf, findPair, PAIR_SLOTS } from '../../core/greek/lexicon/neighbours.ts';
import { HOMOGRAPH, NO_NODE, ROOT, STEPS_PER_NAT, type Trie } from '../../core/greek/lexicon/trie.ts';
import { Frequencies } from './counts.ts';

export type WordPair = [string, string];

const WORD_CLASSES = 60;
const ENDING_CLASSES = 120;
/** Added to both the seen and the expected count, so that two rare classes say nothing about each other. */
const PRIOR_COUNT = 0.5;

export function packPairs(pairs: WordPair[], words: Trie): Uint32Array {
  const nodeOf = (word: string) => {
    let node = words.follow(ROOT, indexesOf(fold(word), GREEK_LETTERS));
    while (node !== NO_NODE && words.value(node) !== marksOf(word)) node = words.child(node, HOMOGRAPH);
    return node;
  };
  const table = new Uint32Array(PAIR_SLOTS);
  for (const [first, second] of pairs) {
    const { slot, fingerprint } = findPair(table, nodeOf(first), nodeOf(second));
    table[slot] = fingerprint;
  }
  return table;
}

/** The classes of `Neighbours`, and the mutual information of each two. */
export function trainAgreement(pairs: WordPair[]): { classes: string[]; agreement: Int8Array } {
  const [words, endings] = [new Frequencies(), new Frequencies()];
  for (const word of pairs.flat()) {
    words.add(word);
    endings.add(endingOf(word));
  }
  const classes = ['', ...words.commonest(WORD_CLASSES), ...endings.commonest(ENDING_CLASSES)];
  const known = new Set(classes);
  const classOf = (word: string) => [word, endingOf(word)].find((name) => known.has(name)) ?? '';

  const [firsts, seconds, together] = [new Frequencies(), new Frequencies(), new Frequencies()];
  for (const [first, second] of pairs) {
    firsts.add(classOf(first));
    seconds.add(classOf(second));
    together.add(`${classOf(first)} ${classOf(second)}`);
  }
  const information = (first: string, second: string) => {
    const expected = (firsts.of(first) * seconds.of(second)) / pairs.length;
    return Math.log((together.of(`${first} ${second}`) + PRIOR_COUNT) / (expected + PRIOR_COUNT));
  };
  const steps = classes.flatMap((first) => classes.map((second) => STEPS_PER_NAT * information(first, second)));
  return { classes, agreement: Int8Array.from(steps, Math.round) };
}
