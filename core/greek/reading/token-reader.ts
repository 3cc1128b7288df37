import QuickLRU from 'quick-lru';
import { fold } from '../fold.ts';
import type { Lexicon } from '../lexicon/lexicon.ts';
import { NO_NODE } from '../lexicon/trie.ts';
import { segment } from './segment.ts';
import type { Token } from './tokens.ts';
import type { Segmentation, Word } from './word.ts';

/** The cost of an unmarked break between words: usual in a host name, rare where hyphens mark the others. */
const SPLIT_COSTS = { host: 1.5, alone: 4, slug: 14, oneWord: Infinity };
const ONE_ACCENTED_WORD = /^[α-ωϊϋ]*[άέήίόύώΐΰ][α-ωϊϋ]*$/i;
/** The cost of a digit's being a number, against which its being a letter is weighed. */
const NUMBER_COST = 5;
/** A site repeats its host, its sections and the common words in every address. */
const REMEMBERED_TOKENS = 4000;
const LONGEST_REMEMBERED = 64;

/** Gives the readings of single tokens, whatever stands round them, and remembers the latest. */
export class TokenReader {
  private readonly recent = new QuickLRU<string, Segmentation[]>({ maxSize: REMEMBERED_TOKENS });

  constructor(private readonly lexicon: Lexicon) {}

  /** Never empty; the cheapest comes first. */
  readings(token: Token): Segmentation[] {
    const readings = this.remembered(token.text, placeOf(token));
    return token.isCode ? readings.filter(({ hasGreek }) => !hasGreek) : readings;
  }

  /** Whether `a8hna` or `top3` reads better as listed Greek words than as words beside numbers. */
  digitsAreLetters(text: string): boolean {
    const [whole] = this.remembered(text, 'alone');
    if (!whole?.hasGreek || whole.words.some(({ origin, node }) => origin === 'greek' && node === NO_NODE))
      return false;
    const costOf = (piece: string) => (piece ? (this.remembered(piece, 'alone')[0]?.cost ?? 0) : 0);
    return whole.cost < text.split(/\d/).reduce((sum, piece) => sum + NUMBER_COST + costOf(piece), -NUMBER_COST);
  }

  private remembered(text: string, place: keyof typeof SPLIT_COSTS): Segmentation[] {
    if (text.length > LONGEST_REMEMBERED) return this.read(text, SPLIT_COSTS[place]);
    const key = `${place} ${text}`;
    let readings = this.recent.get(key);
    if (readings) return readings;
    readings = this.read(text, SPLIT_COSTS[place]);
    this.recent.set(key, readings);
    return readings;
  }

  private read(text: string, splitCost: number): Segmentation[] {
    const folded = fold(text);
    // Greeklish has no accents, so a Latin letter with one belongs to another language.
    const readable = folded.length === text.length && /^[a-z\d\p{sc=Greek}]+$/iu.test(text);
    const readings = readable ? segment(this.lexicon, folded, splitCost) : [];
    return readings.length > 0 ? readings : [unread(text)];
  }
}

function placeOf({ text, part, inSlug }: Token): keyof typeof SPLIT_COSTS {
  if (part === 'host' && !inSlug) return 'host';
  if (ONE_ACCENTED_WORD.test(text)) return 'oneWord';
  return inSlug ? 'slug' : 'alone';
}

function unread(text: string): Segmentation {
  const word: Word = { start: 0, end: text.length, origin: 'other', greek: '', cost: 0, node: NO_NODE, wordClass: 0 };
  return { words: [word], first: word, last: word, cost: 0, hasGreek: false };
}
