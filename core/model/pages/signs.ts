// A verdict of a fitted model, laid open. Codes are stable: the screens turn them into sentences.

export interface Sign<Code extends string> {
  code: Code;
  /** How far the sign holds, from 0 to 1. */
  value: number;
  /** What it adds to the log odds when it holds in full; below 0 for a sign against. */
  weight: number;
  /** A few of the words or addresses that were seen. */
  saw: string[];
}

export interface Weighing<Code extends string> {
  signs: Sign<Code>[];
  /** The log odds with no sign. */
  bias: number;
  probability: number;
}

/** A verdict of a plain rule, which weighs nothing: the signs that it found. */
export interface Ruling<Code extends string> {
  signs: Pick<Sign<Code>, 'code' | 'saw'>[];
  confidence: number;
}
