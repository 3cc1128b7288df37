import { z } from 'zod';
import { MAX_EXPLAINED_URLS } from '../../model/pages/term.ts';
import { operation } from '../operation.ts';

export const terms = {
  /** Each address with its terms placed over their letters, in order. Needs no project. */
  explain: operation
    .input(z.object({ urls: z.array(z.string()).max(MAX_EXPLAINED_URLS) }))
    .handler(({ context: { engine }, input }) => engine.threads.run('explainUrls', input.urls)),
};
