import { GREEK_LETTERS, indexesOf } from '../lexicon/alphabet.ts';

/**
 * How Greek letters are written in Latin ones, by sound, by shape or by keyboard, with a rough chance of each.
 * Writers mix the conventions, so the rules are not grouped by them.
 */
const SPELLINGS: Record<string, Record<string, number>> = {
  α: { a: 1 },
  β: { v: 0.7, b: 0.3 },
  γ: { g: 1, y: 0.02, gh: 0.005 },
  δ: { d: 1, dh: 0.005 },
  ε: { e: 1 },
  ζ: { z: 1 },
  η: { i: 0.85, h: 0.15, e: 0.003 },
  θ: { th: 0.9, 8: 0.1, 9: 0.02, u: 0.005, q: 0.005 },
  ι: { i: 1, y: 0.003 },
  κ: { k: 1, c: 0.01 },
  λ: { l: 1 },
  μ: { m: 1 },
  ν: { n: 1, v: 0.002 },
  ξ: { x: 0.55, ks: 0.4, 3: 0.05, j: 0.005 },
  ο: { o: 1 },
  π: { p: 1 },
  ρ: { r: 1 },
  σ: { s: 1, ss: 0.005, c: 0.002, w: 0.001 },
  τ: { t: 1 },
  υ: { y: 0.6, u: 0.3, i: 0.1 },
  φ: { f: 1, ph: 0.03 },
  χ: { x: 0.4, ch: 0.3, h: 0.3, kh: 0.01 },
  ψ: { ps: 1, 4: 0.01, c: 0.003, y: 0.001 },
  ω: { o: 0.85, w: 0.15, v: 0.003 },
  αι: { e: 0.04 },
  ει: { i: 0.06 },
  οι: { i: 0.04 },
  υι: { i: 0.05 },
  ου: { u: 0.03, oi: 0.005 },
  αυ: { af: 0.3, av: 0.3 },
  ευ: { ef: 0.3, ev: 0.3 },
  αυφ: { af: 0.1 },
  ευφ: { ef: 0.1 },
  ευβ: { ev: 0.3 },
  μπ: { b: 0.2, mb: 0.1 },
  ντ: { d: 0.08, nd: 0.05 },
  γκ: { g: 0.1, ng: 0.05, nk: 0.1 },
  γγ: { ng: 0.3, g: 0.05, gk: 0.02 },
  γχ: { nch: 0.2, nh: 0.05, nx: 0.05 },
  γξ: { nx: 0.2 },
  γι: { y: 0.02 },
  τζ: { j: 0.05 },
  τσ: { ch: 0.005 },
  κσ: { x: 0.05 },
};
/** The chance that a double consonant is written once, as it sounds. */
const SINGLE_FOR_DOUBLE = 0.04;

export interface Rule {
  written: string;
  /** Folded Greek letters, and their indexes in the alphabet. */
  greek: string;
  letters: number[];
  cost: number;
  /** Whether Greek has a simpler way to write the sound, and the writer did not show which was meant. */
  isHistoric: boolean;
}

function rule(greek: string, written: string, chance: number): Rule {
  const isHistoric = (written === 'i' && greek !== 'ι') || (written === 'o' && greek !== 'ο');
  return { written, greek, letters: indexesOf(greek, GREEK_LETTERS), cost: -Math.log(chance), isHistoric };
}

const RULES = [
  ...[...GREEK_LETTERS].map((letter) => rule(letter, letter, 1)),
  ...Object.entries(SPELLINGS).flatMap(([greek, spellings]) => [
    ...Object.entries(spellings).map(([written, chance]) => rule(greek, written, chance)),
    ...Object.entries(/^[βκλμνπρστ]$/.test(greek) ? spellings : {})
      .filter(([, chance]) => chance > 0.1)
      .map(([written, chance]) => rule(greek + greek, written, chance * SINGLE_FOR_DOUBLE)),
  ]),
];

const RULES_BY_FIRST_LETTER: ReadonlyMap<string, Rule[]> = new Map(
  RULES.map(({ written }) => [written.charAt(0), RULES.filter((other) => other.written[0] === written[0])]),
);

/** For each place in a folded token, the rules whose written form starts there. */
export function rulesAlong(token: string): Rule[][] {
  const along: Rule[][] = [];
  for (let place = 0; place < token.length; place++) {
    const rules = RULES_BY_FIRST_LETTER.get(token.charAt(place)) ?? [];
    // After α, ε or ο, an υ does not sound like `i`.
    const endsDigraph = token[place] === 'i' && place > 0 && 'aeo'.includes(token.charAt(place - 1));
    along.push(
      rules.filter(({ written, greek }) => token.startsWith(written, place) && !(endsDigraph && greek === 'υ')),
    );
  }
  return along;
}
