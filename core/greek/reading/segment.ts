/** Splits a token into words while transliterating it: a beam search from left to right. */
import type { Lexicon } from '../lexicon/lexicon.ts';
import { rulesAlong } from './greeklish.ts';
import { IN_GREEK_URL, linkCost } from './links.ts';
import { type Budget, foreignWordsAt, greekWordsAt } from './listed-words.ts';
import { foreignNameAt, guessGreekAt } from './unlisted-words.ts';
import type { Reading, Word } from './word.ts';

/** No neighbour can make up for more than this, so a reading that far behind the best is dropped. */
const MARGIN_NATS = 9;
/** The same for a reading in several words, which costs far more to look for. */
const SPLIT_MARGIN_NATS = 3;
/** About the cost of the commonest words. */
const CHEAPEST_WORD = 3;
/** A listed word up to this cost is not worth a guess at an unlisted one. */
const SURE_COST = 15;
/** Unlisted words are looked for only in a token's first letters, as each look costs as much as many look-ups. */
const GUESSED_LETTERS = 24;
const PATHS_KEPT = { greek: 4, foreign: 2 };

interface Path {
  word: Word;
  before: Path | undefined;
  cost: number;
  hasGreek: boolean;
}

/**
 * The best readings of a folded token, cheapest first. `splitCost` is the cost of a break between words that nothing
 * marks. Words are of bounded length and few paths are kept, so the time is linear in the token's length.
 */
export function segment(lexicon: Lexicon, token: string, splitCost: number): Reading[] {
  const rules = rulesAlong(token);
  const pathsTo = new Map<number, Path[]>();
  let best = Infinity;

  const extend = (befores: (Path | undefined)[], words: Word[]) => {
    for (const word of words) {
      for (const before of befores) {
        const link = before ? before.cost + splitCost + linkCost(lexicon, IN_GREEK_URL, before.word, word) : 0;
        const path = { word, before, cost: link + word.cost, hasGreek: word.origin === 'greek' || !!before?.hasGreek };
        if (path.cost < Infinity) pathsTo.set(word.end, withPath(pathsTo.get(word.end) ?? [], path));
        if (word.end === token.length)
          best = Math.min(best, path.cost + IN_GREEK_URL.greek[word.origin] * (before ? 0 : 1));
      }
    }
  };
  const budgetAfter =
    (spent: number, margin: number): Budget =>
    (end) =>
      best - spent + (end === token.length ? margin : SPLIT_MARGIN_NATS - splitCost - CHEAPEST_WORD);
  const onlyWhole: Budget = (end) => (end === token.length ? best + MARGIN_NATS : -Infinity);

  // The token as one word comes first: its cost bounds the search for the rest, and mostly ends it.
  extend([undefined], [foreignNameAt(lexicon, token, 0), ...foreignWordsAt(lexicon, token, 0, onlyWhole)]);
  extend([undefined], greekWordsAt(lexicon, rules, 0, onlyWhole));
  if (best > SURE_COST) extend([undefined], guessGreekAt(lexicon, rules, 0, onlyWhole));

  for (let start = 0; start < token.length; start++) {
    const befores = start === 0 ? [undefined] : (pathsTo.get(start) ?? []);
    if (befores.length === 0) continue;
    const spent = befores[0] ? befores[0].cost + splitCost : 0;
    const budget = budgetAfter(spent, SPLIT_MARGIN_NATS);
    if (budget(start) <= 0 && (start === 0 || budget(token.length) <= CHEAPEST_WORD)) continue;
    const fresh = (words: Word[]) => (start === 0 ? words.filter(({ end }) => end < token.length) : words);
    extend(befores, fresh(foreignWordsAt(lexicon, token, start, budget)));
    extend(befores, fresh(greekWordsAt(lexicon, rules, start, budget)));
    if (token.length <= GUESSED_LETTERS && best > SURE_COST) {
      extend(befores, fresh(guessGreekAt(lexicon, rules, start, budget)));
      if (start > 0) extend(befores, [foreignNameAt(lexicon, token, start)]);
    }
  }
  return (pathsTo.get(token.length) ?? []).map(toReading);
}

/** Paths without Greek are kept apart, since the rest of the URL may show that it is not Greek at all. */
function withPath(paths: Path[], path: Path): Path[] {
  if (paths.some((other) => other.cost <= path.cost && sameWords(other, path))) return paths;
  const kept = paths.filter((other) => !sameWords(other, path));
  const place = kept.findIndex(({ cost }) => cost > path.cost);
  kept.splice(place < 0 ? kept.length : place, 0, path);
  const room = { ...PATHS_KEPT };
  return kept.filter(({ hasGreek }) => room[hasGreek ? 'greek' : 'foreign']-- > 0);
}

function sameWords(a: Path, b: Path): boolean {
  return a.before === b.before && a.word.origin === b.word.origin && a.word.greek === b.word.greek;
}

function toReading(path: Path): Reading {
  const words: Word[] = [];
  for (let step: Path | undefined = path; step; step = step.before) words.push(step.word);
  words.reverse();
  return { words, first: words[0] ?? path.word, last: path.word, cost: path.cost, hasGreek: path.hasGreek };
}
