// tf-idf similarity of a driving query to a link's words, its address and the page that it stands on.

import { unescape as unescapeLeniently } from 'node:querystring';
import { fold, soundKey } from '../../greek/fold.ts';
import { stem } from '../../greek/stem.ts';
import { type Strategy, type StrategyParts, seniority, WANTED } from './strategy.ts';

/** Of the linking page. Its start says what it is about. */
const PAGE_CHARS = 4_000;
const PAGE_WEIGHT = 0.5;
/** A shorter stem must be a whole word; a longer one may begin a word, or lie anywhere in an address. */
const MIN_PART_CHARS = 4;

function wordsOf(text: string): string[] {
  return fold(text).match(/\p{L}{2,}/gu) ?? [];
}

/** Words are compared by sound, so that μέλισσες finds /melisses. */
export function byTopic({ topic }: StrategyParts): Strategy {
  const terms = [...new Set(wordsOf(topic).map((word) => soundKey(stem(word))))].map((key) => ({ key, pages: 0 }));
  const scores = new Map<number, number>();
  let pagesRead = 0;

  function countsIn(text: string, isAddress = false): { counts: number[]; words: number } {
    const keys = wordsOf(text).map((word) => soundKey(isAddress ? word : stem(word)));
    const matches = (key: string, term: string) =>
      term.length < MIN_PART_CHARS ? key === term : isAddress ? key.includes(term) : key.startsWith(term);
    return { counts: terms.map(({ key }) => keys.filter((one) => matches(one, key)).length), words: keys.length };
  }

  function similarity({ counts, words }: ReturnType<typeof countsIn>): number {
    const weights = terms.map(({ pages }) => Math.log(1 + (pagesRead + 1) / (pages + 1)));
    const product = weights.reduce((sum, weight, index) => sum + weight * Math.log1p(counts[index] ?? 0), 0);
    return product && product / (Math.hypot(...weights) * Math.sqrt(words));
  }

  return {
    priorityOf: (candidate) => (scores.get(candidate.id) ?? 0) + seniority(candidate) / 1_000,
    learn({ text, targets }) {
      const page = countsIn(text.slice(0, PAGE_CHARS));
      pagesRead++;
      for (const [index, term] of terms.entries()) term.pages += Math.sign(page.counts[index] ?? 0);
      const ofPage = PAGE_WEIGHT * similarity(page);
      return targets.flatMap(({ id, url, text: anchor }) => {
        const own = similarity(countsIn(anchor)) + similarity(countsIn(unescapeLeniently(url), true));
        const score = ofPage + (own > 0 ? WANTED + own : 0);
        if (score <= (scores.get(id) ?? 0)) return [];
        scores.set(id, score);
        return id;
      });
    },
  };
}
