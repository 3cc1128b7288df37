import { wordsOfName } from '../../greek/name-spotter.ts';
import {
  type Condition,
  FIELDS,
  MAX_QUERY_CHARS,
  MAX_QUERY_WORDS,
  type Query,
  type QueryField,
} from '../../model/search.ts';

/** One word, or several that have to follow one another. */
export interface Phrase {
  words: string[];
  /** The analyst may still be typing the last word. */
  unfinished: boolean;
}

export type Atom = (Phrase | Condition) & { negated: boolean };

export interface ParsedQuery {
  /** Every clause has to hold, and a clause holds if any of its atoms does. */
  clauses: Atom[][];
  /** The end of the text was ignored. */
  cutShort: boolean;
}

const QUOTES = '"“”„«»';
/** A sign, a field, then a quoted or a bare value. A quote that is never closed runs to the end. */
const PIECE = new RegExp(
  `([-−]?)(?:(${FIELDS.join('|')}):\\s*)?(?:[${QUOTES}]([^${QUOTES}]*)[${QUOTES}]?|([^\\s${QUOTES}]+))`,
  'giu',
);
/** Never typed by chance: Greek in capitals has no accent. */
const OR = /^(?:OR|Ή|\|)$/;

/** Any text is a query. One with neither words nor conditions finds nothing, unless it is blank and so finds all. */
export function parseQuery(
  { text, conditions = [], typing = false }: Query,
  fields: readonly QueryField[] = FIELDS,
): ParsedQuery {
  const read = text.slice(0, MAX_QUERY_CHARS).normalize();
  const clauses: Atom[][] = [];
  let room = MAX_QUERY_WORDS;
  let joinsLast = false;
  for (const { 0: piece, 1: sign, 2: name, 3: quoted, 4: bare = '', index } of read.matchAll(PIECE)) {
    if (OR.test(piece) || piece === 'AND') {
      joinsLast = piece !== 'AND';
      continue;
    }
    const value = quoted ?? bare;
    const field = fields.find((one) => one === name?.toLowerCase());
    const words = field ? [value] : wordsOfName(`${name ?? ''} ${value}`);
    const kept = words.slice(0, Math.max(0, room));
    room -= words.length;
    if (kept.length === 0) continue;
    const negated = Boolean(sign);
    const unfinished = typing && !negated && index + piece.length === read.length && read.endsWith(words.at(-1) ?? '');
    const atom: Atom = field ? { field, value, negated } : { words: kept, unfinished, negated };
    if (joinsLast && clauses.length > 0) clauses.at(-1)?.push(atom);
    else clauses.push([atom]);
    joinsLast = false;
  }
  if (clauses.length === 0 && read.trim()) clauses.push([]);
  clauses.push(...conditions.map((condition) => [{ ...condition, negated: false }]));
  return { clauses, cutShort: room < 0 || text.length > MAX_QUERY_CHARS };
}
