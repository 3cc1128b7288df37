/** Chooses one reading for each token of a URL, in the light of its neighbours (Viterbi's algorithm). */
import type { Lexicon } from '../lexicon/lexicon.ts';
import { NO_NODE } from '../lexicon/trie.ts';
import { IN_FOREIGN_URL, IN_GREEK_URL, linkCost, type Switches } from './links.ts';
import type { Token } from './tokens.ts';
import type { Reading } from './word.ts';

export interface ReadToken {
  token: Token;
  /** Never empty. */
  readings: Reading[];
}

export interface Choice extends ReadToken {
  reading: Reading;
}

interface Path extends Choice {
  before: Path | undefined;
  cost: number;
}

/** A host name can be any made-up word, and a guess can be any letters, so each is weak evidence of Greek. */
const WEAK_EVIDENCE_COST = 3;

/** `doubt` is the cost of the URL's being Greek at all. Unless its words outweigh that, none is read as Greek. */
export function choose(lexicon: Lexicon, tokens: ReadToken[], doubt: number): Choice[] {
  const greek = bestPath(lexicon, tokens, IN_GREEK_URL);
  const choices = unwind(greek);
  if (doubt === 0 || !greek) return choices;
  const foreign = bestPath(lexicon, tokens, IN_FOREIGN_URL);
  const weakWords = choices.flatMap(({ token, reading }) =>
    reading.words.filter(({ origin, node }) => origin === 'greek' && (token.part === 'host' || node === NO_NODE)),
  );
  const greekCost = greek.cost + doubt + WEAK_EVIDENCE_COST * weakWords.length;
  return foreign && foreign.cost < greekCost ? unwind(foreign) : choices;
}

function bestPath(lexicon: Lexicon, tokens: ReadToken[], switches: Switches): Path | undefined {
  let paths: Path[] = [];
  for (const { token, readings } of tokens) {
    const befores = paths.length > 0 ? paths : [undefined];
    const afresh = token.startsPhrase && switches === IN_GREEK_URL;
    paths = readings.map((reading) => {
      const ownCost = reading.hasGreek && switches === IN_FOREIGN_URL ? Infinity : reading.cost;
      const path: Path = { token, readings, reading, before: befores[0], cost: Infinity };
      for (const before of befores) {
        const link = linkCost(lexicon, switches, afresh ? undefined : before?.reading.last, reading.first);
        const cost = (before?.cost ?? 0) + link + ownCost;
        if (cost >= path.cost) continue;
        path.before = before;
        path.cost = cost;
      }
      return path;
    });
  }
  return paths.sort((a, b) => a.cost - b.cost)[0];
}

function unwind(last: Path | undefined): Choice[] {
  const choices: Choice[] = [];
  for (let path = last; path; path = path.before) choices.push(path);
  return choices.reverse();
}
