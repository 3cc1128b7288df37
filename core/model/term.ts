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
