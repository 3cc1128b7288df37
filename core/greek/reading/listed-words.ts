/** Finds the words of the lexicon that start at some place in a token, and cost no more than a budget. */
import { withMarks } from '../lexicon/accents.ts';
import { ENGLISH, type Lexicon } from '../lexicon/lexicon.ts';
import { HOMOGRAPH, NO_NODE, ROOT } from '../lexicon/trie.ts';
import type { Rule } from './greeklish.ts';
import type { CostLimits, Word } from './word.ts';

/** Transliterates and looks up at once: a rule is tried only where some word goes on with its letters. */
export function greekWordsAt(
  { greekWords, neighbours }: Lexicon,
  rules: Rule[][],
  start: number,
  budget: CostLimits,
): Word[] {
  const words: Word[] = [];
  const ceiling = Math.max(budget.last, budget.inner);
  const walk = (node: number, end: number, letters: string, spellingCost: number) => {
    for (let word = node; word !== NO_NODE; word = greekWords.child(word, HOMOGRAPH)) {
      const cost = spellingCost + greekWords.cost(word);
      if (cost >= (end === rules.length ? budget.last : budget.inner)) break;
      const greek = withMarks(letters, greekWords.value(word));
      words.push({ start, end, origin: 'greek', greek, cost, node: word, wordClass: neighbours.classOf(greek) });
    }
    for (const rule of rules[end] ?? []) {
      const next = greekWords.follow(node, rule.letters);
      const cost = spellingCost + rule.cost;
      if (next !== NO_NODE && cost + greekWords.lowestCost(next) < ceiling) {
        walk(next, end + rule.written.length, letters + rule.greek, cost);
      }
    }
  };
  walk(ROOT, start, '', 0);
  return words;
}

export function foreignWordsAt({ foreignWords }: Lexicon, token: string, start: number, budget: CostLimits): Word[] {
  const words: Word[] = [];
  for (let end = start + 1, node = ROOT; end <= token.length; end++) {
    const letter = latinIndex(token, end - 1);
    node = letter < 0 ? NO_NODE : foreignWords.child(node, letter);
    if (node === NO_NODE) break;
    for (let word = node; word !== NO_NODE; word = foreignWords.child(word, HOMOGRAPH)) {
      const cost = foreignWords.cost(word);
      const origin = foreignWords.value(word) === ENGLISH ? 'english' : 'other';
      if (cost < (end === token.length ? budget.last : budget.inner))
        words.push({ start, end, origin, greek: '', cost, node: NO_NODE, wordClass: 0 });
    }
  }
  return words;
}

/** Negative for anything but a to z. */
export function latinIndex(token: string, place: number): number {
  const index = token.charCodeAt(place) - 0x61;
  return index < 26 ? index : -1;
}
