/** Reads letters that no list has as a word, by how much they look like one. */
import { stressablePlaces, withMarks } from '../lexicon/accents.ts';
import { GREEK_LETTERS } from '../lexicon/alphabet.ts';
import { contextAfter, START_CONTEXT, WORD_EDGE } from '../lexicon/letter-model.ts';
import type { Lexicon } from '../lexicon/lexicon.ts';
import { NO_NODE, ROOT } from '../lexicon/trie.ts';
import type { Rule } from './greeklish.ts';
import { latinIndex } from './listed-words.ts';
import type { CostLimits, Word } from './word.ts';

/** The cost of a word's being in no list. */
const UNLISTED_COST = 3.5;
const UNLISTED_FOREIGN_COST = 3;
/** New words and foreign names are spelt as simply as they sound, except in their endings. */
const HISTORIC_COST = 1.5;
const ENDING_LETTERS = 3;
const LONGEST_GUESS = 30;
/** A spelling that costs this much more than the best one of the same letters is dropped. */
const BEAM_NATS = 5;

interface Spelling {
  letters: string;
  context: number;
  cost: number;
}

/** The likeliest Greek spelling of the letters from `start` to each later place. */
export function guessGreekAt(lexicon: Lexicon, rules: Rule[][], start: number, budget: CostLimits): Word[] {
  const { greekLetters, neighbours } = lexicon;
  const words: Word[] = [];
  const ceiling = Math.max(budget.last, budget.inner);
  const beams: Spelling[][] = [[{ letters: '', context: START_CONTEXT, cost: UNLISTED_COST }]];
  for (let length = 0; length < beams.length && length <= LONGEST_GUESS; length++) {
    const end = start + length;
    const beam = beams[length] ?? [];
    const limit = beam.reduce((lowest, { cost }) => Math.min(lowest, cost), Infinity) + BEAM_NATS;
    let [best, bestCost] = ['', end === rules.length ? budget.last : budget.inner];
    for (const spelling of beam) {
      if (spelling.cost > limit) continue;
      const endedCost = spelling.cost + greekLetters.cost(spelling.context, WORD_EDGE);
      if (endedCost < bestCost) [best, bestCost] = [spelling.letters, endedCost];
      for (const rule of rules[end] ?? []) {
        let { context, cost } = spelling;
        cost += rule.cost + (rule.isHistoric && end + ENDING_LETTERS < rules.length ? HISTORIC_COST : 0);
        for (const letter of rule.letters) {
          cost += greekLetters.cost(context, letter);
          context = contextAfter(context, letter);
        }
        if (cost < ceiling)
          offer(beams, length + rule.written.length, { letters: spelling.letters + rule.greek, context, cost });
      }
    }
    if (!best) continue;
    const greek = withMarks(best, guessStress(lexicon, best));
    words.push({
      start,
      end,
      origin: 'greek',
      greek,
      cost: bestCost,
      node: NO_NODE,
      wordClass: neighbours.classOf(greek),
    });
  }
  return words;
}

/** Of two spellings that end alike, the dearer can never win. */
function offer(beams: Spelling[][], length: number, spelling: Spelling): void {
  const beam = beams[length] ?? [];
  beams[length] = beam;
  const rival = beam.find(({ context }) => context === spelling.context);
  if (!rival) beam.push(spelling);
  else if (spelling.cost < rival.cost) Object.assign(rival, spelling);
}

/** Stresses the syllable that words with the same ending do. One syllable takes no mark. */
function guessStress({ greekStress }: Lexicon, letters: string): number {
  const places = stressablePlaces(letters);
  if (places.length < 2) return 0;
  let ending = ROOT;
  for (let place = letters.length - 1; place >= 0; place--) {
    const longer = greekStress.child(ending, GREEK_LETTERS.indexOf(letters.charAt(place)));
    if (longer === NO_NODE) break;
    ending = longer;
  }
  return places[Math.min(greekStress.value(ending), places.length - 1)] ?? 0;
}

/** The letters from `start` to the token's end as a foreign name; its cost is infinite unless all are Latin. */
export function foreignNameAt({ foreignLetters }: Lexicon, token: string, start: number): Word {
  let [context, cost] = [START_CONTEXT, UNLISTED_FOREIGN_COST];
  for (let place = start; place < token.length; place++) {
    const letter = latinIndex(token, place);
    cost += letter < 0 ? Infinity : foreignLetters.cost(context, letter);
    context = contextAfter(context, Math.max(letter, 0));
  }
  cost += foreignLetters.cost(context, WORD_EDGE);
  return { start, end: token.length, origin: 'name', greek: '', cost, node: NO_NODE, wordClass: 0 };
}
