// BM25F (Robertson, Zaragoza and Taylor, 2004): the fields' weighted counts are added before they saturate.

import type { Reader } from '../../store/database.ts';
import type { Catalogue } from '../catalogue.ts';
import { anchorsWith, type Slots, visitCounts } from '../index/postings.ts';
import type { TextIndex } from '../index/text-index.ts';
import type { Spellings } from './spellings.ts';

const [BODY_COLUMN, TITLE_COLUMN] = [0, 1];
const WEIGHTS = { title: 5, address: 3, anchor: 2, typedForm: 2 };
const SATURATION = 1.2;

/** The weighted counts of a word or phrase on every page, by ordinal. */
class TermCounts {
  readonly #catalogue: Catalogue;
  readonly #slots: Slots;
  readonly #exact: Set<string>;
  readonly #weights: Float64Array;

  constructor(catalogue: Catalogue, words: Spellings[]) {
    this.#catalogue = catalogue;
    this.#slots = words.map(({ forms }) => forms);
    this.#exact = new Set(words.length === 1 ? words[0]?.exact : []);
    this.#weights = new Float64Array(catalogue.entries.length);
  }

  addPages(shard: Reader): void {
    const { ordinalOfDocument, brevity } = this.#catalogue;
    visitCounts(shard, this.#slots, (id, column, count, spelling) => {
      const ordinal = ordinalOfDocument[id] ?? -1;
      if (ordinal < 0) return;
      const formWeight = this.#exact.has(spelling) ? WEIGHTS.typedForm : 1;
      if (column === BODY_COLUMN) this.#add(ordinal, count * formWeight * (brevity[ordinal] ?? 1));
      else this.#add(ordinal, count * formWeight * (column === TITLE_COLUMN ? WEIGHTS.title : WEIGHTS.address));
    });
  }

  addAnchors(database: Reader): void {
    const { ordinalOfPage, removedPages } = this.#catalogue;
    const { targets, sources } = anchorsWith(database, this.#slots);
    for (const [row, target] of targets.entries()) {
      const ordinal = ordinalOfPage[target] ?? -1;
      if (ordinal >= 0 && !removedPages.has(sources[row] ?? 0)) this.#add(ordinal, WEIGHTS.anchor);
    }
  }

  scores(): Float64Array {
    const weights = this.#weights;
    const pages = weights.reduce((sum, weight) => sum + Math.sign(weight), 0);
    const rarity = Math.log(1 + (weights.length - pages + 0.5) / (pages + 0.5));
    return weights.map((weight) => (rarity * weight * (SATURATION + 1)) / (weight + SATURATION));
  }

  #add(ordinal: number, weight: number): void {
    this.#weights[ordinal] = (this.#weights[ordinal] ?? 0) + weight;
  }
}

/**
 * The score of each word or phrase on every page, by ordinal. It is above zero on exactly the pages that have it. They are
 * scored together, so that each shard is read once.
 */
export function scorePhrases(index: TextIndex, catalogue: Catalogue, phrases: Spellings[][]): Float64Array[] {
  const { entries, recentScores } = catalogue;
  // The empty catalogue outlives an erasure, so it must remember no word.
  if (entries.length === 0) return phrases.map(() => new Float64Array());
  const all = phrases.map((words) => {
    const key = JSON.stringify(words);
    return { key, found: recentScores.get(key) ?? new TermCounts(catalogue, words) };
  });
  const fresh = all.flatMap(({ found }) => (found instanceof TermCounts ? [found] : []));
  for (const [shard] of index.pageShards.each(() => fresh.length > 0))
    for (const counts of fresh) counts.addPages(shard);
  for (const counts of fresh) counts.addAnchors(index.database);
  return all.map(({ key, found }) => {
    const scores = found instanceof TermCounts ? found.scores() : found;
    recentScores.set(key, scores);
    return scores;
  });
}
