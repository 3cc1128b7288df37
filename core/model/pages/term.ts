/** A word read out of a URL. */
export interface Term {
  /** The letters in the decoded URL, such as `kairos`. */
  source: string;
  /** `καιρός`; for a word that is not Greek, the source. */
  word: string;
  language: 'el' | 'en' | 'und';
  part: 'host' | 'path' | 'query';
  stopword: boolean;
  score: number;
}

/** Another way to read the letters of a term. */
export interface OtherReading {
  /** One word, or several with spaces between them. */
  word: string;
  language: Term['language'];
}

export interface PlacedTerm extends Term {
  /** Where the term's letters stand in the decoded URL; `end` is the place after the last. */
  start: number;
  end: number;
  /** The likeliest first. */
  others: OtherReading[];
}

/** An address as the screens show it, with its terms over their letters. */
export interface ExplainedUrl {
  decoded: string;
  terms: PlacedTerm[];
}

/** The addresses that one request may have explained. */
export const MAX_EXPLAINED_URLS = 200;
