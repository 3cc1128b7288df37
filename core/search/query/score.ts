// BM25F (Robertson, Zaragoza and Taylor, 2004): the fields' weighted counts are added before they saturate.

import type { Catalogue } from '../catalogue.ts';
import { anchorsWith, postingsOf, spellOut } from '../index/postings.ts';
import type { TextIndex } from '../index/text-index.ts';
import type { Spellings } from './spellings.ts';

const WEIGHTS = { title: 5, address: 3, anchor: 2 };
const COLUMNS = 3;
const SATURATION = 1.2;
const LENGTH_EFFECT = 0.75;

/** The score of a word or phrase on every page, by seat. It is above zero on exactly the pages that have it. */
export function scorePhrase(index: TextIndex, catalogue: Catalogue, words: Spellings[]): Float64Array {
  const { entries, seatOfDocument, seatOfPage, removedPages, meanLength } = catalogue;
  const forms = spellOut(
    index.database,
    words.map((word) => word.forms),
  );
  // The typed form is found by its stem too, and so counts twice.
  const phrases = words.length === 1 ? [...forms, ...(words[0]?.exact ?? [])] : forms;
  const weights = new Float64Array(entries.length);

  const { ids, counts } = postingsOf(index.database, phrases);
  const stride = phrases.length * COLUMNS;
  for (const [row, id] of ids.entries()) {
    const entry = entries[seatOfDocument[id] ?? -1];
    if (!entry) continue;
    const dilution = 1 - LENGTH_EFFECT + (LENGTH_EFFECT * entry.document.length) / meanLength;
    let weight = 0;
    for (let at = row * stride; at < (row + 1) * stride; at += COLUMNS) {
      weight += WEIGHTS.title * (counts[at] ?? 0) + WEIGHTS.address * (counts[at + 1] ?? 0);
      weight += (counts[at + 2] ?? 0) / dilution;
    }
    weights[entry.seat] = weight;
  }

  const { targets, sources } = anchorsWith(index.database, forms);
  for (const [row, target] of targets.entries()) {
    const seat = seatOfPage[target] ?? -1;
    if (seat >= 0 && !removedPages.has(sources[row] ?? 0)) weights[seat] = (weights[seat] ?? 0) + WEIGHTS.anchor;
  }

  const pages = weights.reduce((count, weight) => (weight > 0 ? count + 1 : count), 0);
  const rarity = Math.log(1 + (entries.length - pages + 0.5) / (pages + 0.5));
  return weights.map((weight) => (rarity * weight * (SATURATION + 1)) / (weight + SATURATION));
}
