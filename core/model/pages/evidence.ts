// What every claim has in common: whom it is about, and how it was found. Others take these from claims.ts.

/** Declared methods come first, and win where a mined fact speaks of the same thing. */
export const METHODS = ['foaf', 'microformats', 'schema.org', 'activitypub', 'depta'] as const;
export type Method = (typeof METHODS)[number];

/** An element's index in parse5's tree, in document order; `<html>` is 0. */
export type Place = number;

export interface Evidence {
  method: Method;
  /** A stable name for what fired, such as `xfn` or `foaf:knows`. */
  rule: string;
  /** Null in a document that is not HTML. */
  place: Place | null;
  /** From 0 to 1. A declared fact has 1. */
  confidence: number;
}

/** An account's normalised address with its fragment or, when it has none, the result of `localKey`. */
export type AccountKey = string;
