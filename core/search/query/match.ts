import type { Catalogue, CataloguedPage } from '../catalogue.ts';
import type { Slots } from '../index/postings.ts';
import type { TextIndex } from '../index/text-index.ts';
import { testOf } from './conditions.ts';
import type { Atom } from './parse.ts';
import { scorePhrases } from './score.ts';
import type { Speller } from './spellings.ts';

export interface Matches {
  /** In the catalogue's order. */
  entries: CataloguedPage[];
  /** By ordinal. */
  scores: Float64Array;
  /** The phrases to mark in a page's text. */
  sought: Slots[];
}

/** What was typed never reaches FTS4 as syntax: each phrase is looked up alone, and they are joined here. */
export function match(index: TextIndex, speller: Speller, catalogue: Catalogue, clauses: Atom[][]): Matches {
  const phrases = clauses.flat().flatMap((atom) => ('field' in atom ? [] : [atom]));
  const spellings = phrases.map((phrase) => speller.spell(index.vocabulary, phrase));
  const scoresOf = new Map<Atom | undefined, Float64Array>();
  const scores = catalogue.quality.slice();
  const sought: Slots[] = [];
  for (const [at, own] of scorePhrases(index, catalogue, spellings).entries()) {
    scoresOf.set(phrases[at], own);
    if (phrases[at]?.negated) continue;
    sought.push(spellings[at]?.map(({ forms }) => forms) ?? []);
    for (let ordinal = 0; ordinal < own.length; ordinal++)
      scores[ordinal] = (scores[ordinal] ?? 0) + (own[ordinal] ?? 0);
  }

  function testOfAtom(atom: Atom): (entry: CataloguedPage) => boolean {
    const own = scoresOf.get(atom);
    const holds = 'field' in atom ? testOf(atom) : ({ ordinal }: CataloguedPage) => own?.[ordinal] !== 0;
    return atom.negated ? (entry) => !holds(entry) : holds;
  }

  let { entries } = catalogue;
  for (const clause of clauses) {
    const tests = clause.map(testOfAtom);
    entries = entries.filter((entry) => tests.some((test) => test(entry)));
  }
  return { entries, scores, sought };
}
