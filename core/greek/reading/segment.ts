/** Splits a token into words while transliterating it: a beam search from left to right. */
import type { Lexicon } from '../lexicon/lexicon.ts';
import { type Rule, rulesAlong } from './greeklish.ts';
import { IN_GREEK_URL, linkCost } from './links.ts';
import { foreignWordsAt, greekWordsAt } from './listed-words.ts';
import { foreignNameAt, guessGreekAt } from './unlisted-words.ts';
import type { CostLimits, Segmentation, Word } from './word.ts';

/** No neighbour can make up for more than this, so a reading that far behind the best is dropped. */
const MARGIN_NATS = 8;
/** The same for a reading in several words, which takes far longer to find. */
const SPLIT_MARGIN_NATS = 3;
/** About the cost of the commonest words. */
const CHEAPEST_WORD = 3;
/** Where listed words read a token at this cost, no unlisted one is looked for. */
const SURE_COST = 15;
/** A longer token is split into listed words only: a guess takes as long as many look-ups. */
const MOST_LETTERS_TO_GUESS_AMONG = 40;
/** Any letters can be passed off as an unlisted word, which would let every short word split off. */
const GLUED_GUESS_COST = 1;
/** Greek has borrowed λάπτοπ, but `laptop` in a URL is far more often the English word itself. */
const LOAN_ENDING = /...[βγδζθκλμξπρτφχψ]$/;
const LOAN_COST = 2;
const COMMON_ENGLISH_COST = 11;
const LOOK_AHEAD_LETTERS = 10;
const PATHS_KEPT = { greek: 4, foreign: 2 };

interface SegmentPath {
  word: Word;
  before: SegmentPath | undefined;
  cost: number;
  hasGreek: boolean;
}

/**
 * The best readings of a folded token, cheapest first. `splitCost` is the cost of a break between words that nothing
 * marks. Words are of bounded length and few paths are kept, so the time is linear in the token's length.
 */
export function segment(lexicon: Lexicon, token: string, splitCost: number): Segmentation[] {
  const search = new BeamSearch(lexicon, token, splitCost);
  // The token as one word comes first: its cost bounds the search for the rest, and mostly ends it.
  search.readWhole();
  for (let start = 0; start < token.length; start++) search.splitAt(start);
  return search.readings();
}

class BeamSearch {
  private readonly rules: Rule[][];
  /** By the place where they end, the cheapest first. */
  private readonly paths = new Map<number, SegmentPath[]>();
  /** The cost of the best whole reading so far, as it would stand after a Greek word. */
  private best = Infinity;

  constructor(
    private readonly lexicon: Lexicon,
    private readonly token: string,
    private readonly splitCost: number,
  ) {
    this.rules = rulesAlong(token);
  }

  readWhole(): void {
    const { lexicon, token, rules } = this;
    const budget = (): CostLimits => ({ last: this.best + MARGIN_NATS, inner: 0 });
    const foreign = foreignWordsAt(lexicon, token, 0, { last: Infinity, inner: 0 });
    const isEnglish = foreign.some(({ origin, cost }) => origin === 'english' && cost < COMMON_ENGLISH_COST);
    this.extend([foreignNameAt(lexicon, token, 0), ...foreign]);
    for (const word of greekWordsAt(lexicon, rules, 0, budget())) {
      this.extend([word], isEnglish && LOAN_ENDING.test(word.greek) ? LOAN_COST : 0);
    }
    if (this.best > SURE_COST) this.extend(guessGreekAt(lexicon, rules, 0, budget()));
  }

  splitAt(start: number): void {
    const { lexicon, token, rules, splitCost } = this;
    const spent = start === 0 ? 0 : (this.paths.get(start)?.[0]?.cost ?? Infinity) + splitCost;
    if (spent === Infinity || this.isOvertaken(start, spent - splitCost)) return;
    const left = this.best + SPLIT_MARGIN_NATS - spent;
    const budget = { last: start === 0 ? 0 : left, inner: left - splitCost - CHEAPEST_WORD };
    if (Math.max(budget.last, budget.inner) <= CHEAPEST_WORD) return;
    this.extend(foreignWordsAt(lexicon, token, start, budget));
    this.extend(greekWordsAt(lexicon, rules, start, budget));
    if (token.length > MOST_LETTERS_TO_GUESS_AMONG || this.best <= SURE_COST) return;
    this.extend(guessGreekAt(lexicon, rules, start, budget), GLUED_GUESS_COST);
    if (start > 0) this.extend([foreignNameAt(lexicon, token, start)], GLUED_GUESS_COST);
  }

  readings(): Segmentation[] {
    return (this.paths.get(this.token.length) ?? []).map((path) => {
      const words: Word[] = [];
      for (let step: SegmentPath | undefined = path; step; step = step.before) words.push(step.word);
      words.reverse();
      return { words, first: words[0] ?? path.word, last: path.word, cost: path.cost, hasGreek: path.hasGreek };
    });
  }

  /** Whether some path reads more letters for clearly less. */
  private isOvertaken(start: number, cost: number): boolean {
    for (let end = start + 1; end <= start + LOOK_AHEAD_LETTERS; end++) {
      if ((this.paths.get(end)?.[0]?.cost ?? Infinity) + SPLIT_MARGIN_NATS < cost) return true;
    }
    return false;
  }

  private extend(words: Word[], extraCost = 0): void {
    for (const word of words) {
      const isGreek = word.origin === 'greek';
      const ownCost = word.cost + extraCost;
      if (word.start === 0) this.offer({ word, before: undefined, cost: ownCost, hasGreek: isGreek });
      for (const before of this.paths.get(word.start) ?? []) {
        const link = this.splitCost + linkCost(this.lexicon, IN_GREEK_URL, before.word, word);
        this.offer({ word, before, cost: before.cost + link + ownCost, hasGreek: isGreek || before.hasGreek });
      }
    }
  }

  /** Paths without Greek have places of their own, since the rest of the URL may show that it is not Greek at all. */
  private offer(path: SegmentPath): void {
    const { word, cost, hasGreek } = path;
    if (cost === Infinity) return;
    if (word.end === this.token.length) {
      this.best = Math.min(this.best, cost + (path.before ? 0 : IN_GREEK_URL.greek[word.origin]));
    }
    const paths = this.paths.get(word.end) ?? [];
    const peers = paths.filter((other) => other.hasGreek === hasGreek);
    const rival =
      peers.find((other) => readAlike(other, path)) ?? peers[PATHS_KEPT[hasGreek ? 'greek' : 'foreign'] - 1];
    if (rival && rival.cost <= cost) return;
    if (rival) paths.splice(paths.indexOf(rival), 1);
    paths.splice(paths.findLastIndex((other) => other.cost <= cost) + 1, 0, path);
    this.paths.set(word.end, paths);
  }
}

function readAlike(a: SegmentPath, b: SegmentPath): boolean {
  return a.before === b.before && a.word.origin === b.word.origin && a.word.greek === b.word.greek;
}
