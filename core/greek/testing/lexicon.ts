import { compiledLexicon } from '../../../scripts/lexicon/cache.ts';

/** The real lexicon, with no need for a build. */
export const lexiconFolder = compiledLexicon();
