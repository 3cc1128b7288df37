import { z } from 'zod';
import { operation } from '../operation.ts';

export const seeds = {
  /** Makes no request, and needs no project. */
  check: operation
    .input(z.object({ text: z.string() }))
    .handler(({ context: { engine }, input }) => engine.threads.run('checkSeeds', input.text)),

  /** A file's addresses as a list to check. */
  readFile: operation
    .input(z.object({ name: z.string(), content: z.instanceof(Blob) }))
    .handler(async ({ context: { engine }, input: { name, content } }) =>
      engine.threads.run('readSeedFile', { name, bytes: new Uint8Array(await content.arrayBuffer()) }),
    ),
};
