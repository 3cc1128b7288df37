/** `other` is a word of some third language; `name` is Latin letters that no list has. */
export type WordOrigin = 'greek' | 'english' | 'other' | 'name';

/** One way to read some letters of a token. Costs are in nats: −ln of a probability. */
export interface Word {
  start: number;
  end: number;
  origin: WordOrigin;
  /** The Greek spelling; empty for any other word. */
  greek: string;
  /** The cost of the word together with that of spelling it so. */
  cost: number;
  /** Its node among the Greek words, or `NO_NODE`. */
  node: number;
  /** Its class among `Neighbours`. */
  wordClass: number;
}

/** One way to read a whole token. */
export interface Segmentation {
  words: Word[];
  first: Word;
  last: Word;
  cost: number;
  hasGreek: boolean;
}

/** A word is wanted only if it costs less than this: `last` if it ends its token, `inner` if not. */
export interface CostLimits {
  last: number;
  inner: number;
}
