import { compiledLexicon } from '../../../scripts/lexicon/cache.ts';

/** Compiles the lexicon once, before the test files all ask for it. */
export function setup() {
  compiledLexicon();
}
