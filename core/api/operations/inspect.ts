import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import { normaliseUrl } from '../../url/normalise.ts';
import { operation } from '../operation.ts';

export const inspect = {
  file: operation
    .input(z.object({ file: z.string(), url: z.string().nullish(), contentType: z.string().nullish() }))
    .handler(async ({ context: { engine }, input }) => {
      const url = normaliseUrl(input.url ?? '') ?? 'http://saved.invalid/';
      const body = await readFile(input.file);
      return engine.threads.run('summarise', { url, contentType: input.contentType ?? null, body });
    }),
};
