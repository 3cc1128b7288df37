/** `npm run build:lexicon`: puts the compiled lexicon into out/lexicon. */
import { cpSync } from 'node:fs';
import { compiledLexicon } from './cache.ts';

cpSync(compiledLexicon(), new URL('../../out/lexicon', import.meta.url), { recursive: true });
